import type { errors as english } from "../../en/errors/index.js";
import { board } from "./board.js";
import { files } from "./files.js";
import { grid } from "./grid.js";
import { history } from "./history.js";
import { impossible } from "./impossible.js";
import { layout } from "./layout.js";
import { link } from "./link.js";
import { picture } from "./picture.js";
import { position } from "./position.js";
import { replay } from "./replay.js";
import { settings } from "./settings.js";

export const errors: typeof english = {
  board,
  files,
  grid,
  history,
  impossible,
  layout,
  link,
  picture,
  position,
  replay,
  settings,
};
