// Each candidate is opened in thought, and scored by its risk and by the prospects after every number that it
// may show. Those that score nearly best are then played on for another move in each case, and scored again.
// A score is a weighted sum of terms. The weights are fitted by bench/fit.ts, in units of risk.

import type { Odds } from "../exact/odds.js";
import { type Candidate, rounded } from "./candidates.js";
import { mapOf } from "./frontier.js";
import { type Prospects, prospectsAfter } from "./prospects.js";
import { EPSILON, type SolvedPosition } from "./solved-position.js";
import { WEIGHTS } from "./weights.js";

/** How many guesses are played on, and how far behind the best they may be. */
const SHORTLIST = 5;
const SHORTLIST_MARGIN = 0.033;
/** A case is not played on if it is less likely than this, or has that many safe cells. */
const LEAST_SHARE = 0.02;
const AMPLE_SAFE_CELLS = 4;
/** One of the first candidates is tried as a later guess if it is this close to the least risk. */
const RIVAL_MARGIN = 0.08;
const LATER_RISK_FADE = 0.55;

/** One way that things may go, with its share of those in which no mine is hit. */
interface Case extends Prospects {
  readonly share: number;
  readonly odds: Odds;
  /** What the prospects would add to a guess's loss. */
  readonly outlook: number;
}

export interface Guess extends Candidate {
  /** Roughly, the share of the chance of winning that it gives up. Only differences mean anything. */
  readonly loss: number;
  /** The part of the loss that the prospects make. */
  readonly outlook: number;
  /** What the loss is a weighted sum of. */
  readonly terms: readonly number[];
  /** The chance that it leaves a safe cell to open, if it is safe itself. */
  readonly progress: number;
  readonly cases: readonly Case[];
}

/** The candidates that the budget allows a look at, best first. */
export function lookAhead(solved: SolvedPosition, candidates: readonly Candidate[]): Guess[] {
  const guesses: Guess[] = [];
  for (const candidate of candidates) {
    const guess = weigh(solved, solved.odds, candidate);
    if (!guess) break;
    // A cell that can show only one number teaches nothing. The mine total can cause that where the clues
    // alone do not.
    if (guess.cases.length > 1) guesses.push(guess);
  }
  return guesses.sort(byLoss);
}

/** The best of the ranked guesses, once the closest have been played on. */
export function lookFurther(solved: SolvedPosition, ranked: readonly Guess[]): Guess {
  const close = shortlist(ranked);
  if (close.length === 1) return close[0];
  let best = { guess: close[0], loss: Number.POSITIVE_INFINITY };
  for (const guess of close) {
    const terms = termsTwoAhead(solved, guess, ranked);
    // The budget is spent. The guesses that are left have only a score one move ahead, which cannot be
    // compared with the others'.
    if (!terms) break;
    const loss = dot(terms, WEIGHTS.twoAhead);
    if (loss < best.loss - EPSILON) best = { guess, loss };
  }
  return best.guess;
}

/** The guesses close to the best. Those that score exactly alike are mirror images, and one stands for all. */
export function shortlist(ranked: readonly Guess[]): Guess[] {
  const limit = (ranked[0]?.loss ?? 0) + SHORTLIST_MARGIN;
  return ranked
    .filter(({ loss }, i) => i === 0 || (loss < limit && loss > ranked[i - 1].loss + EPSILON))
    .slice(0, SHORTLIST);
}

const byLoss = (a: Guess, b: Guess) => rounded(a.loss) - rounded(b.loss);

/** Scores a move one move ahead. Undefined past the budget. */
function weigh(solved: SolvedPosition, from: Odds, { cell, relief, cost }: Candidate): Guess | undefined {
  const { places, risks } = mapOf(from, solved.propagator);
  const risk = solved.riskIn(from, cell);
  const isInterior = places[cell] === 0;
  const frontierNeighbours = solved.propagator
    .undecidedAround(cell)
    .filter((near) => places[near] > 0 && risks[near] > 0 && risks[near] < 1).length;
  const outcomes = solved.open(cell, from);
  if (!outcomes) return undefined;
  const ofMove = [risk, relief, frontierNeighbours, Number(isInterior)];
  const ofProspects = WEIGHTS.prospects.map(() => 0);
  const cases = outcomes.map(({ chance, odds }): Case => {
    const share = chance / (1 - risk);
    const prospects = prospectsAfter(solved, odds, cell);
    const terms = termsOf(prospects, odds.mines);
    for (let i = 0; i < terms.length; i++) ofProspects[i] += share * terms[i];
    const { risks, minesFound, next } = prospects;
    return { risks, minesFound, next, share, odds, outlook: dot(terms, WEIGHTS.prospects) };
  });
  const outlook = dot(ofProspects, WEIGHTS.prospects);
  const loss = dot(ofMove, WEIGHTS.move) + outlook;
  const progress = cases.reduce((sum, { share, risks }) => sum + (risks[0] === 0 ? share : 0), 0);
  return { cell, relief, cost, loss, outlook, terms: ofMove.concat(ofProspects), progress, cases };
}

/** The fewer mines are left, the more the safest cell counts beside the others. */
function termsOf({ risks, minesFound }: Prospects, minesLeft: number): number[] {
  let later = 0;
  for (let i = risks.length - 1; i >= 3; i--) later = risks[i] + LATER_RISK_FADE * later;
  const lateness = 10 / (minesLeft + 10);
  const others = risks[1] + risks[2] + later;
  const hasSafeCell = Number(risks[0] === 0);
  return [
    risks[0],
    risks[1],
    risks[2],
    later,
    lateness * risks[0],
    lateness * others,
    minesFound,
    hasSafeCell,
    lateness * hasSafeCell,
  ];
}

/** The terms of a guess's score once the best next move is made in each case. Undefined past the budget. */
export function termsTwoAhead(
  solved: SolvedPosition,
  guess: Guess,
  rivals: readonly Guess[],
): number[] | undefined {
  let risk = 0;
  let change = 0;
  let progress = 0;
  for (const before of guess.cases) {
    const { share, odds } = before;
    const moves = nextMoves(solved, before, rivals).map((cell) =>
      weigh(solved, odds, { cell, relief: 0, cost: solved.riskIn(odds, cell) }),
    );
    if (!moves.every((move) => move !== undefined)) return undefined;
    const best = moves.sort(byLoss).at(0);
    progress += share * (best?.progress ?? Number(before.risks[0] === 0));
    if (!best) continue;
    risk += share * best.cost;
    change += share * (best.outlook - before.outlook);
  }
  return [guess.loss, risk, change, guess.progress, progress];
}

function nextMoves(solved: SolvedPosition, { share, odds, risks, next }: Case, rivals: readonly Guess[]) {
  if (share < LEAST_SHARE || risks[AMPLE_SAFE_CELLS - 1] === 0) return [];
  if (risks[0] === 0) return next;
  const rival = rivals.find(({ cell }) => {
    const risk = solved.riskIn(odds, cell);
    return risk > 0 && risk < risks[0] + RIVAL_MARGIN && !next.includes(cell);
  });
  return rival ? [...next, rival.cell] : next;
}

export function dot(terms: readonly number[], weights: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < terms.length; i++) sum += terms[i] * weights[i];
  return sum;
}
