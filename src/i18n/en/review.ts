import { counted } from "./grammar.js";

/** Reviews and replays, in any front end. */
export const review = {
  title: "Review",
  reviewing: "Reviewing…",
  actions: { open: "open", flag: "flag", chord: "chord" },
  wonCleanly: "Won by logic alone: every move was provably safe.",
  wonWithGuesses: (forced: number, needless: number) =>
    `Won, with ${counted(forced, "forced guess", "forced guesses")} and ${needless} needless.`,
  unfinished: (mistakes: number) => `Left unfinished, after ${counted(mistakes, "mistake")}.`,
  move: (time: string, action: string, cell: string, verdict: string, risk: string) =>
    `${time}, ${action} ${cell}: ${verdict}, ${risk} risk.`,
  mistakes: "Mistakes",
  noMistakes: "No mistakes.",
  otherMistakes: "Other mistakes",
  forcedGuesses: "Forced guesses",
  patternsMissed: "Patterns missed",
  longestThoughts: "Longest thoughts",
  thought: (time: string, cell: string) => `${time} at ${cell}`,
  more: (count: number) => `${count} more`,
  speed: "Speed",
  tryAgain: "Try again from here",
  legend: "X the move made, S safe, M a proven mine, ? the best guess.",
  tryAgainWith: 'To try again from number N, add --retry N. "saper replay" plays it back.',
  columns: { time: "Time", action: "Move", cell: "Cell", verdict: "Verdict", risk: "Risk" },
};
