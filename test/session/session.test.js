import { describe, expect, it, vi } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { parseCode } from "../../src/formats/board/code.js";
import { Session } from "../../src/session/session.js";
import { systemClock } from "../../src/session/stopwatch.js";
import { layoutOf } from "../support/boards.js";
import { click, dealtSession, fakeServices } from "../support/sessions.js";

const ROWS = [".*.*."];

async function begun(services = fakeServices()) {
  const session = dealtSession(ROWS, services);
  await click(session, "open", 0);
  return { session, ...services, services };
}

describe("the clock", () => {
  it("times a game of 1,000 s from the first opening to the last, though the system clock is changed", async () => {
    const services = fakeServices();
    const session = dealtSession(ROWS, services);
    await click(session, "flag", 1);
    services.time.now += 777;
    await click(session, "open", 0);
    services.time.now += 1_000_001;
    services.time.date -= 86_400_000;
    await click(session, "open", 2, 4);
    services.time.now += 50;
    expect(session.elapsedMs).toBe(1_000_001);
    expect(services.records[0].summary).toMatchObject({
      result: "won",
      timeMs: 1_000_001,
      startedAt: Date.UTC(2026, 0, 2),
    });
    expect(services.records[0].replay.moves.map((move) => move.timeMs)).toEqual([0, 0, 1_000_001, 1_000_001]);
  });

  it("of the system goes on steadily when the date is changed", () => {
    const before = systemClock.now();
    const date = vi.spyOn(Date, "now").mockReturnValue(0);
    const [now, today] = [systemClock.now(), systemClock.date()];
    date.mockRestore();
    expect([now >= before, today]).toEqual([true, 0]);
  });

  it("stops in a pause, which hides the board and takes no move", async () => {
    const { session, time } = await begun();
    session.askForHint(0);
    session.toggleOdds();
    await session.settled();
    expect(session.hint && session.odds).toBeDefined();
    time.now += 100;
    session.setPaused(true);
    expect([session.hint, session.odds]).toEqual([undefined, undefined]);
    time.now += 9000;
    await click(session, "open", 1);
    expect([session.elapsedMs, session.board.face(0)]).toEqual([100, "covered"]);
    session.setPaused(false);
    time.now += 5;
    expect([session.elapsedMs, session.board.face(0), session.phase]).toEqual([105, 1, "playing"]);
  });
});

describe("keeping games", () => {
  it("gives a win its place in the ranking", async () => {
    const services = fakeServices();
    const places = [];
    for (const ms of [500, 900, 100]) {
      const { session } = await begun(services);
      services.time.now += ms;
      await click(session, "open", 2, 4);
      places.push(session.outcome.standing);
    }
    expect(places).toEqual([
      { place: 1, of: 1 },
      { place: 2, of: 2 },
      { place: 1, of: 3 },
    ]);
  });

  it("lets the loss stand after lose, undo, play on, quit", async () => {
    const { session, records, findings } = await begun();
    await click(session, "open", 1);
    session.undo();
    await click(session, "open", 2);
    session.abandon();
    await session.settled();
    const [loss, retry] = records.map((record) => record.summary);
    expect(loss).toMatchObject({ result: "lost", unranked: [] });
    expect(retry).toMatchObject({ result: "abandoned", unranked: ["undo", "retry"] });
    expect(retry.id).not.toBe(loss.id);
    expect(records[0].replay.moves).toHaveLength(2);
    expect(findings.get(loss.id).lossCause).toBe("blunder");
  });

  it("stores nothing of a game in which no cell was opened", async () => {
    const services = fakeServices();
    const session = dealtSession(ROWS, services);
    await click(session, "flag", 0);
    await session.save();
    session.abandon();
    await session.settled();
    expect([services.records.length, services.saved.size]).toEqual([0, 0]);
  });

  it("resumes a saved game with its clock, and drops the save at the end", async () => {
    const { session, services, time, saved, records } = await begun();
    await click(session, "flag", 1);
    time.now += 1234;
    await session.save();
    time.now += 60_000;
    const resumed = Session.resume([...saved.values()][0], services);
    expect([resumed.elapsedMs, resumed.board.face(1)]).toEqual([1234, "flag"]);
    await click(resumed, "open", 2, 4);
    expect(records[0].summary).toMatchObject({ timeMs: 1234, unranked: [] });
    expect(saved.size).toBe(0);
  });

  it("goes on with a full disk, says so, and files the game when it is next resumed", async () => {
    const services = fakeServices();
    const full = { ...services.store, add: () => Promise.reject(new Error("the disk is full")) };
    const { session } = await begun({ ...services, store: full });
    await click(session, "open", 2, 4);
    expect([session.phase, session.saveFailure?.message]).toEqual(["won", "the disk is full"]);
    await Session.resume([...services.saved.values()][0], services).settled();
    expect([services.records[0].summary.result, services.saved.size]).toEqual(["won", 0]);
  });

  it("saves a loss before filing it, so that a kill in between cannot take it back", async () => {
    const services = fakeServices();
    const stalled = { ...services.store, add: () => new Promise(() => {}) };
    const { session } = await begun({ ...services, store: stalled });
    await session.save();
    session.click({ action: "open", cell: 1 });
    expect(Session.resume([...services.saved.values()][0], services).phase).toBe("lost");
  });

  it("files a game that the disk refused as soon as there is room", async () => {
    const services = fakeServices();
    const add = vi.fn(services.store.add).mockRejectedValueOnce(new Error("the disk is full"));
    const { session } = await begun({ ...services, store: { ...services.store, add } });
    await click(session, "open", 1);
    expect(session.saveFailure.message).toBe("the disk is full");
    session.undo();
    await session.save();
    expect([session.saveFailure, services.records[0].summary.result]).toEqual([undefined, "lost"]);
  });

  it("leaves no save behind when the game ends while one is being written", async () => {
    const services = fakeServices();
    const put = vi.fn(services.saves.put);
    put.mockImplementationOnce((game) => new Promise(setImmediate).then(() => services.saves.put(game)));
    const { session } = await begun({ ...services, saves: { ...services.saves, put } });
    const saving = session.save();
    await click(session, "open", 1);
    await saving;
    expect(services.saved.size).toBe(0);
  });

  it("keeps no retry in which no move was made", async () => {
    const { session, services, records, saved } = await begun();
    await click(session, "open", 1);
    const retry = Session.retry(session.outcome.record, 1, services);
    await retry.save();
    retry.abandon();
    await retry.settled();
    expect([records.length, saved.size]).toEqual([1, 0]);
  });

  it("gives a given board no start cell on a mine, and remembers that it was given", async () => {
    const services = fakeServices();
    const session = Session.start({ kind: "given", board: { layout: layoutOf(...ROWS) } }, services);
    await click(session, "open", 1);
    expect(parseCode(session.outcome.report.code).start).toBeUndefined();
    expect(Session.resume(session.outcome.record, services).setup.origin).toBe("given");
  });

  it("does not read the history until a game is won", async () => {
    const services = fakeServices();
    let reads = 0;
    const { session } = await begun({ ...services, store: { ...services.store, list: () => ++reads } });
    await click(session, "open", 1);
    expect([session.phase, reads]).toEqual(["lost", 0]);
  });
});

