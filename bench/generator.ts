import { type BoardSpec, LEVELS } from "../src/board/levels.js";
import { BOARD_GRADES, type Grade } from "../src/board/modes.js";
import { startFor } from "../src/generator/daily-start.js";
import { deal } from "../src/generator/deal.js";
import { cpuMs, processCost, type Row } from "./measure.js";

const PEER = "/usr/games/sgt-mines";
const GRADED_BOARDS = 200;

const CASES = [
  { spec: LEVELS.hard, boards: 1000, mostOfPeer: 0.5 },
  { spec: { width: 30, height: 16, mines: 170 }, boards: 200, mostOfPeer: 1 },
  { spec: { width: 100, height: 100, mines: 2000 }, boards: 50, mostOfPeer: 1 },
];

export async function run(): Promise<Row[]> {
  const startUpMs = peerMs({ width: 9, height: 9, mines: 1 }, 1);
  return CASES.flatMap(({ spec, boards, mostOfPeer }) => {
    const peer = (peerMs(spec, boards) - startUpMs) / boards;
    const row = (count: number, most: number, grade?: Grade): Row => {
      dealMany(spec, Math.ceil(count / 4), "warm-up", grade);
      const ours = cpuMs(() => dealMany(spec, count, "measured", grade)) / count;
      const kind = grade ? `Grade ${grade}` : "No-guess";
      return {
        work: `${kind} ${spec.width}x${spec.height} with ${spec.mines} mines, mean CPU time of ${count} boards`,
        ours: `${ours.toFixed(2)} ms`,
        baseline: `sgt-mines ${peer.toFixed(2)} ms`,
        ratio: (ours / peer).toFixed(2),
        target: `at most ${most}`,
        met: ours / peer <= most,
      };
    };
    const grades = spec === LEVELS.hard ? BOARD_GRADES : [];
    return [row(boards, mostOfPeer), ...grades.map((grade) => row(GRADED_BOARDS, 20, grade))];
  });
}

/** From a random first cell each time, as the peer does. */
function dealMany(spec: BoardSpec, boards: number, series: string, grade?: Grade): void {
  for (let board = 0; board < boards; board++) {
    const seed = `${series} ${board}`;
    deal({ spec, mode: "no-guess", start: startFor(spec, seed), seed, grade });
  }
}

/** The whole process. One trivial board stands for its start-up, which is not held against it. */
function peerMs({ width, height, mines }: BoardSpec, boards: number): number {
  return processCost([PEER, "--generate", `${boards}`, `${width}x${height}n${mines}`]).cpuMs;
}
