import { counted } from "./grammar.js";

const patterns = {
  full: "Full",
  satisfied: "Satisfied",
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
  title: "Patterns",
  report: {
    legend: "S is safe, M is a mine, and a percentage is the chance of a mine.",
    legendWithoutOdds: "S is safe, M is a mine, and # is undecided.",
    proven: (safe: number, mined: number) =>
      `${safe === 0 ? "No cell is" : counted(safe, "cell is", "cells are")} proven safe, and ${mined === 0 ? "no mine is" : counted(mined, "mine is", "mines are")} certain.`,
    estimated:
      "This position is too tangled to solve exactly. S and M are proven, but the percentages are estimated.",
    incomplete: "This position is too tangled to solve exactly. S and M are proven, but there may be more.",
    totalWouldAdd:
      "This is what the clues alone prove. The total, given as --mines N, would add each cell's chance of a mine, and any cells that only the mine count settles.",
    moreReasons: "There are more reasons. --json --proofs gives them all.",
    solvingLarge: "Solving a large position. This can take several seconds.",
    solving: (line: number) => `Solving line ${line}`,
    dealing: (board: number, count: number) => `Dealing board ${board} of ${count}`,
    startAt: (cell: string) => `Start at ${cell}.`,
  },
};
