import type { Pattern } from "../../solver/proofs/proof.js";
import { counted, listed } from "./grammar.js";

type Cells = {
  readonly names: string;
  readonly count: number;
};

/** Two clues: the mines in the cells that they share, and those that the greater needs. */
type Pair = {
  readonly lesser: string;
  readonly greater: string;
  readonly shared: number;
  readonly needed: number;
  /** Whether known mines have been taken from those numbers. */
  readonly isReduced: boolean;
};

const patterns: Record<Pattern, string> = {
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

const minesLeft = (left: number) => `${counted(left, "mine is", "mines are")} left`;
const mineOrMines = (count: number) => (count === 1 ? "mine" : `${count} mines`);

/** Why a cell is safe or mined. A `result` is a clause such as "(3,4) is safe". */
export const proofs = {
  patterns,
  titled: (pattern: string, reason: string) => `${pattern}: ${reason}`,
  clue: (number: number, place: string) => `the ${number} at ${place}`,
  manyClues: (count: number, first: string) => `${count} clues from ${first} on`,
  cells: (names: readonly string[], more: number) => listed(more > 0 ? [...names, `${more} more`] : names),
  areSafe: ({ names, count }: Cells) => `${names} ${count === 1 ? "is" : "are"} safe`,
  areMines: ({ names, count }: Cells) => `${names} ${count === 1 ? "is a mine" : "are mines"}`,
  both: (mined: string, safe: string) => `${mined}, and ${safe}`,

  full: (clue: string, number: number, besidesSafe: boolean, result: string) =>
    `${clue} touches only ${counted(number, "covered cell")}${besidesSafe ? " not known to be safe" : ""}, so ${result}.`,
  satisfied: (clue: string, number: number, result: string) =>
    `${clue} ${number === 0 ? "touches no mine" : `already has its ${mineOrMines(number)}`}, so ${result}.`,
  subset: ({ lesser, greater, shared, isReduced }: Pair, result: string) =>
    `${greater} has its ${isReduced ? "last " : ""}${mineOrMines(shared)} in cells that it shares with ${lesser}. That satisfies both, so ${result}.`,
  difference: ({ lesser, greater, shared, needed, isReduced }: Pair, result: string) =>
    `${greater} ${isReduced ? "still " : ""}needs ${needed} mines, but ${lesser} allows only ${shared} in the cells they share, so ${result}.`,
  thenSatisfied: (reason: string, number: number, result: string) =>
    `${reason} The shared cells then satisfy the ${number}, so ${result}.`,
  line121: (from: string, to: string, result: string) =>
    `from ${from} to ${to}, each 1 gives the 2 only one mine, so the mines face the 1s: ${result}.`,
  line1221: (from: string, to: string, result: string) =>
    `from ${from} to ${to}, each 1 gives its 2 only one mine, so the mines face the 2s: ${result}.`,
  corner131: (middle: string, result: string) =>
    `each side gives ${middle} at most one mine, so the corner is the third: ${result}.`,
  corner222: (middle: string, result: string) =>
    `each side gives ${middle} at least one mine, so it has enough without the corner: ${result}.`,
  reduced: (reading: string, reason: string) => `less the known mines, the clues read ${reading}; ${reason}`,

  noneLeft: (result: string) => `every mine has been found, so ${result}.`,
  onlyMinesLeft: (left: number, result: string) => `${minesLeft(left)} for just as many cells, so ${result}.`,
  allBeside: (left: number, clues: string, result: string) =>
    `${minesLeft(left)}, and ${left === 1 ? "it" : "all"} must lie beside ${clues}, so ${result}.`,
  fewBeside: (left: number, beside: number, clues: string, result: string) =>
    `${minesLeft(left)}, and only ${beside} can lie beside ${clues}, so ${result}.`,
  onlyFit: (left: number, clues: string, result: string) =>
    `${minesLeft(left)}, and that number fits ${clues} only if ${result}.`,

  suppose: (opposite: string, steps: readonly string[], end: string, result: string) =>
    `suppose ${opposite}. Then ${steps.length > 0 ? `${steps.join(", ")}, and ` : ""}${end}. So ${result}.`,
  forces: (clue: string, { names, count }: Cells, areMines: boolean) =>
    `${clue} makes ${names} ${areMines ? (count === 1 ? "a mine" : "mines") : "safe"}`,
  broken: (clue: string, hasTooMany: boolean) => `${clue} gets too ${hasTooMany ? "many" : "few"} mines`,
  clueByClue: (first: string, end: string) => `each clue forces the next, starting at ${first}, until ${end}`,
  cannotAllHold: (clues: string) => `${clues} cannot all be right`,
  everyWay: (clues: string, result: string) => `however the mines lie around ${clues}, ${result}.`,

  /** Around the boards that `solve` and `generate` print. */
  report: {
    legend: "S is safe, M is a mine, and a percentage is the chance of a mine.",
    legendWithoutOdds: "S is safe, M is a mine, and # is undecided.",
    proven: (safe: number, mined: number) =>
      `${safe === 0 ? "No cell is" : counted(safe, "cell is", "cells are")} proven safe, and ${mined === 0 ? "no mine is" : counted(mined, "mine is", "mines are")} certain.`,
    wrongFlags: ({ names, count }: Cells) =>
      `The ${count === 1 ? "flag" : "flags"} on ${names} ${count === 1 ? "is" : "are"} wrong.`,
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
