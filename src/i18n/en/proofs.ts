import { counted } from "./grammar.js";

const patterns = {
  full: "Exact fit",
  satisfied: "Finished number",
  "1-1": "1-1",
  "1-2": "1-2",
  "1-2-1": "1-2-1",
  "1-2-2-1": "1-2-2-1",
  reduction: "Reduction",
  hole: "Hole",
  triangle: "Triangle",
  overlap: "Overlap",
  "1-3-1-corner": "1-3-1 corner",
  "2-2-2-corner": "2-2-2 corner",
  "mine-count": "Mine count",
  chain: "Chain",
};

/** The names of the patterns, and the words around the boards that commands print. */
export const proofs = {
  patterns,
  /** For a name that stands alone, where nothing else says that it is a pattern. */
  named: (name: string) => `${name} pattern`,
  title: "Patterns",
  report: {
    legend: "S is safe, M is a mine, and a percentage is the chance of a mine.",
    legendWithoutOdds: "S is safe, M is a mine, and # could be either.",
    proven: (safe: number, mined: number) =>
      `${safe === 0 ? "No cell is" : counted(safe, "cell is", "cells are")} certainly safe, and ${mined === 0 ? "none is certainly a mine" : counted(mined, "is certainly a mine", "are certainly mines")}.`,
    estimated:
      "This position is too complicated to work out exactly. S and M are certain, but the percentages are estimates.",
    incomplete:
      "This position is too complicated to work out exactly. S and M are certain, but there may be more of them.",
    totalWouldAdd:
      "This is what the numbers alone show. Add --mines N, with the board's total, to see each cell's chance of a mine. That may also settle more cells.",
    moreReasons: "There are more reasons. Add --json --proofs to see them all.",
    solvingLarge: "Solving a large position. This can take several seconds.",
    solving: (line: number) => `Solving line ${line}`,
    dealing: (board: number, count: number) => `Making board ${board} of ${count}`,
    startAt: (cell: string) => `Start at ${cell}.`,
  },
};
