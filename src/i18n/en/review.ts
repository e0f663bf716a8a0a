import { counted } from "./grammar.js";

/** The verdicts of a review. The rest of its words are in report.ts, which loads late. */
export const review = {
  title: "Review",
  reviewing: "Going over the game…",
  actions: { open: "open", flag: "flag", chord: "open around" },
  wonCleanly: "Won by logic alone, without a single guess.",
  wonWithGuesses(forced: number, needless: number) {
    const times = (count: number) => ["once", "twice"][count - 1] ?? `${count} times`;
    if (needless === 0) return `Won. You had to guess ${times(forced)}.`;
    if (forced === 0) return `Won, but you guessed ${times(needless)} when there was a safe move.`;
    return `Won. You had to guess ${times(forced)}, and you also guessed ${times(needless)} when there was a safe move.`;
  },
  unfinished: (mistakes: number) =>
    mistakes === 0
      ? "Left unfinished, with no mistakes."
      : `Left unfinished, after ${counted(mistakes, "mistake")}.`,
  opened: (time: string, cell?: string) => `At ${time} you opened ${cell ?? "this cell"}.`,
  flagged: (time: string, cell?: string) => `At ${time} you flagged ${cell ?? "this cell"}.`,
  openedAround: (time: string, cell?: string) => `At ${time} you opened around ${cell ?? "a number"}.`,
  judgements: {
    safe: () => "That was certainly safe.",
    "forced-guess": (risk: string) => `You had to guess. The chance of a mine was ${risk}.`,
    "needless-guess": (risk: string) => `That was a needless guess: the chance of a mine was ${risk}.`,
    blunder: () => "The numbers showed a mine there.",
  },
  speed: "Speed",
};
