import type { Candidate } from "./candidates.js";
import { prospectsAfter } from "./prospects.js";
import type { SolvedPosition } from "./solved-position.js";

// The weights are in units of the guess's own risk. They were fitted by least squares to games that were
// played on from each of several candidates, on the same layout.

const CELLS_AHEAD = 8;
const PER_MINE_FOUND = 0.009;
/** A cell deep in the frontier looks better than it is: it finds cells that would have been found anyway. */
const PER_FRONTIER_NEIGHBOUR = 0.003;
/** Starting a new frontier costs a little. */
const FOR_INTERIOR = 0.007;

export interface Guess extends Candidate {
  /** Roughly, the share of the chance of winning that it gives up. Only differences mean anything. */
  readonly loss: number;
  /** The chance that it leaves a safe cell to open, if it is safe itself. */
  readonly progress: number;
}

/** Weighs each candidate by every number that it may show, for as long as the budget lasts. */
export function lookAhead(solved: SolvedPosition, candidates: readonly Candidate[]): Guess[] {
  const weights = weightsOfNextRisks(solved.survey.mines);
  const guesses: Guess[] = [];
  for (const candidate of candidates) {
    const { cell, cost, isInterior, frontierNeighbours } = candidate;
    const outcomes = solved.open(cell);
    if (!outcomes) break;
    // Dead after all, by the mine total.
    if (outcomes.length === 1) continue;
    let loss = cost + frontierNeighbours * PER_FRONTIER_NEIGHBOUR + (isInterior ? FOR_INTERIOR : 0);
    let progress = 0;
    for (const { chance, survey } of outcomes) {
      const share = chance / (1 - solved.chances[cell]);
      const { risks, minesFound } = prospectsAfter(solved, survey, cell, CELLS_AHEAD);
      for (let i = 0; i < risks.length; i++) loss += share * weights[i] * risks[i];
      loss -= share * minesFound * PER_MINE_FOUND;
      if (risks[0] === 0) progress += share;
    }
    guesses.push({ cell, cost, isInterior, frontierNeighbours, loss, progress });
  }
  return guesses;
}

/** For the safest cell that would follow, then the second safest… The more mines are left, the more of them count. */
function weightsOfNextRisks(minesLeft: number): number[] {
  const fade = (0.65 * minesLeft) / (minesLeft + 10);
  const weights = [0.88 - 0.48 * fade];
  while (weights.length < CELLS_AHEAD) weights.push(weights[weights.length - 1] * fade);
  return weights;
}
