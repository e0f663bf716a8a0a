// The player's place and work are kept.
import { setImmediate } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { practiceOf } from "../../src/app/learn/practice-model.js";
import { BoardChooser } from "../../src/app/play/board-chooser.js";
import { playModel } from "../../src/app/play/model.js";
import { reviewOf } from "../../src/app/review/kept-review.js";
import { addressOf, parseAddress } from "../../src/app/screens.js";
import { exportLine } from "../../src/history/transfer/export.js";
import { parseSave } from "../../src/history/transfer/portable.js";
import { LESSONS } from "../../src/training/course.js";
import { fakeApp, givenBoard } from "../support/app.js";

const ROWS = [".....", ".....", "*....", "...*."];

async function play(app, kind, ...cells) {
  for (const cell of cells) {
    playModel(app).control.move(kind, cell);
    await app.games.settled();
  }
}

async function practice(app) {
  const model = practiceOf(app, app.navigation.current, () => {});
  await model.settled();
  return model;
}

async function review(app) {
  const kept = reviewOf(app, app.navigation.current);
  while (!kept.model?.story) await setImmediate();
  return kept.model;
}

async function courseGame(app) {
  app.show({ name: "lesson", id: "game-1" });
  const lesson = await practice(app);
  lesson.current.control.move("open", 27);
  await lesson.settled();
  return lesson.current.task.session;
}

describe("addresses", () => {
  it.each([
    ["#", { name: "play" }],
    ["#8x8:3,3,md6e48560c51fa30d", { name: "play", code: "8x8:3,3,md6e48560c51fa30d" }],
    ["#history=all,custom", { name: "history", query: "all,custom" }],
    ["#stats", { name: "statistics" }],
    ["#settings", { name: "settings" }],
    ["#help", { name: "help" }],
    ["#review=g1", { name: "review", game: "g1" }],
    ["#learn", { name: "learn" }],
    ["#lesson=flags", { name: "lesson", id: "flags" }],
    ["#drill=mistakes", { name: "drill", mistakes: true }],
    ["#drill=1-2-1,g1:7", { name: "drill", topic: "1-2-1", moment: { game: "g1", move: 7 } }],
    ["#drill=1-2-1,seed=a%2Cb", { name: "drill", topic: "1-2-1", seed: "a,b", isShared: true }],
    ["#pattern=reduction", { name: "pattern", pattern: "reduction" }],
    ["#position=1.3.3...c321C", { name: "analysis", link: "1.3.3...c321C" }],
  ])("reads and writes %s", (address, screen) => {
    expect(parseAddress(address)).toMatchObject(screen);
    expect(addressOf(screen)).toBe(address);
  });

  it.each(["#nowhere", "#constructor", "#chooser", "#=", "#%"])("leads from %s to the game", (address) => {
    expect(parseAddress(address)).toEqual({ name: "play" });
  });
});

describe("the course's game", () => {
  it("stands still behind a pattern and its drill, and goes on after two Backs", async () => {
    const app = fakeApp();
    const session = await courseGame(app);
    app.show({ name: "pattern", pattern: "1-1" });
    app.show({ name: "drill", topic: "1-1" });
    await practice(app);
    app.time.now += 60_000;
    app.navigation.back();
    app.navigation.back();
    expect((await practice(app)).current.task.session).toBe(session);
    expect([session.phase, session.elapsedMs]).toEqual(["playing", 0]);
  });

  it("can be played again after the last one has been skipped", async () => {
    const app = fakeApp();
    const screen = { name: "lesson", id: LESSONS.at(-1).id };
    app.show(screen);
    const lesson = await practice(app);
    lesson.current.control.move("open", 27);
    await lesson.settled();
    lesson.act("go-on");
    await lesson.settled();
    expect((await app.store.list()).games.map(({ result }) => result)).toEqual(["abandoned"]);

    app.navigation.back();
    app.show(screen);
    expect((await practice(app)).current.task.takesMoves).toBe(true);
  });

  it("stands still while its window is hidden", async () => {
    const app = fakeApp();
    const session = await courseGame(app);
    app.navigation.current.setWindowHidden(true);
    app.time.now += 60_000;
    app.navigation.current.setWindowHidden(false);
    app.time.now += 2000;
    expect([session.phase, session.elapsedMs]).toEqual(["playing", 2000]);
  });

  it("is found again by the course's own link, and is saved when the program ends", async () => {
    const app = fakeApp();
    const session = await courseGame(app);
    app.navigation.back();
    app.show({ name: "lesson" });
    expect((await practice(app)).current.task.session).toBe(session);
    await app.navigation.close();
    expect([...app.services.saved.keys()]).toEqual([session.record.summary.id]);
  });
});

it("gives a new exercise each time that a pattern is practised", async () => {
  const app = fakeApp();
  app.show({ name: "drill", topic: "1-1" });
  (await practice(app)).act("show-answer");
  app.show({ name: "pattern", pattern: "1-1" });
  app.show({ name: "drill", topic: "1-1" });
  expect((await practice(app)).current.task.isOver).toBe(false);
});

describe("a retry", () => {
  async function retried() {
    const app = fakeApp();
    app.games.start(givenBoard(ROWS, 0));
    await play(app, "open", 0, 15, 16, 10);
    playModel(app).act("review");
    const model = await review(app);
    model.seek(2);
    model.act("retry");
    await app.games.settled();
    return { app, model };
  }

  it("says that it does not count, and leaves nothing behind if no move is made", async () => {
    const { app, model } = await retried();
    expect(playModel(app).commentary.notice).toMatch(/Second tries don't count/);
    app.navigation.back();
    model.act("retry");
    await app.games.close();
    expect([app.services.saved.size, (await app.store.list()).games.length]).toEqual([0, 1]);
  });

  it("has a review of its own, behind which the first stays at its move", async () => {
    const { app, model } = await retried();
    await play(app, "open", 18);
    playModel(app).act("review");
    expect(await review(app)).not.toBe(model);
    app.navigation.back();
    app.navigation.back();
    expect([await review(app), model.playback.made]).toEqual([model, 2]);
  });
});

it("keeps question marks with a game that is set aside, and off every other", async () => {
  const app = fakeApp({ questionMarks: true });
  app.games.start(givenBoard(ROWS, 0));
  await play(app, "open", 0);
  await play(app, "flag", 17, 17);
  await app.games.switchTo(givenBoard(ROWS, 0));
  expect([...playModel(app).control.questionMarks]).toEqual([]);
  const [saved] = app.services.saved.values();
  await app.games.resume(parseSave(exportLine(saved)));
  expect([...playModel(app).control.questionMarks]).toEqual([17]);
  await play(app, "open", 10);
  expect(exportLine(app.games.session.outcome.record)).not.toContain("questionMarks");
});

it("says why a board too dense for no-guess gives way to another", () => {
  const app = fakeApp({ level: "custom", custom: { width: 10, height: 10, mines: 80 }, mode: "classic" });
  const chooser = new BoardChooser(app);
  expect(chooser.warning).toBeUndefined();
  chooser.mode.options.find(({ label }) => /no-guess/i.test(label)).choose();
  expect(chooser.warning).toMatch(/10x10.*80.*you get this board: Easy/);
  expect(playModel(app).commentary.asides).toContain(chooser.warning);
});
