import { clamp } from "../../base/clamp.js";
import type { Constraint } from "./regions.js";

const ROUNDS = 24;
const MAX_UPDATES = 12_000_000;
/** An estimate never looks like a certainty. */
const LEAST_CHANCE = 0.001;

/**
 * Estimates by belief propagation: each clue tells each of its cells the odds of a mine, given what the
 * other clues have told the rest. `odds` are those of a cell that no clue touches.
 */
export function estimateChances(
  constraints: readonly Constraint[],
  undecided: number,
  mines: number,
  cellCount: number,
): { chances: Float64Array; odds: number } {
  const frontier: number[] = [];
  const odds = new Float64Array(cellCount);
  let links = 0;
  for (const { cells } of constraints) {
    links += cells.length;
    for (const cell of cells) {
      if (odds[cell] === 0) frontier.push(cell);
      odds[cell] = 1;
    }
  }
  const told = new Float64Array(links).fill(1);
  const interior = undecided - frontier.length;
  let prior = (mines + 0.5) / (undecided - mines + 0.5);

  const rounds = clamp(Math.floor(MAX_UPDATES / links), 3, ROUNDS);
  for (let round = 0; round < rounds; round++) {
    let link = 0;
    for (const constraint of constraints) {
      tellCells(constraint, prior, odds, told, link);
      link += constraint.cells.length;
    }
    // Every cell starts from the same odds. They are raised or lowered until the expected number of mines
    // equals the total.
    let expected = interior * chanceFrom(prior);
    let variance = expected * (1 - chanceFrom(prior));
    for (const cell of frontier) {
      const chance = chanceFrom(prior * odds[cell]);
      expected += chance;
      variance += chance * (1 - chance);
    }
    prior *= within(Math.exp((mines - expected) / (variance || 1)), Math.E);
  }
  return { chances: odds.map((factor) => chanceFrom(prior * (factor || 1))), odds: prior };
}

function chanceFrom(odds: number): number {
  return clamp(odds / (1 + odds), LEAST_CHANCE, 1 - LEAST_CHANCE);
}

/** Keeps odds between `1 / limit` and `limit`. */
function within(odds: number, limit: number): number {
  return clamp(odds, 1 / limit, limit);
}

const heard = new Float64Array(8);
const ways = new Float64Array(9);

function tellCells(
  { cells, mines }: Constraint,
  prior: number,
  odds: Float64Array,
  told: Float64Array,
  link: number,
) {
  for (let i = 0; i < cells.length; i++) heard[i] = within((prior * odds[cells[i]]) / told[link + i], 1e20);
  for (let i = 0; i < cells.length; i++) {
    // The weight of each number of mines in the clue's other cells.
    ways[0] = 1;
    for (let count = 1; count <= mines; count++) ways[count] = 0;
    for (let j = 0; j < cells.length; j++) {
      if (j !== i) for (let count = mines; count > 0; count--) ways[count] += ways[count - 1] * heard[j];
    }
    // The estimate moves only half way to its new value, or clues that form a loop would swing back and forth
    // for ever.
    const fresh = within(ways[mines - 1] / ways[mines], 1e4);
    const damped = Math.sqrt(fresh * told[link + i]);
    odds[cells[i]] *= damped / told[link + i];
    told[link + i] = damped;
  }
}
