import { describe, expect, it } from "vitest";
import { playBack } from "../../src/game/replay.js";
import { Session } from "../../src/session/session.js";
import { layoutOf } from "../support/boards.js";
import { heldJobs } from "../support/held-jobs.js";
import { click, fakeServices } from "../support/sessions.js";
import { playUmpired } from "./umpire.js";

/** A saved fair game in which the first cell, a 1 in the corner, leaves only guesses. */
function resumed(services) {
  const layout = layoutOf(".*..", "....", "..**");
  const { width, height, mines } = layout;
  const summary = { id: "a", startedAt: 0, width, height, mines, mode: "fair", timeMs: 0, unranked: [] };
  const moves = [{ action: "open", cell: 0, timeMs: 0 }];
  return Session.resume({ summary, replay: { layout, moves } }, services);
}

describe("a fair game in a session", () => {
  it("is the library's game, even when every click is made before the first is settled", async () => {
    const spec = { width: 9, height: 9, mines: 18 };
    for (const seed of ["a", "b", "c", "d", "e"]) {
      const { game } = playUmpired(spec, seed, 0.02);
      const services = fakeServices();
      const session = Session.start({ kind: "dealt", spec, mode: "fair", seed }, services);
      for (const { action, cell } of game.toJSON().moves) {
        session.click({ action, cell: (cell[0] - 1) * 9 + cell[1] - 1 });
      }
      await session.settled();
      const [{ summary, replay }] = services.records;
      expect([summary.mode, summary.result, playBack(replay).status]).toEqual([
        "fair",
        game.status,
        game.status,
      ]);
      expect(session.outcome.report.code).toBe(game.code);
    }
  });

  it("stays fair when it is resumed, undone and retried", async () => {
    const services = fakeServices();
    const session = resumed(services);
    await click(session, "open", 1);
    expect(session.board.face(1)).toBeTypeOf("number");
    const retry = Session.retry(session.record, 1, services);
    session.undo();
    const mine = session.record.replay.layout.mined.indexOf(1);
    for (const each of [session, retry]) {
      await click(each, "open", mine);
      expect([each.board.face(0), typeof each.board.face(mine)]).toEqual([1, "number"]);
    }
  });

  it("keeps each waiting click's own time", async () => {
    const jobs = heldJobs();
    const services = fakeServices({ jobs });
    const session = resumed(services);
    session.click({ action: "open", cell: 1 });
    services.time.now += 30;
    session.click({ action: "flag", cell: 11 });
    services.time.now += 500;
    await jobs.finishAll();
    expect(session.record.replay.moves.map(({ timeMs }) => timeMs)).toEqual([0, 0, 30]);
  });

  it.each([
    ["is undone", (session) => session.undo()],
    ["fails", (_, jobs) => jobs.fail()],
  ])("goes on, still ranked, if a click that is waiting %s", async (_, interrupt) => {
    const jobs = heldJobs();
    const session = resumed(fakeServices({ jobs }));
    session.click({ action: "open", cell: 1 });
    await interrupt(session, jobs);
    session.click({ action: "open", cell: 4 });
    await jobs.finishAll();
    expect(session.record.replay.moves.map(({ cell }) => cell)).toEqual([0, 4]);
    expect([session.phase, session.setup.unranked]).toEqual(["playing", []]);
  });
});
