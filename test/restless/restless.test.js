import fc from "fast-check";
import { expect, it } from "vitest";
import { LESSONS } from "../../src/training/course.js";
import { RestlessPlayer } from "./player.js";

/** `SAPER_RESTLESS=20` plays twenty times as long, on other sequences. */
const EFFORT = Number(process.env.SAPER_RESTLESS ?? 1);
const WEIGHTS = { act: 10, finishJob: 3, wait: 4, open: 3, back: 2, browse: 1, reload: 1 };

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
      expect.arrayContaining(["play", "lesson", "drill", "review", "analysis"]),
    );
  },
  60_000 * EFFORT,
);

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
