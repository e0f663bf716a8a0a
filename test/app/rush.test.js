import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { describe, expect, it, vi } from "vitest";
import { RushModel } from "../../src/app/rush/model.js";
import { randomFrom } from "../../src/generator/seed.js";
import { inlineJobs } from "../../src/jobs/inline.js";
import { GRADES } from "../../src/solver/proofs/proof.js";
import { ANSWERS } from "../../src/training/log.js";
import { rushExercise } from "../../src/training/rush/exercises.js";
import { RUSH_ANSWERS } from "../../src/training/rush/runs.js";
import { fakeApp } from "../support/app.js";
import { heldJobs } from "../support/held-jobs.js";
import { expectSound } from "../training/brute-force.js";

const DAY_MS = 86_400_000;
const TODAY = "2026-01-02";

const made = new Map();

function exerciseAt(index) {
  if (!made.has(index)) made.set(index, rushExercise({ seed: "tea", index }));
  return made.get(index);
}

/** Every seed gets the same 32 boards over and over, so that each exercise is made only once for all these tests. */
const jobs = {
  run: (name, input) =>
    name === "rushExercise"
      ? { result: Promise.resolve(exerciseAt(input.index % 32)), cancel() {} }
      : inlineJobs.run(name, input),
};

function wait({ time }, ms) {
  time.now += ms;
  time.date += ms;
}

async function open(app, seed) {
  const model = new RushModel(app, seed);
  await model.settled();
  return model;
}

async function tap(model, cell) {
  model.control.move("open", cell);
  await model.settled();
}

/** The covered cells without a flag. */
const choicesOn = (board) => [...Array(42).keys()].filter((cell) => board.face(cell) === "covered");

/** Each letter is an answer a second after the last: `r` is right, `w` wrong, and `s` right but half a minute later. */
async function answer(app, model, letters) {
  for (const letter of letters) {
    const { board, exercise } = model.attempt;
    wait(app, letter === "s" ? 30_000 : 1000);
    await tap(
      model,
      choicesOn(board).find((cell) => exercise.safe.includes(cell) === (letter !== "w")),
    );
  }
}

/** A whole run, up to a moment after its time is up. */
async function playRun(app, seed, letters) {
  const model = await open(app, seed);
  await answer(app, model, letters);
  wait(app, model.attempt.leftMs + 1000);
  return model;
}

describe("the exercises of a Rush", () => {
  const run = Array.from({ length: 32 }, (_, index) => exerciseAt(index));

  it("are sound, have one size and a safe cell, and rise from grade 1 to grade 4 by the thirtieth", () => {
    for (const exercise of run) {
      expectSound(exercise);
      expect([exercise.position.width, exercise.position.height, exercise.find]).toEqual([7, 6, "safe"]);
      expect(exercise.safe.length).toBeGreaterThan(0);
    }
    expect(run.map(({ topic }) => GRADES[topic]).join("")).toMatch(/^1+2+3+4{3,}$/);
  });

  it("stay the same for a seed, since links and today's Rush rely on that", () => {
    const boards = run.map(({ position }) => position.clues.join()).join();
    expect(createHash("sha256").update(boards).digest("hex").slice(0, 12)).toBe("7644723743ba");
  });
});

