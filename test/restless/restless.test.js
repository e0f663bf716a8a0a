import fc from "fast-check";
import { expect, it } from "vitest";
import { LESSONS } from "../../src/training/course.js";
import { RestlessPlayer } from "./player.js";
import { FRIENDS_GAME } from "./screens.js";

/** `SAPER_RESTLESS=20` plays twenty times as long, on other sequences. */
const EFFORT = Number(process.env.SAPER_RESTLESS ?? 1);
const WEIGHTS = { act: 10, finishJob: 3, failJob: 2, wait: 4, open: 3, back: 2, browse: 1, reload: 1 };

const kinds = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));
const turn = fc.record({
  kind: fc.noBias(fc.constantFrom(...kinds)),
  number: fc.noBias(fc.nat(999)),
  detail: fc.noBias(fc.nat(999)),
});
const turns = (most) => fc.array(turn, { maxLength: most, size: "max" });

it(
  "loses no game, finds each screen as it was left, and meets no dead screen",
  async () => {
    const screensSeen = new Set();
    const property = fc.asyncProperty(turns(120), async (sequence) => {
      const player = new RestlessPlayer();
      for (const each of sequence) {
        await player.take(each);
        screensSeen.add(player.visit.screen.name);
      }
      await player.wait();
    });
    await fc.assert(property, { seed: EFFORT, numRuns: 25 * EFFORT });
    expect([...screensSeen]).toEqual(
      expect.arrayContaining(["play", "learn", "lesson", "drill", "review", "analysis"]),
    );
  },
  60_000 * EFFORT,
);

const WITH_JOBS = [
  { name: "drill", topic: "1-1" },
  { name: "drill" },
  { name: "puzzle", link: "1.3.3.2..c121C" },
  { name: "rush", seed: "tea" },
  { name: "analysis", link: "1.3.3.2..c121C" },
  { name: "review", game: FRIENDS_GAME },
];

it.each(WITH_JOBS.map((screen) => [screen.name, screen]))(
  "finds %s of use again after its first jobs have failed",
  async (_, screen) => {
    const player = new RestlessPlayer();
    player.app.show(screen);
    await player.arrive();
    await player.failJob(0);
    expect(player.hasJobFailed).toBe(true);
    await player.failJob(0);
    await player.wait();
  },
);

it("finishes a lesson whose exercise could not be made at first", async () => {
  const player = new RestlessPlayer();
  player.app.show({ name: "lesson", id: LESSONS.find(({ exercises }) => exercises?.length > 0).id });
  await player.arrive();
  await player.failJob(0);
  expect(player.hasJobFailed).toBe(true);
  await player.finishLesson();
});

it.each(LESSONS.map(({ id }, at) => [id, at]))(
  "can finish the lesson %s without Skip, whatever was done in it",
  async (id, at) => {
    const property = fc.asyncProperty(turns(25), async (sequence) => {
      const player = new RestlessPlayer();
      player.app.show({ name: "lesson", id });
      for (const each of sequence) await player.take(each);
      player.app.show({ name: "lesson", id });
      await player.finishLesson();
    });
    await fc.assert(property, { seed: EFFORT * 100 + at, numRuns: EFFORT });
  },
  60_000 * EFFORT,
);
