/** What a hint says before its reasons. */
export const hint = {
  safeExists: "There is a safe move: you need not guess.",
  safeAt: (cell: string) => `${cell} is safe.`,
  noSafeMove: "No cell is provably safe: you must guess.",
  safest: (cell: string, risk: string) => `The safest cell is ${cell}, with a risk of ${risk}.`,
  aboutPattern: (pattern: string) => `Pattern: ${pattern}`,
  oneByOne: "One by one",
  needsTotal: "The mine total would tell the best guess, and might even prove a cell safe.",
  flagsAreWrong: (count: number): string =>
    count === 1 ? "One of your flags is wrong." : `${count} of your flags are wrong.`,
  wrongFlags: (count: number, cells: string): string =>
    count === 1 ? `The flag at ${cells} is wrong.` : `The flags at ${cells} are wrong.`,
  unprovenFlags: (count: number, cells: string) =>
    `Nothing proves the ${count === 1 ? "flag" : "flags"} at ${cells}, which may be wrong.`,
};

/** What is said of a move that went wrong, around its reasons. */
export const explanation = {
  lostBy: {
    "forced-guess": (cell: string, risk: string) =>
      `${cell} was a forced guess, with a risk of ${risk}: nothing was provably safe.`,
    "needless-guess": (cell: string, risk: string) =>
      `${cell} was a needless guess, with a risk of ${risk}: a safe move was there.`,
    blunder: (cell: string) => `${cell} was a blunder: the clues proved it a mine.`,
  },
  lostFiftyFifty: (cell: string) => `Bad luck: ${cell} was a 50/50 that nothing could resolve.`,
  chordOnWrongFlags: (cell: string, count: number, flags?: string) =>
    `The chord at ${cell} trusted ${count > 1 ? "wrong flags" : "a wrong flag"}${flags ? ` at ${flags}` : ""}.`,
  hadNoMine: (count: number, flags: string, number: number) =>
    `No mine was under the ${count > 1 ? "flags" : "flag"} at ${flags}, so the ${number} only looked satisfied.`,
  wasSafe: (cell: string) => `${cell} was safe.`,
  wasBestGuess: "You chose well.",
  wasFiftyFifty: "Nothing could ever resolve this 50/50.",
};
