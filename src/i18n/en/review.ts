import { counted, listed } from "./grammar.js";

/** The verdicts of a review. The rest of its words are in report.ts, which loads late. */
export const review = {
  title: "Review",
  reviewing: "Reviewing…",
  actions: { open: "open", flag: "flag", chord: "chord" },
  wonCleanly: "Won by logic alone: every move was provably safe.",
  wonWithGuesses(forced: number, needless: number) {
    const guesses = (count: number, kind: string) =>
      count > 0 ? counted(count, `${kind} guess`, `${kind} guesses`) : [];
    return `Won, with ${listed([guesses(forced, "forced"), guesses(needless, "needless")].flat())}.`;
  },
  unfinished: (mistakes: number) => `Left unfinished, after ${counted(mistakes, "mistake")}.`,
  move: (time: string, action: string, cell: string, verdict: string, risk: string) =>
    `${time}, ${action} ${cell}: ${verdict}, ${risk} risk.`,
  speed: "Speed",
};
