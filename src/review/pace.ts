// How long this player takes, in this game, to make a move that needs no thought. Most of a pause is travel,
// so it is fitted to distance by least squares. The fit is the game's own, since a mouse, keys, a finger and
// typed moves have different speeds.

import type { Action } from "../game/game.js";

/** A move that changed the board, timed and measured from the one before. */
export interface PaceSample {
  readonly action: Action;
  readonly pauseMs: number;
  readonly distance: number;
}

/** Gives the pause to expect of a step. */
export type Pace = (step: PaceSample) => number;

/** A term of the fit, with the fewest steps that can tell it and a penalty that holds it near 0. */
interface PaceTerm {
  of(step: PaceSample): number;
  readonly fewestSteps: number;
  readonly penalty: number;
}

const STRAIGHT_TERMS: readonly PaceTerm[] = [
  { of: () => 1, fewestSteps: 0, penalty: 1e-9 },
  { of: ({ distance }) => distance, fewestSteps: 5, penalty: 1e-3 },
  { of: ({ action }) => Number(action === "flag"), fewestSteps: 12, penalty: 1e-3 },
  { of: ({ action }) => Number(action === "chord"), fewestSteps: 12, penalty: 1e-3 },
];

/** A hand speeds up on a long way. */
const CURVE_TERM: PaceTerm = { of: ({ distance }) => Math.log1p(distance), fewestSteps: 30, penalty: 0.02 };

/** The fit is to the mean, so that sums of what is left are unbiased. */
export function fitPace(steps: readonly PaceSample[]): Pace {
  return fit(steps, [...STRAIGHT_TERMS, CURVE_TERM]);
}

/** The same, with every cell of the way taking as long as any other. */
export function fitStraightPace(steps: readonly PaceSample[]): Pace {
  return fit(steps, STRAIGHT_TERMS);
}

function fit(steps: readonly PaceSample[], allTerms: readonly PaceTerm[]): Pace {
  const terms = allTerms.filter(({ fewestSteps }) => steps.length >= fewestSteps);
  // The normal equations, each row with its right-hand side last.
  const rows = terms.map(({ penalty }, at) => new Float64Array(terms.length + 1).fill(penalty, at, at + 1));
  for (const step of steps) {
    const values = terms.map(({ of }) => of(step));
    values.push(step.pauseMs);
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < values.length; column++)
        rows[row][column] += values[row] * values[column];
    }
  }
  const weights = solve(rows);
  return (step) =>
    Math.max(
      terms.reduce((sum, { of }, at) => sum + weights[at] * of(step), 0),
      0,
    );
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(rows: Float64Array[]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      for (let column = 0; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row[rows.length] / row[at]);
}
