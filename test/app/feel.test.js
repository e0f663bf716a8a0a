import { describe, expect, test } from "vitest";
import { actionFor } from "../../src/app/actions.js";
import { isFinishedNumber } from "../../src/app/board/dimming.js";
import { arrivalTimes } from "../../src/app/board/wave.js";
import { BoardChooser } from "../../src/app/play/board-chooser.js";
import { DENSITY_NAMES, fillingBoard } from "../../src/app/play/filling-board.js";
import { playModel } from "../../src/app/play/model.js";
import { LEVELS } from "../../src/board/levels.js";
import { MODES } from "../../src/board/modes.js";
import { checkBoard } from "../../src/generator/limits.js";
import { fakeApp, givenBoard } from "../support/app.js";

/** Opening 0 leaves cell 10 and the last row covered. */
const ROWS = [".....", ".....", "*....", "...*."];
const HERE = { x: 100, y: 100, reach: 16 };

async function begin(options) {
  const app = fakeApp(options);
  const told = [];
  app.happenings.listen((happening) => told.push(happening));
  app.newGame(givenBoard(ROWS, 0));
  await move(app, "open", 0);
  return { app, told, control: playModel(app).control };
}

async function move(app, kind, ...cells) {
  for (const cell of cells) playModel(app).control.move(kind, cell);
  await app.games.settled();
}

const space = (app) => playModel(app).key("space", actionFor(app.keys, "space"), 4);
const phaseOf = (app) => app.games.session.phase;

function middleClick(app, cell) {
  for (const event of ["middle-down", "middle-up"]) playModel(app).control.button(event, cell, HERE);
}

describe("what happens is told once", () => {
  test("each move that changes something, with the cells that it opened", async () => {
    const { app, told } = await begin();
    await move(app, "open", 1, 11);
    await move(app, "flag", 15, 15, 10);
    await move(app, "open", 11, 19);
    expect(told.map(({ kind, cell, opened }) => [kind, cell, opened?.length])).toEqual([
      ["opened", 0, 14],
      ["flagged", 15, undefined],
      ["unflagged", 15, undefined],
      ["flagged", 10, undefined],
      ["chorded", 11, 3],
      ["won", 19, 1],
    ]);
  });

  test("a loss starts from the mine that was hit, and is not told again when the result is reopened", async () => {
    const { app, told } = await begin();
    await move(app, "flag", 15);
    await move(app, "open", 11);
    expect(told.at(-1)).toMatchObject({ kind: "lost", cell: 10 });
    const count = told.length;
    await app.games.resume(app.games.session.record, { isStored: true });
    playModel(app);
    await app.games.settled();
    expect(told).toHaveLength(count);
  });

  test("a personal best follows its win, and a slower win has none", async () => {
    const app = fakeApp();
    const results = [];
    app.happenings.listen(({ kind }) => (kind === "won" || kind === "best") && results.push(kind));
    for (const [name, timeMs] of [
      ["first", 9000],
      ["slower", 12_000],
      ["faster", 7000],
    ]) {
      app.newGame({ kind: "dealt", spec: LEVELS.easy, mode: "modern" });
      await move(app, "open", 27);
      app.time.now += timeMs;
      const { mined } = app.games.session.record.replay.layout;
      results.push(name);
      await move(app, "open", ...[...mined.keys()].filter((cell) => !mined[cell]));
    }
    expect(results).toEqual(["first", "won", "best", "slower", "won", "faster", "won", "best"]);
  });
});

