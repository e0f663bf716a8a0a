// Usage: node scripts/run.js bench/fit.ts [--level hard] [--games N] [--samples FILE]
// Adds the guesses of N more games to the samples, fits the look-ahead's weights to all of them, and rewrites
// src/solver/guess/weights.ts. The old weights choose the moves that are looked at, so a second run refines the first.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { filledLines } from "../src/base/text.js";
import { levelNamed } from "../src/board/levels.js";
import { candidatesAt } from "../src/solver/guess/candidates.js";
import { dot, lookAhead, termsTwoAhead } from "../src/solver/guess/look-ahead.js";
import { findTraps } from "../src/solver/guess/traps.js";
import { WEIGHTS } from "../src/solver/guess/weights.js";
import { fitWeights } from "./guessing/least-squares.js";
import { solve } from "./guessing/rollout.js";
import { positionOf, type Sample, samplesOf } from "./guessing/samples.js";

const WEIGHTS_FILE = "src/solver/guess/weights.ts";

const { values } = parseArgs({
  options: {
    level: { type: "string", default: "hard" },
    games: { type: "string", default: "20000" },
    samples: { type: "string", default: ".cache/guess-samples.jsonl" },
  },
});
const level = levelNamed(values.level);
if (!level || !(Number(values.games) >= 0)) throw new Error("give a level and a number of games");

const samples: Sample[] = Array.from(
  filledLines(readFileSync(values.samples, { encoding: "utf8", flag: "a+" })),
  ({ text }) => JSON.parse(text),
);
const played = samples.reduce((last, { game }) => Math.max(last, game), 0);
for (let game = played + 1; game <= played + Number(values.games); game++) {
  const more = samplesOf(level, game);
  appendFileSync(values.samples, more.map((sample) => `${JSON.stringify(sample)}\n`).join(""));
  samples.push(...more);
}

const levels = [...new Set(samples.map((sample) => sample.level))].map((each) => {
  const ofLevel = samples.filter((sample) => sample.level === each);
  const usualValue = ofLevel.reduce((sum, sample) => sum + sample.values[0], 0) / ofLevel.length;
  return ofLevel.map((sample) => guessesIn(sample, usualValue)).filter((guesses) => guesses.length > 1);
});
const one = fitWeights(levels, [...WEIGHTS.move, ...WEIGHTS.prospects]);
const two = fitWeights(
  levels.map((choices) =>
    choices.map((guesses) =>
      guesses.map(({ terms, further, loss }) => ({ terms: further.with(0, dot(terms, one.weights)), loss })),
    ),
  ),
  WEIGHTS.twoAhead,
);
console.log(
  `${levels.flat().length} choices: signal ${one.signal.toFixed(0)} one move ahead, ${two.signal.toFixed(0)} two ahead`,
);

const lists = [
  one.weights.slice(0, WEIGHTS.move.length),
  one.weights.slice(WEIGHTS.move.length),
  two.weights,
];
const written = lists.map((list) => `[${list.map((weight) => Number(weight.toPrecision(3))).join(", ")}]`);
const source = readFileSync(WEIGHTS_FILE, "utf8");
writeFileSync(
  WEIGHTS_FILE,
  source.replace(/\[[^\]]*\]/g, () => written.shift() ?? ""),
);

/** Each guess's terms, and what it lost in its rollout, as a share of the usual chance of winning. */
function guessesIn(sample: Sample, usualValue: number) {
  const solved = solve(positionOf(sample));
  const ranked = lookAhead(solved, candidatesAt(solved, findTraps(solved), sample.cells));
  return ranked.flatMap((guess) => {
    const further = termsTwoAhead(solved, guess, ranked);
    const value = (1 - solved.chances[guess.cell]) * sample.values[sample.cells.indexOf(guess.cell)];
    return further ? [{ terms: guess.terms, further, loss: -value / usualValue }] : [];
  });
}
