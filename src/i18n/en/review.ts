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
  move: (time: string, action: string, cell: string, verdict: string, risk: string) =>
    `${time}, ${action} ${cell}: ${verdict}. The chance of a mine was ${risk}.`,
  speed: "Speed",
};
