import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AnalysisModel } from "../../src/app/analysis/model.js";
import { positionFromRows } from "../../src/formats/position/position.js";
import { JobSlot } from "../../src/jobs/slot.js";
import { fakeApp } from "../support/app.js";
import { positionOf } from "../support/boards.js";
import { heldJobs } from "../support/held-jobs.js";

const POSITION = positionOf(["1#", "##"], 1);

describe("a job slot", () => {
  it("lets a replaced job finish, skips those passed over, and hides its failure", async () => {
    const jobs = heldJobs();
    const slot = new JobSlot(jobs);
    const outputs = [1, 2, 3].map(() => slot.runNext("odds", POSITION));
    await jobs.fail("odds");
    expect([jobs.names, slot.isBusy]).toEqual([["odds"], true]);
    await jobs.finish("odds");
    expect((await Promise.all(outputs)).map(Boolean)).toEqual([false, false, true]);
    expect([jobs.names, slot.isBusy]).toEqual([[], false]);
  });

  it("reports the failure of a job that is wanted, and is free afterwards", async () => {
    const jobs = heldJobs();
    const slot = new JobSlot(jobs);
    await Promise.all([expect(slot.run("odds", POSITION)).rejects.toThrow("died"), jobs.fail()]);
    expect(slot.isBusy).toBe(false);
  });

  it("gives every output that is wanted and no other, in whatever order jobs end", async () => {
    const step = fc.oneof(fc.constantFrom("run", "runNext", "runBeside", "cancel"), fc.nat());
    const property = fc.asyncProperty(fc.array(step, { maxLength: 15 }), async (steps) => {
      const jobs = heldJobs();
      const slot = new JobSlot(jobs);
      const wanted = new Set();
      const outputs = [];
      for (const [id, step] of steps.entries()) {
        if (typeof step === "number") {
          if (jobs.names.length > 0) await jobs.finish(step % jobs.names.length);
          continue;
        }
        if (step !== "runBeside") wanted.clear();
        if (step === "cancel") slot.cancel();
        else {
          wanted.add(id);
          const check = (output) => expect(output !== undefined).toBe(wanted.delete(id));
          outputs.push(slot[step]("odds", POSITION).then(check));
        }
        await new Promise(setImmediate);
        expect(slot.isBusy).toBe(wanted.size > 0);
      }
      await jobs.finishAll();
      await Promise.all(outputs);
      expect([slot.isBusy, wanted.size]).toEqual([false, 0]);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

it("solves a position again when a hint is asked for after cancelling", async () => {
  const jobs = heldJobs();
  const model = new AnalysisModel(fakeApp({ jobs }));
  model.open(positionFromRows(["11#", "###"]));
  await new Promise(setImmediate);
  model.act("back");
  expect(jobs.names).toEqual([]);
  model.act("hint");
  await jobs.finishAll();
  expect(model.answer.analysis.safe).toEqual([2, 5]);
});
