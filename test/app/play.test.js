import { describe, expect, test } from "vitest";
import { actionFor } from "../../src/app/actions.js";
import { BoardChooser } from "../../src/app/play/board-chooser.js";
import { playModel } from "../../src/app/play/model.js";
import { LEVELS } from "../../src/board/levels.js";
import { parseCode } from "../../src/formats/board/code.js";
import { fakeApp, givenBoard } from "../support/app.js";

/** Opening 0 leaves cell 10 and the last row covered. */
const ROWS = [".....", ".....", "*....", "...*."];
const HERE = { x: 100, y: 100, reach: 16 };
const THERE = { x: 200, y: 100, reach: 16 };

async function begin(options) {
  const app = fakeApp(options);
  app.newGame(givenBoard(ROWS, 0));
  await move(app, "open", 0);
  return {
    app,
    model: playModel(app),
    control: playModel(app).control,
    face: (cell) => app.games.session.board.face(cell),
  };
}

async function move(app, kind, ...cells) {
  for (const cell of cells) playModel(app).control.move(kind, cell);
  await app.games.settled();
}

function type(app, ...keys) {
  for (const key of keys) playModel(app).key(key, actionFor(app.keys, key), 4);
}

function click(control, cell, place) {
  control.button("left-down", cell, place);
  control.button("left-up", cell, place);
}

async function stored(app) {
  await app.games.settled();
  return (await app.store.list()).games;
}

describe("a press makes a move only if it was meant", () => {
  test("not as the second or third of a run of clicks on a button, but at once anywhere else", async () => {
    const { app, control, face } = await begin();
    app.presses.controlPressed(HERE);
    for (const wait of [180, 400]) {
      app.time.now += wait;
      click(control, 10, { ...HERE, x: 108 });
    }
    expect(face(10)).toBe("covered");
    click(control, 15, THERE);
    click(control, 16, HERE);
    expect([face(15), face(16)]).toEqual([1, 1]);
  });

  test("not when a slow drawing holds the second click up", async () => {
    const { app, control, face } = await begin();
    app.presses.controlPressed(HERE);
    app.time.now += 1200;
    click(control, 10, { ...HERE, waitedMs: 1000 });
    expect(face(10)).toBe("covered");
  });

  test("someone who keeps clicking the same place gets the move", async () => {
    const { app, control, face } = await begin();
    app.presses.controlPressed(HERE);
    for (let clicks = 0; clicks < 4; clicks++) {
      app.time.now += 300;
      click(control, 15, HERE);
    }
    expect(face(15)).toBe(1);
  });

  test("not while the board moves, nor if it moves under a held button or finger", async () => {
    const { app, control, face } = await begin();
    control.boardMoved();
    app.time.now += 100;
    click(control, 10, HERE);
    control.touchDown(10, HERE);
    control.touchUp();
    app.time.now += 100;
    control.button("left-down", 10, HERE);
    control.boardMoved();
    control.button("left-up", 10, HERE);
    expect(face(10)).toBe("covered");
    app.time.now += 150;
    click(control, 15, HERE);
    expect(face(15)).toBe(1);
  });

  test("not by the key that has just ended a pause, however long it is held", async () => {
    const { app, control, face } = await begin();
    control.cursor = 10;
    type(app, "p");
    for (let repeats = 0; repeats < 40; repeats++) {
      type(app, "space");
      app.time.now += 100;
    }
    expect([app.games.session.phase, face(10)]).toEqual(["playing", "covered"]);
    type(app, "down", "space");
    expect(face(15)).toBe(1);
  });

  test.each([false, true])(
    "a finger that rests and then drags does nothing; flag mode: %s",
    async (isFlagMode) => {
      const { control, face } = await begin();
      control.isFlagMode = isFlagMode;
      control.touchDown(15, HERE);
      control.touchHeld();
      expect(control.promisedFlag).toBe(isFlagMode ? undefined : 15);
      control.release();
      control.touchUp();
      expect(face(15)).toBe("covered");
      control.touchDown(15, HERE);
      control.touchHeld();
      control.touchUp();
      expect(face(15)).toBe(isFlagMode ? 1 : "flag");
    },
  );
});

describe("typed cells", () => {
  test.each([
    [["4", "space", "2", "enter"], { 16: 1 }],
    [["4", ",", "space", "2", "space"], { 16: 1 }],
    [["４", "space", "９", "backspace", "２", "enter"], { 16: 1 }],
    [["3", "space", "1", "f"], { 10: "flag" }],
    [["f", "space", "3", "space", "1", "enter"], { 10: "flag" }],
    [["4", "enter"], {}],
    [["4", "space", "1", "0", "enter"], {}],
    [["9", "space", "1", "enter"], {}],
    [["4", "space", "2", "escape"], {}],
  ])("%j", async (keys, changes) => {
    const { app, control, face } = await begin();
    const covered = [10, 15, 16, 17, 18, 19];
    control.cursor = 18;
    type(app, ...keys);
    expect(covered.map(face)).toEqual(covered.map((cell) => changes[cell] ?? "covered"));
  });

  test("are shown as they are typed; 0 alone jumps, and a digit with an action of its own keeps it", async () => {
    const { app, model, control } = await begin({ keys: { down: "2" } });
    type(app, "7");
    expect(model.commentary.notice).toContain("no row 7");
    type(app, "backspace", "2", "l", "0");
    expect(control.cursor).toBe(5);
  });
});

