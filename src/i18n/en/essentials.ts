import { browserStorage } from "./errors/browser-storage.js";
import { game } from "./errors/game.js";
import { saves } from "./errors/saves.js";
import { storedReplay } from "./errors/stored-replay.js";

/** The little that is known of every language, whichever one the player reads. */
export const essentials = {
  /** The language's name for itself. */
  name: "English",
  /** Whether it cannot be read in ASCII, as Polish can without its accents. */
  needsUnicode: false,
  /** Whether its readers' terminals often draw arrows and lines two columns wide. */
  isEastAsian: false,
  /** The errors that the page can meet before it has loaded the others. */
  errors: { browserStorage, game, saves, storedReplay },
};
