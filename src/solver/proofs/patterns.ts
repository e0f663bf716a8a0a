import type { CellIndex } from "../../board/size.js";
import { cite } from "./cite.js";
import { type Notes, sizeOf } from "./notes.js";
import type { Pattern, Proof } from "./proof.js";
import { type Squeeze, squeezesOf } from "./two-clues.js";

/** Finds the proofs of one kind that a live clue takes part in. */
export type Rule = (notes: Notes, clue: CellIndex) => Proof[];

/** The patterns that players know by sight, easiest first. */
export const RULES: readonly Rule[] = [
  full,
  satisfied,
  (notes, clue) => twoClues(notes, clue).filter((proof) => proof.grade === 2),
  twoClues,
  corners,
];

function full(notes: Notes, clue: CellIndex): Proof[] {
  if (notes.needs(clue) !== sizeOf(notes.unsettled[clue])) return [];
  return [{ ...cite(notes, "full", [clue], { safe: [], mined: notes.cellsIn(clue) }), knownMined: [] }];
}

function satisfied(notes: Notes, clue: CellIndex): Proof[] {
  if (notes.needs(clue) !== 0) return [];
  return [{ ...cite(notes, "satisfied", [clue], { safe: notes.cellsIn(clue), mined: [] }), knownSafe: [] }];
}

function twoClues(notes: Notes, clue: CellIndex): Proof[] {
  return squeezesOf(notes, clue).map((squeeze) => {
    const { greater, lesser } = squeeze;
    const shape = shapeOf(notes, squeeze);
    const line = shape === "1-2" ? mirrored(notes, squeeze) : undefined;
    const conclusion = {
      safe: notes.cellsIn(lesser, squeeze.safe),
      mined: notes.cellsIn(greater, squeeze.mined),
    };
    const proof = line ?? cite(notes, shape, [lesser, greater], conclusion);
    const isReduced = proof.grade === 2 && proof.knownMined.length > 0;
    return isReduced ? cite(notes, "reduction", proof.clues, proof) : proof;
  });
}

function shapeOf(notes: Notes, { greater, lesser, mined }: Squeeze): Pattern {
  if (!isBeside(notes, greater, lesser)) return "overlap";
  const shared = notes.cellsIn(greater, notes.unsettled[greater] & ~mined);
  if (mined === 0 && shared.length === 3) return "triangle";
  if (shared.length !== 2) return "overlap";
  if (!isBeside(notes, shared[0], shared[1])) return mined === 0 ? "hole" : "overlap";
  if (mined === 0) return "1-1";
  return sizeOf(mined) === 1 ? "1-2" : "overlap";
}

/** 1-2-1 or 1-2-2-1: a 1-2 that meets its mirror image, and whose two mines satisfy the whole line. */
function mirrored(notes: Notes, first: Squeeze): Proof | undefined {
  const step = first.greater - first.lesser;
  for (const middle of [first.greater, first.greater + step]) {
    if (!notes.isLive(middle) || (middle !== first.greater && !isBeside(notes, middle, first.greater))) break;
    const second = squeezesOf(notes, middle).find(
      (next) => next.greater === middle && next.lesser === middle + step,
    );
    if (!second || shapeOf(notes, second) !== "1-2") continue;
    const clues = [...new Set([first.lesser, first.greater, middle, second.lesser])].sort(byPlace);
    const mined = [first, second].map((half) => notes.firstIn(half.greater, half.mined)).sort(byPlace);
    const minesBy = (clue: CellIndex) => notes.cellsIn(clue).filter((cell) => mined.includes(cell)).length;
    if (clues.some((clue) => minesBy(clue) !== notes.needs(clue))) continue;
    const safe = cellsOf(notes, clues).filter((cell) => !mined.includes(cell));
    return cite(notes, clues.length === 3 ? "1-2-1" : "1-2-2-1", clues, { safe, mined });
  }
  return undefined;
}

/** Three clues round a corner: the two arms share a pair each with the middle, which has one cell of its own. */
function corners(notes: Notes, clue: CellIndex): Proof[] {
  const besides = (cell: CellIndex) =>
    notes.around(cell).filter((near) => notes.isLive(near) && isBeside(notes, cell, near));
  return [clue, ...besides(clue)].flatMap((middle) => {
    if (sizeOf(notes.unsettled[middle]) !== 5) return [];
    const inner = notes.cellsIn(middle);
    const arms = besides(middle).filter((arm) => sharedCount(notes.cellsIn(arm), inner) === 2);
    const outer = cellsOf(notes, arms);
    if (arms.length !== 2 || sharedCount(outer, inner) !== 4 || arms[0] + arms[1] === 2 * middle) return [];
    const corner = inner.filter((cell) => !outer.includes(cell));
    const ends = outer.filter((cell) => !inner.includes(cell));
    const clues = [arms[0], middle, arms[1]];
    const reading = clues.map((each) => notes.needs(each)).join("-");
    if (reading === "1-3-1") return [cite(notes, "1-3-1-corner", clues, { safe: ends, mined: corner })];
    if (reading !== "2-2-2" || arms.some((arm) => sizeOf(notes.unsettled[arm]) !== 3)) return [];
    return [cite(notes, "2-2-2-corner", clues, { safe: corner, mined: ends })];
  });
}

const byPlace = (a: CellIndex, b: CellIndex) => a - b;

function cellsOf(notes: Notes, clues: readonly CellIndex[]): CellIndex[] {
  return notes.cellsAround(clues).sort(byPlace);
}

function sharedCount(some: readonly CellIndex[], others: readonly CellIndex[]): number {
  return some.filter((cell) => others.includes(cell)).length;
}

function isBeside({ width }: Notes, a: CellIndex, b: CellIndex): boolean {
  return Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width)) === 1;
}
