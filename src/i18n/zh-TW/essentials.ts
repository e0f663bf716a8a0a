import type { essentials as english } from "../en/essentials.js";
import { browserStorage } from "./errors/browser-storage.js";
import { game } from "./errors/game.js";
import { saves } from "./errors/saves.js";
import { storedReplay } from "./errors/stored-replay.js";

export const essentials: typeof english = {
  name: "繁體中文",
  needsUnicode: true,
  isEastAsian: true,
  errors: { browserStorage, game, saves, storedReplay },
};
