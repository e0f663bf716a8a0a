import { analysis } from "./analysis.js";
import { friends } from "./friends.js";
import { history } from "./history.js";
import { historyScreen } from "./history-screen.js";
import { importWords } from "./import.js";
import { messages } from "./index.js";
import { learn } from "./learn.js";
import { pages } from "./pages.js";
import { patternWords } from "./patterns.js";
import { picture } from "./picture.js";
import { plain } from "./plain.js";
import { report } from "./report.js";
import { rush } from "./rush.js";
import { screen } from "./screen.js";
import { stats } from "./stats.js";
import { today } from "./today.js";

/** The messages, and the catalogues of the screens and commands that the first board does not need. */
export const catalogues = {
  ...messages,
  analysis,
  friends,
  history,
  historyScreen,
  importWords,
  learn,
  pages,
  patternWords,
  picture,
  plain,
  report,
  rush,
  screen,
  stats,
  today,
};

export type Catalogues = typeof catalogues;
