import { expect, it } from "vitest";
import { PuzzleModel } from "../../src/app/friends/puzzle.js";
import { exercisesFor } from "../../src/app/learn/exercises.js";
import { parseAddress } from "../../src/app/screens.js";
import { neighbours } from "../../src/board/size.js";
import { positionArgument } from "../../src/formats/position/link.js";
import { positionFromRows } from "../../src/formats/position/position.js";
import { inlineJobs } from "../../src/jobs/inline.js";
import { JobSlot } from "../../src/jobs/slot.js";
import { ANSWERS } from "../../src/training/log.js";
import { makePuzzle } from "../../src/training/puzzle.js";
import { judgeAnswer } from "../../src/training/verdict.js";
import { fakeApp } from "../support/app.js";
import { memoryStore } from "../support/memory-store.js";

async function puzzleOf(rows, mines) {
  const app = fakeApp();
  const model = new PuzzleModel(app, positionArgument(positionFromRows(rows, mines)), () => {});
  await model.ready();
  return { app, model };
}

it("can be tried again after a wrong answer, and is kept out of the player's drills", async () => {
  const { app, model } = await puzzleOf(["###", "121"]);
  expect(model.showsMinesLeft).toBe(false);
  model.current.task.click({ action: "open", cell: 0 });
  expect(model.commentary.verdict.tone).toBe("bad");
  model.act("go-on");
  model.current.task.click({ action: "open", cell: 1 });
  expect(model.commentary.verdict.tone).toBe("good");
  await model.settled();
  expect((await app.store.all(ANSWERS)).size).toBe(0);
});

it("has a guess for its answer where nothing is safe, whatever was flagged", async () => {
  const { model } = await puzzleOf(["F#", "11"], 1);
  expect(model.current.task.board.face(0)).toBe("covered");
  model.act("must-guess");
  expect(model.commentary.verdict.tone).toBe("good");
});

it.each([
  [["#3", "11"], /impossible|cannot/i],
  [["F1", "11"], /no cell left/],
])("says why %j is none", async (rows, why) => {
  expect((await puzzleOf(rows)).model.commentary.notice).toMatch(why);
});

it("refuses part of a board, whose cells beyond the cut nobody has seen", () => {
  const part = { ...positionFromRows(["###", "121"]), cutOff: ["left"] };
  expect(() => makePuzzle(part)).toThrow(/only part of a board/);
});

it.each([undefined, 60])(
  "refutes a guess on a large board with the total %s by a layout that fits",
  (mines) => {
    const puzzle = makePuzzle(positionFromRows([...Array(7).fill("#".repeat(60)), "#1".repeat(30)], mines));
    const { position } = puzzle;
    const verdict = judgeAnswer(puzzle, { action: "open", cell: 6 * 60 + 30 });
    expect(verdict.mines).toContain(6 * 60 + 30);
    if (mines) expect(verdict.mines).toHaveLength(mines);
    for (const [cell, clue] of position.clues.entries()) {
      if (clue > 0)
        expect(neighbours(position, cell).filter((near) => verdict.mines.includes(near))).toHaveLength(clue);
    }
  },
);

it("a shared drill is the same for a practised player and for a new one", async () => {
  const practised = memoryStore();
  const answers = ["satisfied", "full", "1-1", "1-2"].map((topic, at) => [
    `a${at}`,
    { at, topic, isRight: false, timeMs: 1 },
  ]);
  await practised.put(ANSWERS, answers);
  const firstTwo = async (store) => {
    const exercises = exercisesFor({ isShared: true }, "class", {
      store,
      jobs: new JobSlot(inlineJobs),
      now: 1e12,
    });
    return [await exercises.next(), await exercises.next()];
  };
  expect(await firstTwo(practised)).toEqual(await firstTwo(memoryStore()));
});

it.each([
  ["#puzzle=1.3.2.2..c121", { name: "puzzle", link: "1.3.2.2..c121" }],
  ["#drill=1-2-1,seed=class%205b", { name: "drill", topic: "1-2-1", seed: "class 5b", isShared: true }],
  ["#rush=tea", { name: "rush", seed: "tea" }],
  ["#game%3D1.abc", { name: "challenge", link: "1.abc" }],
])("the pinned address %s leads where it always has", (address, screen) => {
  expect(parseAddress(address)).toMatchObject(screen);
});
