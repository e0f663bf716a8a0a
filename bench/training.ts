import { TOPICS } from "../src/training/exercise.js";
import { makeExercise } from "../src/training/make-exercise.js";
import { cpuMs, processCost, type Row } from "./measure.js";

const EXERCISES = 100;
const PEER_BOARDS = 500;
const MAX_OF_PEER = 10;

export async function run(): Promise<Row[]> {
  const peerMs = (boards: number, board: string) =>
    processCost(["/usr/games/sgt-mines", "--generate", `${boards}`, board]).cpuMs;
  const peer = (peerMs(PEER_BOARDS, "30x16n99") - peerMs(1, "9x9n1")) / PEER_BOARDS;
  for (const topic of TOPICS) makeExercise({ topic, seed: "warm-up" });
  return TOPICS.map((topic) => {
    const makeAll = () => {
      for (let made = 0; made < EXERCISES; made++) makeExercise({ topic, seed: `${made}` });
    };
    const ours = cpuMs(makeAll) / EXERCISES;
    return {
      work: `An exercise on ${topic}, mean CPU time of ${EXERCISES}`,
      ours: `${ours.toFixed(1)} ms`,
      baseline: `sgt-mines, a hard board, ${peer.toFixed(1)} ms`,
      ratio: (ours / peer).toFixed(1),
      target: `at most ${MAX_OF_PEER}`,
      met: ours / peer <= MAX_OF_PEER,
    };
  });
}
