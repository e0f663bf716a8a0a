import { counted } from "./grammar.js";

/** Reviews and replays, in any front end. */
export const review = {
  title: "Review",
  reviewing: "Reviewing…",
  actions: { open: "open", flag: "flag", chord: "chord" },
  lostBy: {
    "forced-guess": (cell: string, risk: string) =>
      `${cell} was a forced guess, with a ${risk} risk: nothing was provably safe.`,
    "needless-guess": (cell: string, risk: string) =>
      `${cell} was a needless guess, with a ${risk} risk: a safe move was there.`,
    blunder: (cell: string) => `${cell} was a blunder: the clues proved it a mine.`,
  },
  lostFiftyFifty: (cell: string) => `Bad luck: ${cell} was a 50/50 that nothing could resolve.`,
  chordOnWrongFlag: (cell: string) => `The chord at ${cell} trusted a wrong flag.`,
  wonCleanly: "Won by logic alone: every move was provably safe.",
  wonWithGuesses: (forced: number, needless: number) =>
    `Won, with ${counted(forced, "forced guess", "forced guesses")} and ${needless} needless.`,
  unfinished: (mistakes: number) => `Left unfinished, after ${counted(mistakes, "mistake")}.`,
  move: (time: string, action: string, cell: string, verdict: string, risk: string) =>
    `${time}, ${action} ${cell}: ${verdict}, ${risk} risk.`,
  wasSafe: (cell: string) => `${cell} was safe.`,
  wasBestGuess: "It was the best guess.",
  betterGuess: (cell: string, risk: string) => `The best guess was ${cell}, with a ${risk} risk.`,
  wasFiftyFifty: "Nothing could ever resolve this 50/50.",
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
