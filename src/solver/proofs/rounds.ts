import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { type Analysis, analyse } from "../analyse.js";
import { Chains } from "./chains.js";
import { goalsOf, type ProofGoal } from "./cite.js";
import { MineCount } from "./mine-count.js";
import { RULES, type Rule } from "./patterns.js";
import type { Proof } from "./proof.js";
import { MINED, type ProofState, SAFE, UNSETTLED } from "./proof-state.js";

export interface Round {
  /** The easiest proofs that there are now. Some may prove the same cells. */
  readonly found: Proof[];
  /** Those that later rounds build on: no two prove the same cell. */
  readonly kept: Proof[];
}

/**
 * Reasons as a careful player does: tries the easiest way first, and goes back to it after every find.
 * The exact solver is asked, if need be, what is left to prove, so that no search is in vain.
 */
export function* rounds(
  position: Position,
  state: ProofState,
  analysed: () => Analysis = () => analyse(position),
): Generator<Round> {
  const chains = new Chains(state);
  const count = position.mines === undefined ? undefined : new MineCount(state, position.mines);
  const provable = goalsLeft(state, analysed);
  const byClues = count ? goalsLeft(state, () => analyse({ ...position, mines: undefined })) : provable;
  const ways: (() => Proof[])[] = [
    ...RULES.map((rule) => watching(state, rule)),
    () => count?.proveAtAGlance() ?? [],
    () => (provable().length > 0 ? chains.prove(byClues()) : []),
    () => (count && provable().length > 0 ? count.prove(provable()) : []),
  ];
  for (let way = 0; way < ways.length; way++) {
    const found = ways[way]().sort((a, b) => rankOf(a) - rankOf(b));
    if (found.length === 0) continue;
    yield { found, kept: found.filter((proof) => record(state, proof)) };
    // A find may have opened up an easier way, so start again from the first.
    way = -1;
  }
}

/**
 * Proofs with fewer clues come first. The exception is a 1-2-1, which a player sees as one shape: taking a
 * 1-1 beside it first would break it up.
 */
function rankOf({ pattern, clues }: Proof): number {
  return pattern === "1-2-1" || pattern === "1-2-2-1" ? 0 : clues.length;
}

/** Tries a rule on each clue that has changed since it was last tried. */
function watching(state: ProofState, rule: Rule): () => Proof[] {
  let seen = 0;
  return () => {
    const clues = new Set<CellIndex>();
    for (const { changed } = state; seen < changed.length; seen++) {
      if (state.isLive(changed[seen])) clues.add(changed[seen]);
    }
    return [...clues].flatMap((clue) => rule(state, clue));
  };
}

/** The cells that an analysis proves and the state has yet to. It is made when first needed. */
function goalsLeft(state: ProofState, analysed: () => Analysis): () => ProofGoal[] {
  let goals: ProofGoal[] | undefined;
  return () => {
    goals = (goals ?? goalsOf(analysed())).filter(({ cell }) => state.marks[cell] === UNSETTLED);
    return goals;
  };
}

/**
 * Skips a proof if another has already settled one of its cells. Nothing is lost, because its clues have
 * changed and will be read again.
 */
function record(state: ProofState, { safe, mined }: Proof): boolean {
  const isSettled = (cell: CellIndex) => state.marks[cell] !== UNSETTLED;
  if (safe.some(isSettled) || mined.some(isSettled)) return false;
  for (const cell of safe) state.mark(cell, SAFE);
  for (const cell of mined) state.mark(cell, MINED);
  return true;
}