describe("leaving the ranking", () => {
  it.each([
    ["hint", (session) => session.askForHint(0)],
    ["hint", (session) => session.toggleOdds()],
    ["undo", (session) => session.undo()],
  ])("is told for a %s", async (reason, act) => {
    const { session, records, saved } = await begun();
    await click(session, "flag", 1);
    act(session);
    expect([...saved.values()][0].summary.unranked).toEqual([reason]);
    expect(session.notice).toEqual({ kind: "unranked", reason });
    await click(session, "open", 2, 4);
    expect(records[0].summary.unranked).toEqual([reason]);
    expect(session.outcome.standing).toBeUndefined();
  });

  it("does not follow from help that gave nothing", async () => {
    const session = dealtSession(ROWS, fakeServices());
    session.askForHint(0);
    await click(session, "open", 0);
    session.undo();
    expect([session.notice.kind, session.setup.unranked]).toEqual(["nothing-to-undo", []]);
  });

  it("follows from a second try at the daily board, which opens at its start wherever one clicks", async () => {
    const services = fakeServices();
    const reasons = [];
    for (const cell of [0, 63]) {
      const session = Session.start({ kind: "daily", level: "easy", date: "2026-01-02" }, services);
      await click(session, "open", cell);
      expect(session.board.face(session.setup.start)).toBe(0);
      reasons.push(session.setup.unranked);
    }
    expect(reasons).toEqual([[], ["daily-again"]]);
  });

  it("follows from a retry, which starts just before the chosen move", async () => {
    const { session, services } = await begun();
    await click(session, "open", 2, 3);
    const retry = Session.retry(session.outcome.record, 2, services);
    expect([retry.phase, retry.board.face(2), retry.setup.unranked]).toEqual(["playing", 2, ["retry"]]);
  });
});

describe("dealing", () => {
  it("loses no click made while it lasts, and counts their time", async () => {
    const services = fakeServices();
    const session = dealtSession(ROWS, services);
    session.click({ action: "open", cell: 0 });
    services.time.now += 3000;
    await click(session, "open", 2, 4);
    expect([session.phase, session.elapsedMs]).toEqual(["won", 3000]);
  });

  it("stops when the player looks away, and spends no try at the daily board", async () => {
    const services = fakeServices();
    const session = Session.start({ kind: "daily", level: "easy", date: "2026-01-02" }, services);
    session.click({ action: "open", cell: 0 });
    await session.suspend();
    await session.settled();
    expect([session.phase, await services.claimDaily("2026-01-02", "easy")]).toEqual(["ready", true]);
  });

  it("can be cancelled", async () => {
    const session = Session.start({ kind: "dealt", spec: LEVELS.hard, mode: "no-guess" }, fakeServices());
    session.click({ action: "open", cell: 0 });
    expect(session.phase).toBe("dealing");
    session.cancel();
    await session.settled();
    expect(session.phase).toBe("ready");
  });
});

it("keeps the odds up to date as cells open", async () => {
  const { session } = await begun();
  session.toggleOdds();
  await session.settled();
  expect(session.odds.chances[3]).toBeCloseTo(1 / 3, 12);
  await click(session, "open", 2);
  expect([...session.odds.chances.slice(3)]).toEqual([1, 0]);
});