describe("after a result", () => {
  test.each([
    ["Space", space],
    ["the middle button", (app) => middleClick(app, 0)],
  ])("%s restarts at once, and its second press makes no move", async (_, restart) => {
    const { app, control } = await begin();
    for (const event of ["left-down", "left-up"]) control.button(event, 18, HERE);
    expect(phaseOf(app)).toBe("lost");
    restart(app);
    restart(app);
    await app.games.settled();
    expect(phaseOf(app)).toBe("ready");
  });

  test("Space that lost the game does not sweep the result away, however long it is held", async () => {
    const { app, control } = await begin();
    control.cursor = 18;
    for (let repeats = 0; repeats < 40; repeats++) {
      space(app);
      app.time.now += 33;
    }
    expect(phaseOf(app)).toBe("lost");
    app.time.now += 500;
    space(app);
    expect(phaseOf(app)).toBe("ready");
  });

  test("nor does the next chord of a run by the middle button", async () => {
    const { app } = await begin();
    await move(app, "flag", 15);
    const phases = [0, 200, 400].map((waitMs) => {
      app.time.now += waitMs;
      middleClick(app, 11);
      return phaseOf(app);
    });
    expect(phases).toEqual(["lost", "lost", "ready"]);
  });
});

test("a number is dimmed by the player's flags alone, right or wrong", async () => {
  const { app } = await begin({ dimNumbers: true });
  const dimmed = () => {
    const { board, dimsNumbers } = playModel(app).picture;
    return dimsNumbers && [5, 6, 11, 12, 13, 14].filter((cell) => isFinishedNumber(board, cell));
  };
  expect(dimmed()).toEqual([]);
  await move(app, "flag", 10, 18);
  expect(dimmed()).toEqual([5, 6]);
  await move(app, "flag", 19);
  expect(dimmed()).toEqual([5, 6]);
  await move(app, "flag", 19);
  await move(app, "open", 19);
  expect(dimmed()).toEqual([5, 6, 14]);
});

test("a wave reaches cells in order of distance, and is no slower than its longest time", () => {
  const pace = { msPerCell: 10, longestMs: 100 };
  const size = { width: 50, height: 50 };
  expect([...arrivalTimes(size, 0, [0, 3, 4 * 50 + 3], pace).values()]).toEqual([0, 30, 50]);
  expect([...arrivalTimes(size, 0, [10, 40], pace).values()]).toEqual([25, 100]);
});

test("a board that fills a screen has cells of 36 pixels or more, and can be dealt in every mode", () => {
  for (let across = 220; across <= 1300; across += 53) {
    for (let down = 180; down <= 1100; down += 47) {
      for (const density of DENSITY_NAMES) {
        const spec = fillingBoard({ across, down }, density);
        expect(Math.min(across / spec.width, down / spec.height)).toBeGreaterThanOrEqual(36);
        expect(Math.max(across - spec.width * 36, down - spec.height * 36)).toBeLessThan(36);
        for (const mode of MODES) expect(checkBoard(spec, mode)).toBeUndefined();
      }
    }
  }
});

test("a board that fills the screen is the usual one until another is chosen, and leaves the custom size alone", () => {
  const app = fakeApp();
  const chooser = new BoardChooser(app);
  const custom = { width: 20, height: 7, mines: 15 };
  const room = { across: 360, down: 510 };
  const marked = () => [...chooser.levels, ...chooser.fillingBoards(room)].filter(({ isUsual }) => isUsual);
  chooser.playCustom(custom);
  chooser.playFilling(fillingBoard(room, "dense"));
  expect(app.usualChoice().spec).toEqual({ width: 10, height: 14, mines: 28 });
  expect(marked()).toMatchObject([{ density: "dense" }]);
  expect(app.preferences.custom).toEqual(custom);

  chooser.playLevel("normal");
  expect(app.games.session.setup.spec).toEqual(LEVELS.normal);
  expect(marked()).toMatchObject([{ level: "normal" }]);
});

test("the course is offered to a newcomer until their first game ends, but not beside the odds", async () => {
  const { app } = await begin();
  app.offersCourse = true;
  playModel(app).act("odds");
  expect(playModel(app).offersCourse).toBe(false);
  playModel(app).act("odds");
  expect(playModel(app).offersCourse).toBe(true);
  await move(app, "open", 10);
  app.newGame();
  expect(playModel(app).offersCourse).toBe(false);
});
