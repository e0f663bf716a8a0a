import { describe, expect, it } from "vitest";
import { drill, solve } from "../../src/index.js";
import { proveSafeMove } from "../../src/solver/proofs/explain.js";
import { coveredCells, TOPICS } from "../../src/training/exercise.js";
import { makeExercise } from "../../src/training/make-exercise.js";
import { judgeAnswer } from "../../src/training/verdict.js";
import { cluesNeeded, expectSound, fitsLayout } from "./brute-force.js";

/** For each topic. `SAPER_EXERCISES=300` checks thousands. */
const COUNT = Number(process.env.SAPER_EXERCISES ?? 8);

const NEEDED = {
  full: 1,
  satisfied: 1,
  "1-3-1-corner": "many",
  "2-2-2-corner": "many",
  chain: "many",
  "mine-count": "total",
  guess: undefined,
};

describe.each(TOPICS)("exercises on %s", { timeout: COUNT * 2000 }, (topic) => {
  let made;
  const exercises = () => {
    made ??= Array.from({ length: COUNT }, (_, seed) => makeExercise({ topic, seed: `${seed}` }));
    return made;
  };

  it("are right by brute force, need their pattern, and differ", () => {
    for (const exercise of exercises()) {
      expectSound(exercise);
      expect(cluesNeeded(exercise.position)).toBe(topic in NEEDED ? NEEDED[topic] : 2);
      const hint = proveSafeMove(exercise.position)?.at(-1);
      expect(hint?.pattern ?? "guess").toBe(topic === "full" ? "satisfied" : topic);
      if (topic === "full") expect(exercise.flags).not.toEqual(expect.arrayContaining(hint.knownMined));
    }
    expect(new Set(exercises().map(({ position }) => position.clues.join())).size).toBeGreaterThan(
      0.8 * COUNT,
    );
  });

  it("accept only what is proven, and refute the rest with a layout", () => {
    for (const exercise of exercises().slice(0, COUNT / 4)) {
      const { position, safe, mined } = exercise;
      expect(judgeAnswer(exercise, { action: "guess" }).kind).toBe(
        topic === "guess" ? "right" : "overlooked",
      );
      for (const [action, right, wrong] of [
        ["open", safe, mined],
        ["flag", mined, safe],
      ]) {
        for (const cell of coveredCells(position)) {
          const { kind, mines } = judgeAnswer(exercise, { action, cell });
          expect(kind).toBe(right.includes(cell) ? "right" : wrong.includes(cell) ? "disproven" : "unproven");
          if (mines)
            expect([fitsLayout(position, mines), mines.includes(cell)]).toEqual([true, action === "open"]);
        }
      }
    }
  });
});

describe("the library's drill", () => {
  it("gives what solve proves of its rows, and the same for a seed", () => {
    const exercise = drill({ pattern: "hole", seed: "tea" });
    const { safe, mined } = solve(exercise);
    expect(exercise).toMatchObject({ pattern: "hole", grade: 3, safe, mined });
    expect(drill({ pattern: "hole", seed: "tea" })).toEqual(exercise);
    expect(drill({ pattern: "hole" })).not.toEqual(exercise);
  });

  it.each([[undefined], ["hole"], [{}], [{ pattern: "guess" }], [{ pattern: "hole", seed: 1 }]])(
    "refuses %j",
    (options) => {
      expect(() => drill(options)).toThrow(expect.objectContaining({ code: "bad-input" }));
    },
  );
});
