import { dot } from "../../src/solver/guess/look-ahead.js";

/** One of the options in a choice. */
interface Option {
  readonly terms: readonly number[];
  readonly loss: number;
}

type Choice = readonly Option[];

/** How firmly a weight is held to its old value. It only decides between terms that move together. */
const STIFFNESS = 0.01;

/**
 * The weights that best give each option's loss from its terms, beside the other options of its choice.
 * `signal` is the sum of squares that they explain, in units of the noise: chance gives about 1 for each weight.
 */
export function fitWeights(levels: readonly (readonly Choice[])[], old: readonly number[]) {
  const rows = levels.flatMap(rowsOf);
  const size = old.length;
  const product = (i: number, j: number) => rows.reduce((sum, row) => sum + row[i] * row[j], 0);
  const equations = old.map((weight, i) => {
    const equation = Array.from({ length: size + 1 }, (_, j) => product(i, j));
    const pull = STIFFNESS * equation[i] + Number.EPSILON;
    equation[i] += pull;
    equation[size] += pull * weight;
    return equation;
  });
  // Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
  for (const [i, pivot] of equations.entries()) {
    for (const equation of equations) {
      const factor = equation === pivot ? 0 : equation[i] / pivot[i];
      for (let j = 0; j <= size; j++) equation[j] -= factor * pivot[j];
    }
  }
  const weights = equations.map((equation, i) => equation[size] / equation[i]);
  const noise = rows.reduce((sum, row) => sum + (row[size] - dot(weights, row)) ** 2, 0);
  return { weights, signal: (product(size, size) / noise - 1) * (rows.length - levels.flat().length) };
}

/** Terms and then loss, less their choice's means, and scaled so that a noisier level counts for less. */
function rowsOf(choices: readonly Choice[]): number[][] {
  const rows = choices.flatMap((options) => {
    const raw = options.map(({ terms, loss }) => [...terms, loss]);
    const means = raw[0].map((_, i) => raw.reduce((sum, row) => sum + row[i], 0) / raw.length);
    return raw.map((row) => row.map((value, i) => value - means[i]));
  });
  const noise = Math.sqrt(rows.reduce((sum, row) => sum + row[row.length - 1] ** 2, 0) / rows.length);
  return rows.map((row) => row.map((value) => value / noise));
}
