// Where a cell's name is left out, a drawn board marks the cell and the sentence points at it.

import { capital } from "../capital.js";
import { spelled } from "./grammar.js";

const theFlags = (count: number, cells: string | undefined, marked = "marked") => {
  const flags = count === 1 ? "flag" : "flags";
  return cells ? `the ${flags} at ${cells}` : `the ${marked} ${flags}`;
};

/** What a hint says before its reasons. */
export const hint = {
  othersMayBeMines: "Any other cell may be a mine.",
  startHere: "Start at the marked cell.",
  safeExists: "There is a safe move, so you don't have to guess.",
  safeAt: (cell?: string) => `${cell ?? "This cell"} is safe.`,
  noSafeMove: "No cell is certainly safe, so you have to guess.",
  safest: (cell: string, risk: string) => `The safest cell is ${cell}: its chance of a mine is ${risk}.`,
  aboutPattern: (pattern: string) => `Pattern: ${pattern}`,
  oneByOne: "One by one",
  flagsAreWrong: (count: number): string =>
    count === 1 ? "One of your flags is wrong." : `${capital(spelled(count))} of your flags are wrong.`,
  wrongFlags: (count: number, cells?: string) =>
    `${capital(theFlags(count, cells))} ${count === 1 ? "is" : "are"} wrong.`,
  /** `besidesWrong` tells that flags which are certainly wrong are marked too. */
  unprovenFlags: (count: number, cells: string | undefined, besidesWrong: boolean) =>
    `The numbers don't yet confirm ${theFlags(count, cells, besidesWrong ? "other marked" : "marked")}, so ${count === 1 ? "it" : "they"} may be wrong.`,
};

/** What is said of a move that went wrong, around its reasons. It may be a friend's move, so it is never "yours". */
export const explanation = {
  lostBy: {
    "forced-guess": (cell: string | undefined, risk: string) =>
      `Bad luck: there was no safe move. The chance of a mine ${cell ? `at ${cell}` : "here"} was ${risk}.`,
    "needless-guess": (cell: string | undefined, risk: string) =>
      `There was a safe move, so there was no need to guess. The chance of a mine ${cell ? `at ${cell}` : "here"} was ${risk}.`,
    blunder: (cell?: string) => `The numbers showed that ${cell ?? "this"} was a mine.`,
  },
  lostByPoorGuess: (cell: string | undefined, risk: string, best: string) =>
    `There was no safe move, but there was a much safer guess. The chance of a mine ${cell ? `at ${cell}` : "here"} was ${risk}, against ${best}.`,
  lostFiftyFifty: (cell?: string) => `Bad luck: ${cell ?? "this"} was a 50/50, and no number could help.`,
  chordOnWrongFlags: (cell: string | undefined, count: number, flags?: string) =>
    `The cells around ${cell ?? "a number"} were opened, but ${flags ? theFlags(count, flags) : count > 1 ? "some of its flags" : "one of its flags"} ${count > 1 ? "were" : "was"} wrong.`,
  hadNoMine: (count: number, flags: string | undefined, number: number) =>
    `There was no mine under ${theFlags(count, flags)}, so the ${number} did not have all its mines yet.`,
  wasUnproven: (count: number, flags: string | undefined, number: number) =>
    `The numbers didn't confirm ${theFlags(count, flags)}, so opening around the ${number} was a risk.`,
  wasSafe: (cell?: string) => `${cell ?? "This cell"} was safe.`,
  couldHaveOpened: (cell?: string) => `It would have been safe to open ${cell ?? "the ticked cell"} instead.`,
  showSafeMove: "Show a move that was safe",
  wasBestGuess: "That was a good choice.",
  wasFiftyFifty: "No number could ever have settled this 50/50. There was nothing to do but guess.",
};
