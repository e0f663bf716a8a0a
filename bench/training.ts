import { TOPICS } from "../src/training/exercise.js";
import { makeExercise } from "../src/training/make-exercise.js";
import { rushExercise } from "../src/training/rush/exercises.js";
import { EXERCISES_AHEAD } from "../src/training/rush/rules.js";
import { cpuMs, processCost, type Row } from "./measure.js";

const EXERCISES = 100;
const PEER_BOARDS = 500;
const MAX_OF_PEER = 10;
const RUSH_RUNS = 10;
const RUSH_EXERCISES = 60;
const ANSWER_MS = 500;

export async function run(): Promise<Row[]> {
  const peerMs = (boards: number, board: string) =>
    processCost(["/usr/games/sgt-mines", "--generate", `${boards}`, board]).cpuMs;
  const peer = (peerMs(PEER_BOARDS, "30x16n99") - peerMs(1, "9x9n1")) / PEER_BOARDS;
  for (const topic of TOPICS) makeExercise({ topic, seed: "warm-up" });
  const topics = TOPICS.map((topic) => {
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
  return [...topics, rushRow()];
}

/** Whether Rush's exercises, made one after another from the moment that its screen opens, are ever late. */
function rushRow(): Row {
  let totalMs = 0;
  let slowestMs = 0;
  let late = 0;
  for (let run = 0; run < RUSH_RUNS; run++) {
    /** When each exercise comes on show, counted from the opening of the screen. */
    const shownAt: number[] = [];
    let madeAt = 0;
    for (let index = 0; index < RUSH_EXERCISES; index++) {
      const costMs = cpuMs(() => rushExercise({ seed: `${run}`, index }));
      // The making of an exercise does not start until the player is near it.
      madeAt = Math.max(madeAt, shownAt[index - EXERCISES_AHEAD] ?? 0) + costMs;
      const wantedAt = index === 0 ? madeAt : shownAt[index - 1] + ANSWER_MS;
      shownAt.push(Math.max(madeAt, wantedAt));
      if (madeAt > wantedAt) late++;
      totalMs += costMs;
      slowestMs = Math.max(slowestMs, costMs);
    }
  }
  const count = RUSH_RUNS * RUSH_EXERCISES;
  return {
    work: `An exercise of Rush, mean CPU time of the first ${RUSH_EXERCISES} of ${RUSH_RUNS} runs`,
    ours: `${(totalMs / count).toFixed(1)} ms; the slowest ${slowestMs.toFixed(0)} ms; ${late} of ${count} late`,
    baseline: `a player who answers every ${ANSWER_MS} ms`,
    ratio: (totalMs / count / ANSWER_MS).toFixed(2),
    target: "none late",
    met: late === 0,
  };
}
