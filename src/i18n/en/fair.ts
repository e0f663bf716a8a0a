/** What is said differently in fair mode, where the chance of a mine decides nothing. */
export const fair = {
  mayGuess: (cell?: string) =>
    `No cell is certainly safe, so you may guess, and in fair mode that is safe. Open ${cell ?? "this cell"}, or any other that isn't certainly a mine.`,
  oddsWithSafeCell:
    "There is a cell that is certainly safe, so don't trust a low chance: in fair mode a needless guess is a mine.",
  oddsWithoutSafeCell:
    "No cell is certainly safe, so in fair mode you can open any cell that isn't certainly a mine.",
  tooTangled: "This position is too complicated to judge, so luck may decide a guess here.",
  lostByNeedlessGuess: (cell?: string) =>
    `There was no need to guess, so fair mode made ${cell ?? "this"} a mine.`,
  chordWasAGuess: (cell?: string) =>
    `Opening around ${cell ?? "that number"} was a guess: its flags weren't certain.`,
  lostByChord: "There was no safe move, but the numbers didn't allow all of those cells to be safe together.",
  wasSafe: (cell?: string) => `${cell ?? "The marked cell"} was safe.`,
  leftToLuck:
    "One position was too complicated to judge, so the mines stayed put and luck decided that guess.",
  guessWasSafe: "That guess could not be avoided, so fair mode made it safe.",
  couldHaveGuessed:
    "No cell was certainly safe, so any single cell that wasn't certainly a mine could have been opened.",
  move: (isFatal: boolean): string =>
    isFatal
      ? "That was a guess, and fair mode made it a mine."
      : "That was a guess, and fair mode made it safe.",
};
