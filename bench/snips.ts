// Usage: node scripts/run.js bench/snips.ts SNIPS_PER_PICTURE SEED FOLDER...
// Cuts random snips from each folder's pictures, whose boards are in its expected.jsonl, and counts what went wrong.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SaperError } from "../src/base/error.js";
import { decodePicture } from "../src/node/files/picture.js";
import { readPicture } from "../src/picture/read.js";
import { type KnownPicture, type SnipOutcome, snipOutcomes } from "./snip-trial.js";

interface Sample {
  readonly file: string;
  readonly rows: string[];
  readonly cutOff?: string[];
}

/** Only a picture of a whole board that is read rightly tells where each of its cells lies. */
async function knownPicture(
  folder: string,
  { file, rows, cutOff }: Sample,
): Promise<KnownPicture | undefined> {
  if (cutOff?.length) return undefined;
  const pixels = await decodePicture(readFileSync(join(folder, file)));
  try {
    const reading = readPicture(pixels);
    return reading.rows.join() === rows.join() ? { pixels, grid: reading.grid, rows } : undefined;
  } catch (error) {
    if (error instanceof SaperError) return undefined;
    throw error;
  }
}

const [count, seed, ...folders] = process.argv.slice(2);
for (const folder of folders) {
  const lines = readFileSync(join(folder, "expected.jsonl"), "utf8").trim().split("\n");
  const outcomes: SnipOutcome[] = [];
  for (const [index, line] of lines.entries()) {
    const sample: Sample = JSON.parse(line);
    const known = await knownPicture(folder, sample);
    if (!known) continue;
    for (const outcome of snipOutcomes(known, Number(count), Number(seed) * lines.length + index)) {
      outcomes.push(outcome);
      const { left, top, width, height } = outcome.box;
      if (outcome.unproven > 0) console.log(`Unproven: ${sample.file} ${width}x${height}+${left}+${top}`);
    }
  }
  const sum = (value: (outcome: SnipOutcome) => number | boolean) =>
    outcomes.reduce((total, outcome) => total + Number(value(outcome)), 0);
  console.log(folder, {
    snips: outcomes.length,
    answered: sum(({ isAnswered }) => isAnswered),
    misread: sum(({ isMisread }) => isMisread),
    cutMissed: sum(({ missesCut }) => missesCut),
    sureCells: sum(({ sure }) => sure),
    unprovenCells: sum(({ unproven }) => unproven),
  });
  if (outcomes.some(({ unproven }) => unproven > 0)) process.exitCode = 1;
}
