import { counted } from "./grammar.js";

/**
 * The verdicts of a review. The rest of its words are in report.ts, which loads late.
 * The game may be a friend's or from anyone's file, so they speak of its moves, and never say "you".
 */
export const review = {
  title: "Review",
  reviewing: "Going over the game…",
  actions: { open: "open", flag: "flag", chord: "open around" },
  wonCleanly: "Won by logic alone, without a single guess.",
  wonWithGuesses(forced: number, needless: number) {
    const guesses = (count: number) => (count === 1 ? "one guess" : `${count} guesses`);
    if (needless === 0) return `Won, with ${guesses(forced)} that could not be avoided.`;
    if (forced === 0) return `Won, but with ${guesses(needless)} when there was a safe move.`;
    return `Won, with ${guesses(forced)} that could not be avoided, and ${guesses(needless)} when there was a safe move.`;
  },
  unfinished: (mistakes: number) =>
    mistakes === 0
      ? "Left unfinished, with no mistakes."
      : `Left unfinished, after ${counted(mistakes, "mistake")}.`,
  opened: (time: string, cell?: string) => `At ${time}, ${cell ?? "this cell"} was opened.`,
  flagged: (time: string, cell?: string) => `At ${time}, ${cell ?? "this cell"} was flagged.`,
  openedAround: (time: string, cell?: string) =>
    `At ${time}, the cells around ${cell ?? "a number"} were opened.`,
  judgements: {
    safe: () => "That was certainly safe.",
    "forced-guess": (risk: string) => `There was no safe move. The chance of a mine was ${risk}.`,
    "needless-guess": (risk: string) => `That was a needless guess: the chance of a mine was ${risk}.`,
    blunder: () => "The numbers showed a mine there.",
  },
  speed: "Speed",
};