describe("a new game in mid-game", () => {
  test("can be taken back, even after a first click, and with its clock", async () => {
    const { app, face } = await begin();
    app.time.now += 3000;
    type(app, "n", "n");
    await move(app, "open", 0);
    app.time.now += 9000;
    expect(playModel(app).commentary.asides).toContain(
      "You left your last game unfinished. Undo brings it back.",
    );
    type(app, "u", "u");
    expect([app.games.session.elapsedMs, app.games.session.setup.unranked, face(0)]).toEqual([
      3000,
      ["given-board"],
      0,
    ]);
    expect(await stored(app)).toMatchObject([{ result: "abandoned", timeMs: 9000 }]);
  });

  test("gives the old one up for good at the second move", async () => {
    const { app } = await begin();
    type(app, "n");
    await move(app, "open", 0);
    expect(await stored(app)).toEqual([]);
    await move(app, "open", 15);
    expect(await stored(app)).toMatchObject([{ result: "abandoned" }]);
  });
});

describe("a given board", () => {
  test("stays given through a retry and a save, and is what New plays", async () => {
    const { app } = await begin();
    await move(app, "open", 10);
    await app.games.retry(app.games.session.record, 1);
    await move(app, "flag", 10);
    await app.games.switchTo(app.usualChoice());
    await (await new BoardChooser(app).saved())[0].choose();
    expect(playModel(app).title[1]).toBe("Shared board");
    expect(app.games.session.record.summary).toMatchObject({ origin: "retry", retryOf: "given" });
    type(app, "n");
    expect(app.games.choice).toEqual(givenBoard(ROWS, 0));
  });

  test("has its start mark again, and no false hint, once a first click on a mine is undone", async () => {
    const app = fakeApp();
    const board = parseCode("8x8:2,1,mdf89ce7677a55dbc");
    app.newGame({ kind: "given", board });
    await move(app, "open", 60);
    type(app, "u", "i");
    await app.games.settled();
    const { picture, commentary } = playModel(app);
    expect([picture.start, commentary.notice, commentary.remark]).toEqual([
      board.start,
      "Start at the marked cell.",
      undefined,
    ]);
  });
});

describe("the board chooser", () => {
  test("reaches every saved game", async () => {
    const { app } = await begin();
    const first = app.games.session.record;
    for (const flagged of [10, 18]) {
      await app.games.retry(first, 1);
      await move(app, "flag", flagged);
    }
    const reached = new Set();
    for (const at of [1, 1, 1]) {
      await (await new BoardChooser(app).saved())[at].choose();
      reached.add(app.games.session.record.summary.id);
    }
    expect(reached).toContain(first.summary.id);
    expect(await new BoardChooser(app).saved()).toHaveLength(2);
  });

  test("remembers a grade, deals it, stores it and tells it in the result", async () => {
    const app = fakeApp({ mode: "classic" });
    new BoardChooser(app).grade.options[2].choose();
    new BoardChooser(app).playLevel("normal");
    expect(app.stored).toEqual({ mode: "no-guess", grade: 2, level: "normal" });
    await move(app, "open", 100);
    const { mined } = app.games.session.record.replay.layout;
    await move(app, "open", ...[...mined.keys()].filter((cell) => !mined[cell]));
    expect(playModel(app).commentary).toMatchObject({ asides: [], figures: [["Time", expect.any(String)]] });
    app.change({ expertFigures: true });
    expect(playModel(app).commentary.figures.map(([label]) => label)).toContain("Efficiency");
    expect(playModel(app).commentary.asides[0]).toMatch(/Difficulty: 2 of 4. Patterns on this board: 1-/);
    expect(await stored(app)).toMatchObject([{ result: "won", grade: 2, origin: "dealt" }]);
    new BoardChooser(app).mode.options[1].choose();
    expect(app.usualChoice()).toEqual({ kind: "dealt", spec: LEVELS.normal, mode: "modern" });
  });

  test("refuses a custom board with what would work, and remembers nothing of it", () => {
    const app = fakeApp({ maxSide: 100 });
    expect(new BoardChooser(app).playCustom({ width: 101, height: 5, mines: 5 })).toContain("up to 100x100");
    expect(new BoardChooser(app).playCustom({ width: 5, height: 5, mines: 24 })).toContain(
      "random (classic)",
    );
    expect([app.stored, app.shown]).toEqual([{}, []]);
  });
});

test("a loss keeps its mine in sight, and each press for a hint asks for its cells again", async () => {
  const { app, model } = await begin();
  type(app, "i", "i");
  await app.games.settled();
  const { focus } = model.picture;
  type(app, "i");
  expect(model.picture.focus.asked).toBeGreaterThan(focus.asked);
  await move(app, "flag", 17);
  await move(app, "open", 13);
  expect(model.picture.focus.cell).toBe(18);
});

test.each([
  [false, ["flag", "covered", "flag"], [false, false, false]],
  [true, ["flag", "covered", "covered"], [false, true, false]],
])("with question marks %s, flagging goes round", async (questionMarks, faces, marks) => {
  const { app, control, face } = await begin({ questionMarks });
  for (const [at, expected] of faces.entries()) {
    await move(app, "flag", 10);
    expect([face(10), control.questionMarks.has(10)]).toEqual([expected, marks[at]]);
  }
});

test("a hidden clock still times the game", async () => {
  const { app, model } = await begin({ hideClock: true });
  app.time.now += 2500;
  expect(model.seconds).toBeUndefined();
  await move(app, "open", 15, 16, 17, 19);
  expect(model.commentary.figures[0]).toEqual(["Time", "2.500 s"]);
});
