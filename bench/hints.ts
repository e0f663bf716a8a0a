import { readFileSync } from "node:fs";
import { median } from "../src/base/median.js";
import { parsePositionLine } from "../src/formats/position/position.js";
import { CATALOGUES } from "../src/i18n/catalogues.js";
import { analyse } from "../src/solver/analyse.js";
import { safeMove } from "../src/solver/proofs/safe-move.js";
import { describeArgument } from "../src/wording/argument.js";
import { cpuMs, type Row } from "./measure.js";

const MAX_STEPS = 8;

export async function run(): Promise<Row[]> {
  const lines = readFileSync("bench/data/hard-steps.jsonl", "utf8").trim().split("\n");
  const positions = lines.map((line) => parsePositionLine(line).position);
  const hints = () =>
    positions.map((position) => describeArgument(CATALOGUES.en, position, safeMove(position)?.steps ?? []));
  /** The median of five passes, after two to warm up. */
  const meanMs = (pass: () => void) =>
    median(Array.from({ length: 7 }, () => cpuMs(pass)).slice(2)) / positions.length;
  const hintMs = meanMs(hints);
  const oddsMs = meanMs(() => positions.map((position) => analyse(position)));
  const lengths = hints().map((steps) => steps.length);
  const short = lengths.filter((length) => length <= MAX_STEPS).length;
  return [
    {
      work: "A worded hint, hard-steps.jsonl, mean",
      ours: `${hintMs.toPrecision(2)} ms`,
      baseline: `the same position's odds, ${oddsMs.toPrecision(2)} ms`,
      ratio: `${(hintMs / oddsMs).toFixed(0)} times as long`,
      target: "within a frame, 16 ms",
      met: hintMs <= 16,
    },
    {
      work: "Steps in a hint, hard-steps.jsonl",
      ours: `median ${median(lengths)}, most ${Math.max(...lengths)}`,
      baseline: `${lengths.length} chains and mine counts`,
      ratio: `${((100 * short) / lengths.length).toFixed(1)}% within ${MAX_STEPS}`,
      target: "95%",
      met: short >= 0.95 * lengths.length,
    },
  ];
}
