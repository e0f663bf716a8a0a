import type { Layout } from "../board/layout.js";
import type { Grade } from "../board/modes.js";
import type { CellIndex } from "../board/size.js";
import { cite } from "../solver/proofs/cite.js";
import { RULES, type Rule } from "../solver/proofs/patterns.js";
import { GRADES, type Pattern, type Proof } from "../solver/proofs/proof.js";
import { type ProofState, sizeOf } from "../solver/proofs/proof-state.js";
import { type PairDeduction, pairDeductionsOf } from "../solver/proofs/two-clues.js";
import { Trial } from "./trial.js";

/** How hard the logic of a board is. */
export interface BoardGrade {
  /** The hardest step on the easiest way through. */
  readonly grade: Grade;
  /** The steps on that way that take more than one clue, each once, easiest first. */
  readonly patterns: Pattern[];
}

/**
 * Plays a board as the hints would: one clue at a time, and where that is stuck the easiest pattern that
 * there is. "No mines left" is not counted as a step. Returns nothing if the board needs a guess.
 */
export function gradeBoard(layout: Layout, start: CellIndex): BoardGrade | undefined {
  if (layout.mined[start]) return undefined;
  const trial = new Trial(layout, start);
  trial.mined.set(layout.mined);
  trial.restart();
  const rules = [wallPatterns, ...RULES];
  const cluesSeen = rules.map(() => 0);
  const needed = new Set<Pattern>();
  for (trial.playSingles(); !trial.isCleared; trial.playSingles()) {
    const pattern = takeEasiestStep(trial, rules, cluesSeen);
    if (!pattern) return undefined;
    needed.add(pattern);
  }
  const patterns = (Object.keys(GRADES) as Pattern[]).filter((pattern) => needed.has(pattern));
  return { grade: Math.max(1, ...patterns.map((pattern) => GRADES[pattern])) as Grade, patterns };
}

/** `cluesSeen` is each rule's place in the list of changed clues, so that no rule reads a clue twice in vain. */
function takeEasiestStep(trial: Trial, rules: readonly Rule[], cluesSeen: number[]): Pattern | undefined {
  const { state } = trial;
  for (const [at, rule] of rules.entries()) {
    for (; cluesSeen[at] < state.changed.length; cluesSeen[at]++) {
      const clue = state.changed[cluesSeen[at]];
      const [proof] = state.isLive(clue) ? rule(state, clue) : [];
      if (!proof) continue;
      trial.settleEach([...proof.safe, ...proof.mined]);
      return proof.pattern;
    }
  }
  if (trial.stepExactly(false)) return "chain";
  return trial.stepExactly() ? "mine-count" : undefined;
}

/** The plain wall patterns, including a plain 1-2 that a hint shows as half of a reduced 1-2-1 or 1-2-2-1. */
function wallPatterns(state: ProofState, clue: CellIndex): Proof[] {
  return plainPairs(state, clue).map((pair) => {
    const { greater, lesser } = pair;
    const cells = { safe: state.cellsIn(lesser, pair.safe), mined: state.cellsIn(greater, pair.mined) };
    return plainHintFor(state, pair) ?? cite(state, "1-2", [lesser, greater], cells);
  });
}

function plainHintFor(state: ProofState, { greater, lesser }: PairDeduction): Proof | undefined {
  const proofs = RULES.flatMap((rule) => rule(state, greater));
  return proofs.find(({ grade, clues }) => grade === 2 && clues.includes(lesser));
}

/** The 1-1s and 1-2s along a wall, with no known mine beside them. */
function plainPairs(state: ProofState, clue: CellIndex): PairDeduction[] {
  const { minesFound } = state;
  if (minesFound[clue] > 0) return [];
  return possiblyPlainPairs(state, clue).filter(
    ({ greater, lesser }) => minesFound[greater] + minesFound[lesser] === 0,
  );
}

/** The plain pairs, and those that were plain until a mine beside them was found. */
export function possiblyPlainPairs(state: ProofState, clue: CellIndex): PairDeduction[] {
  const { clues, width } = state;
  if (clues[clue] > 2) return [];
  const isBeside = (a: CellIndex, b: CellIndex) => Math.abs(a - b) === 1 || Math.abs(a - b) === width;
  return pairDeductionsOf(state, clue).filter(({ greater, lesser, mined }) => {
    const shared = state.unsettled[greater] & ~mined;
    if (clues[greater] + clues[lesser] > 3 || !isBeside(greater, lesser) || sizeOf(shared) !== 2)
      return false;
    const [first, second] = state.cellsIn(greater, shared);
    return isBeside(first, second);
  });
}

/**
 * The plain pairs that hints call plain too. A 1-2 gives only its mine: to a player who has found that mine
 * another way, its safe cells take a reduction.
 */
export function alwaysPlainPairs(state: ProofState, clue: CellIndex): PairDeduction[] {
  return plainPairs(state, clue).flatMap((pair) => {
    if (pair.mined === 0) return pair;
    return plainHintFor(state, pair) ? { ...pair, safe: 0 } : [];
  });
}