describe("a Rush", () => {
  it("starts its clock at the first answer, takes ten seconds for a miss, and adds time for five in a row", async () => {
    const app = fakeApp({ jobs });
    const model = await open(app);
    wait(app, 600_000);
    expect([model.phase, model.gauges.clock]).toEqual(["ready", "3:00"]);
    await answer(app, model, "rw");
    expect([model.gauges.clock, model.feedback.change]).toEqual(["2:49", "-10 s"]);
    await answer(app, model, "rrrrr");
    expect(model.gauges).toMatchObject({ score: 6, clock: "2:47", inARow: 5 });
    wait(app, 167_000);
    await answer(app, model, "r");
    expect([model.phase, model.result.score]).toEqual(["over", 6]);
    expect((await app.store.all(ANSWERS)).size).toBe(0);
  });

  it("says what the steps to a bonus are for, and drops them once a minute has been won", async () => {
    const app = fakeApp({ jobs });
    const model = await open(app);
    const shown = () => [model.gauges.steps.map(Number).join(""), model.gauges.stepsLabel];
    expect(shown()).toEqual(["00000", "+3 s for 5 in a row"]);
    await answer(app, model, "r".repeat(7));
    expect(shown()).toEqual(["11000", "7 in a row"]);
    await answer(app, model, `w${"r".repeat(65)}`);
    expect(shown()).toEqual(["", "65 in a row"]);
    expect(model.attempt.tally.endsAtMs).toBe(180_000 - 10_000 + 60_000);
  });

  it("makes no more boards once it is left", async () => {
    const held = heldJobs();
    const model = new RushModel(fakeApp({ jobs: held }), "tea");
    await vi.waitUntil(() => held.names.length > 0);
    await model.onClosed();
    expect(held.names).toEqual([]);
  });

  it("gives a bot that taps at random a small part of what a slow, careful player gets", async () => {
    const scores = [];
    for (let run = 0; run < 20; run++) {
      const app = fakeApp({ jobs });
      const model = await open(app);
      const random = randomFrom(`bot ${run}`);
      while (model.phase !== "over") {
        wait(app, 100);
        await tap(model, uniformInt(random, 0, 41));
      }
      scores.push(model.result.score);
    }
    // A player who takes six seconds over every board gets more than 30.
    expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeLessThan(5);
    expect(Math.max(...scores)).toBeLessThan(12);
  });

  it("never takes a double tap, or a key that is held down, for an answer to the next board", async () => {
    const app = fakeApp({ jobs });
    const model = await open(app);
    const isOnBoth = (cell) => exerciseAt(model.attempt.index + 1).position.clues[cell] < 0;
    const isFree = (cell) => isOnBoth(cell) && !exerciseAt(model.attempt.index + 1).flags.includes(cell);
    let tried = 0;
    while (tried < 2) {
      const cell = choicesOn(model.attempt.board).find(isFree);
      if (cell === undefined) {
        await answer(app, model, "r");
        continue;
      }
      const before = model.attempt.index;
      const byKey = tried++ === 1;
      const press = () => (byKey ? model.key("space", "open", 6) : model.control.move("open", cell));
      model.control.cursor = cell;
      for (const gapMs of [1000, byKey ? 660 : 300, 300, 300, 300]) {
        wait(app, gapMs);
        press();
        await model.settled();
      }
      expect(model.attempt.index).toBe(before + 1);
      wait(app, 800);
      press();
      await model.settled();
      expect(model.attempt.index).toBe(before + 2);
    }
  });

  it("goes on after a reload or a kill, and gains no time by that, by sleep or by a clock set back", async () => {
    const app = fakeApp({ jobs });
    await answer(app, await open(app), "rrw");
    wait(app, 20_000);
    app.time.now = 0;
    const model = await open(app);
    expect([model.attempt.index, model.gauges.score, model.gauges.clock]).toEqual([3, 2, "2:28"]);
    app.time.date += 8000;
    expect(model.gauges.clock).toBe("2:20");
    app.time.now += 10_000;
    app.time.date -= 3_600_000;
    expect(model.gauges.clock).toBe("2:18");
    const afterwards = await open(app);
    expect([afterwards.phase, afterwards.act("last-rush"), afterwards.phase]).toEqual([
      "ready",
      true,
      "over",
    ]);
  });

  it("goes on after a reload while the store is out of reach", async () => {
    const app = fakeApp({ jobs });
    const model = await open(app);
    await answer(app, model, "rrw");
    vi.spyOn(app.store, "all").mockRejectedValue(new Error("the server has stopped"));
    const reloaded = new RushModel(app, undefined, JSON.parse(JSON.stringify(model.snapshot)));
    await reloaded.settled();
    expect(reloaded.phase).toBe("running");
    expect(reloaded.attempt.run).toEqual(model.attempt.run);
  });

  it("takes up the answers that were given in another tab", async () => {
    const app = fakeApp({ jobs });
    const first = await open(app);
    await answer(app, first, "r");
    await answer(app, await open(app), "wr");
    first.onWindowHidden(false);
    await first.settled();
    expect(first.attempt.run.answers.map(({ isRight }) => isRight)).toEqual([true, false, true]);
  });

  it("stays over once the player has ended it, and takes no press in the moment after time is up", async () => {
    const app = fakeApp({ jobs });
    const model = await open(app);
    await answer(app, model, "rr");
    model.act("end-rush");
    await model.settled();
    expect([model.result.heading, model.result.score, (await open(app)).phase]).toEqual([
      "Rush ended",
      2,
      "ready",
    ]);

    model.act("new");
    await model.settled();
    await answer(app, model, "r");
    wait(app, 180_100);
    model.key("enter", "open", 6);
    expect(model.phase).toBe("over");
    wait(app, 1000);
    model.key("enter", "open", 6);
    expect(model.phase).toBe("ready");
  });

  it("keeps bests for the day, the week and all time, from fresh runs and the first try at today's", async () => {
    const app = fakeApp({ jobs });
    const standing = async (seed, letters) => (await playRun(app, seed, letters)).result.standing;
    const bests = async () => (await open(app)).bests.map(({ value }) => value);
    expect(await standing(undefined, "rr")).toContain("first score");
    expect(await standing("tea", "rrrrrr")).toContain("doesn't count");
    expect(await standing(TODAY, "rrrr")).toBe("A new personal best!");
    expect(await standing(TODAY, "rrrrrr")).toContain("Only your first try");
    // Tomorrow's Rush, seen early, is no first try tomorrow.
    await standing("2026-01-03", "r");
    wait(app, DAY_MS);
    expect(await standing("2026-01-03", "rrrrrr")).toContain("Only your first try");
    expect(await standing(undefined, "r")).toBe("4 more would have beaten your best of 4.");
    expect(await standing(undefined, "rr")).toBe("Your best today!");
    expect(await bests()).toEqual(["2", "4", "4"]);
    wait(app, 2 * DAY_MS);
    expect(await bests()).toEqual(["-", "-", "4"]);
  });

  it("tells of each answer, and celebrates a new best once", async () => {
    const app = fakeApp({ jobs });
    (await playRun(app, undefined, "r")).celebrate();
    const told = [];
    app.happenings.listen(({ kind }) => told.push(kind));
    const model = await playRun(app, undefined, "rwr");
    model.celebrate();
    await model.loadLook(0);
    model.celebrate();
    expect(told).toEqual(["right", "wrong", "right", "won", "best"]);
  });

  it("shows each missed or slow board with its reason, and leads to the drill that is most needed", async () => {
    const app = fakeApp({ jobs });
    const model = await playRun(app, "tea", "rwrrrsr");
    expect(model.result.stumbles.map(({ index, detail }) => [index, detail])).toEqual([
      [1, "missed"],
      [5, "slow, 30.0 s"],
      [7, "no answer"],
    ]);
    const step = async (action) => {
      expect(model.act(action)).toBe(true);
      await model.settled();
    };
    await step("show-stumbles");
    expect(model.look.task.board.face(model.result.stumbles[0].cell)).toBe("exploded");
    await step("go-on");
    expect(model.look.task.exercise).toBe(exerciseAt(5));
    expect(model.look.task.picture.caption.marks.size).toBeGreaterThan(0);
    await step("go-on");
    await step("close-stumble");
    await step("practise");
    expect(app.shown).toEqual([{ name: "drill", topic: exerciseAt(7).topic }]);
  });

  it("says when an answer cannot be stored, stores it with the next, and reports a damaged record", async () => {
    const app = fakeApp({ jobs });
    await app.store.backend.append("rush", 1, [["a.0", "not a time"]]);
    const model = await open(app);
    expect(model.problems).toEqual([expect.stringContaining("skipped 1 line")]);
    app.store.put = () => Promise.reject(new Error("the disk is full."));
    await answer(app, model, "r");
    expect(model.failure).toBe("Could not save this Rush: the disk is full.");
    delete app.store.put;
    await answer(app, model, "r");
    expect([model.failure, (await app.store.all(RUSH_ANSWERS)).size]).toEqual([undefined, 2]);
  });
});
