// A link to a Rush or a drill holds only a seed. People keep their links, and a class may use several
// releases at once, so these seeds must give these exercises in every later release.
import { expect, it } from "vitest";
import { exercisesFor } from "../../src/app/learn/exercises.js";
import { parseAddress } from "../../src/app/screens.js";
import { positionArgument } from "../../src/formats/position/link.js";
import { inlineJobs } from "../../src/jobs/inline.js";
import { JobSlot } from "../../src/jobs/slot.js";
import { rushExercise } from "../../src/training/rush/exercises.js";
import { memoryStore } from "../support/memory-store.js";

it("#rush=tea gives the pinned exercises, at each step of its difficulty", () => {
  const { seed } = parseAddress("#rush=tea");
  const exercises = [0, 4, 15, 29].map((index) => positionArgument(rushExercise({ seed, index })));
  expect(exercises).toEqual([
    "1.7.6.6..a1A1c91A1c11A1cC2cA113cA19d",
    "1.7.6.9..i113d2A2d2A2d113i",
    "1.7.6.7..k2c239211a9211Ba32Da91D",
    "1.7.6.11..h211d2A1d223q",
  ]);
});

async function firstExercises(address) {
  const screen = parseAddress(address);
  const sources = { store: memoryStore(), jobs: new JobSlot(inlineJobs), now: 1e12 };
  const found = [];
  for await (const exercise of exercisesFor(screen, screen.seed, sources)) {
    found.push(positionArgument(exercise));
    if (found.length === 3) return found;
  }
}

it("a seeded drill on one pattern gives the pinned exercises", async () => {
  expect(await firstExercises("#drill=1-2-1,seed=class%205b")).toEqual([
    "1.6.7.8..a291Bb21Bb1Cb2Cb1A11b2129b9129",
    "1.7.6.8..91B19111B111E111212139n",
    "1.6.7.8..D1aD2a111A1a292A2a292A1a22213a91192a",
  ]);
});

it("a seeded mixed drill gives the pinned exercises", async () => {
  expect(await firstExercises("#drill=seed=class%205b")).toEqual([
    "1.7.6.9..E11C12391122993u",
    "1.6.7.8..zf3c112c",
    "1.7.6.10..g12eA1e11s",
  ]);
});
