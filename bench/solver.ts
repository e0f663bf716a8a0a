import { readFileSync } from "node:fs";
import { median } from "../src/base/median.js";
import type { Position } from "../src/board/position.js";
import { parsePositionLine } from "../src/formats/position/position.js";
import { analyse } from "../src/solver/analyse.js";
import { cpuMs, processCost, type Row, SAPER } from "./measure.js";
import { slownessOfThisMachine } from "./peer-scale.js";

/** JSMinesweeper's times, which were not measured in this run. It finished seven of the tangled eight. */
const PEER_STUCK_MS = 0.46;
const PEER_TANGLED_MS = 32_000;

export async function run(): Promise<Row[]> {
  const slowness = slownessOfThisMachine();
  const stuck = positionsIn("stuck");
  const tangled = positionsIn("tangled");
  const exact = tangled.filter((position) => analyse(position).exact).length;
  const { peakMb } = processCost([process.execPath, SAPER, "solve", "--json", fileOf("tangled")]);

  const against = (work: string, ms: number, peerMs: number, times: number): Row => ({
    work,
    ours: `${ms.toPrecision(2)} ms`,
    baseline: `JSMinesweeper ${(peerMs * slowness).toLocaleString("en", { maximumSignificantDigits: 2 })} ms (${peerMs.toLocaleString("en")} as stated)`,
    ratio: `${((peerMs * slowness) / ms).toFixed(0)} times as fast (${(peerMs / ms).toFixed(0)} unscaled)`,
    target: `${times} times as fast`,
    met: ms * times <= peerMs * slowness,
  });
  return [
    against("Probabilities, stuck.jsonl, mean", warmMs(stuck, 20) / stuck.length, PEER_STUCK_MS, 3),
    against("Probabilities, tangled.jsonl, total", warmMs(tangled, 2), PEER_TANGLED_MS, 30),
    {
      work: "saper solve, tangled.jsonl",
      ours: `${exact} of ${tangled.length} exact, ${peakMb.toFixed(0)} MB`,
      baseline: "JSMinesweeper 7 of 8",
      ratio: "",
      target: "all exact, within 300 MB",
      met: exact === tangled.length && peakMb <= 300,
    },
  ];
}

const fileOf = (name: string) => `bench/data/${name}.jsonl`;

function positionsIn(name: string): Position[] {
  const lines = readFileSync(fileOf(name), "utf8").trim().split("\n");
  return lines.map((line) => parsePositionLine(line).position);
}

/** The CPU time of one pass over the positions: the median of nine batches, after three to warm up. */
function warmMs(positions: readonly Position[], passes: number): number {
  const batch = () => {
    for (let pass = 0; pass < passes; pass++) for (const position of positions) analyse(position);
  };
  return median(Array.from({ length: 12 }, () => cpuMs(batch) / passes).slice(3));
}
