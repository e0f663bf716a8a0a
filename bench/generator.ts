import type { BoardSpec } from "../src/board/levels.js";
import { startFor } from "../src/generator/daily-start.js";
import { deal } from "../src/generator/deal.js";
import { cpuMs, processCost, type Row } from "./measure.js";

const PEER = "/usr/games/sgt-mines";

const CASES = [
  { spec: { width: 30, height: 16, mines: 99 }, boards: 1000, mostOfPeer: 0.5 },
  { spec: { width: 30, height: 16, mines: 170 }, boards: 200, mostOfPeer: 1 },
  { spec: { width: 100, height: 100, mines: 2000 }, boards: 50, mostOfPeer: 1 },
];

export async function run(): Promise<Row[]> {
  return CASES.map(({ spec, boards, mostOfPeer }) => {
    dealMany(spec, boards, "warm-up");
    const ours = cpuMs(() => dealMany(spec, boards, "measured")) / boards;
    const peer = (peerMs(spec, boards) - peerMs({ width: 9, height: 9, mines: 1 }, 1)) / boards;
    return {
      work: `No-guess ${spec.width}x${spec.height} with ${spec.mines} mines, mean CPU time of ${boards} boards`,
      ours: `${ours.toFixed(2)} ms`,
      baseline: `sgt-mines ${peer.toFixed(2)} ms`,
      ratio: (ours / peer).toFixed(2),
      target: `at most ${mostOfPeer}`,
      met: ours / peer <= mostOfPeer,
    };
  });
}

/** From a random first cell each time, as the peer does. */
function dealMany(spec: BoardSpec, boards: number, series: string): void {
  for (let board = 0; board < boards; board++) {
    const seed = `${series} ${board}`;
    deal({ spec, mode: "no-guess", start: startFor(spec, seed), seed });
  }
}

/** The whole process. One trivial board stands for its start-up, which is not held against it. */
function peerMs({ width, height, mines }: BoardSpec, boards: number): number {
  return processCost([PEER, "--generate", `${boards}`, `${width}x${height}n${mines}`]).cpuMs;
}
