import { byPlace, type CellIndex } from "../../board/size.js";
import { cite } from "./cite.js";
import type { Pattern, Proof } from "./proof.js";
import { type ProofState, sizeOf } from "./proof-state.js";
import { type PairDeduction, pairDeductionsOf } from "./two-clues.js";

/** Finds the proofs of one kind that a live clue takes part in. */
export type Rule = (state: ProofState, clue: CellIndex) => Proof[];

/** The patterns that players know by sight, easiest first. */
export const RULES: readonly Rule[] = [
  full,
  satisfied,
  (state, clue) => twoClues(state, clue).filter((proof) => proof.grade === 2),
  twoClues,
  corners,
];

function full(state: ProofState, clue: CellIndex): Proof[] {
  if (state.needs(clue) !== sizeOf(state.unsettled[clue])) return [];
  return [{ ...cite(state, "full", [clue], { safe: [], mined: state.cellsIn(clue) }), knownMined: [] }];
}

function satisfied(state: ProofState, clue: CellIndex): Proof[] {
  if (state.needs(clue) !== 0) return [];
  return [{ ...cite(state, "satisfied", [clue], { safe: state.cellsIn(clue), mined: [] }), knownSafe: [] }];
}

function twoClues(state: ProofState, clue: CellIndex): Proof[] {
  return pairDeductionsOf(state, clue).map((deduction) => {
    const { greater, lesser } = deduction;
    const shape = shapeOf(state, deduction);
    const line = shape === "1-2" ? mirrored(state, deduction) : undefined;
    const conclusion = {
      safe: state.cellsIn(lesser, deduction.safe),
      mined: state.cellsIn(greater, deduction.mined),
    };
    const proof = line ?? cite(state, shape, [lesser, greater], conclusion);
    const isReduced = proof.grade === 2 && proof.knownMined.length > 0;
    return isReduced ? cite(state, "reduction", proof.clues, proof) : proof;
  });
}

function shapeOf(state: ProofState, { greater, lesser, mined }: PairDeduction): Pattern {
  if (!isBeside(state, greater, lesser)) return "overlap";
  const shared = state.cellsIn(greater, state.unsettled[greater] & ~mined);
  if (mined === 0 && shared.length === 3) return "triangle";
  if (shared.length !== 2) return "overlap";
  if (!isBeside(state, shared[0], shared[1])) return mined === 0 ? "hole" : "overlap";
  if (mined === 0) return "1-1";
  return sizeOf(mined) === 1 ? "1-2" : "overlap";
}

/** 1-2-1 or 1-2-2-1: a 1-2 that meets its mirror image, and whose two mines satisfy the whole line. */
function mirrored(state: ProofState, first: PairDeduction): Proof | undefined {
  const step = first.greater - first.lesser;
  for (const middle of [first.greater, first.greater + step]) {
    if (!state.isLive(middle) || (middle !== first.greater && !isBeside(state, middle, first.greater))) break;
    const second = pairDeductionsOf(state, middle).find(
      (next) => next.greater === middle && next.lesser === middle + step,
    );
    if (!second || shapeOf(state, second) !== "1-2") continue;
    const clues = [...new Set([first.lesser, first.greater, middle, second.lesser])].sort(byPlace);
    const mined = [first, second].map((half) => state.firstIn(half.greater, half.mined)).sort(byPlace);
    const minesBy = (clue: CellIndex) => state.cellsIn(clue).filter((cell) => mined.includes(cell)).length;
    if (clues.some((clue) => minesBy(clue) !== state.needs(clue))) continue;
    const safe = cellsOf(state, clues).filter((cell) => !mined.includes(cell));
    return cite(state, clues.length === 3 ? "1-2-1" : "1-2-2-1", clues, { safe, mined });
  }
  return undefined;
}

/** Three clues round a corner: the two arms share a pair each with the middle, which has one cell of its own. */
function corners(state: ProofState, clue: CellIndex): Proof[] {
  const besides = (cell: CellIndex) =>
    state.around(cell).filter((near) => state.isLive(near) && isBeside(state, cell, near));
  return [clue, ...besides(clue)].flatMap((middle) => {
    if (sizeOf(state.unsettled[middle]) !== 5) return [];
    const inner = state.cellsIn(middle);
    const arms = besides(middle).filter((arm) => sharedCount(state.cellsIn(arm), inner) === 2);
    const outer = cellsOf(state, arms);
    if (arms.length !== 2 || sharedCount(outer, inner) !== 4 || arms[0] + arms[1] === 2 * middle) return [];
    const corner = inner.filter((cell) => !outer.includes(cell));
    const ends = outer.filter((cell) => !inner.includes(cell));
    const clues = [arms[0], middle, arms[1]];
    const reading = clues.map((each) => state.needs(each)).join("-");
    if (reading === "1-3-1") return [cite(state, "1-3-1-corner", clues, { safe: ends, mined: corner })];
    if (reading !== "2-2-2" || arms.some((arm) => sizeOf(state.unsettled[arm]) !== 3)) return [];
    return [cite(state, "2-2-2-corner", clues, { safe: corner, mined: ends })];
  });
}

function cellsOf(state: ProofState, clues: readonly CellIndex[]): CellIndex[] {
  return state.cellsAround(clues).sort(byPlace);
}

function sharedCount(some: readonly CellIndex[], others: readonly CellIndex[]): number {
  return some.filter((cell) => others.includes(cell)).length;
}

function isBeside({ width }: ProofState, a: CellIndex, b: CellIndex): boolean {
  return Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width)) === 1;
}
