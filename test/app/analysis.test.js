import { describe, expect, it } from "vitest";
import { AnalysisModel } from "../../src/app/analysis/model.js";
import { playModel } from "../../src/app/play/model.js";
import { parsePositionLink, positionArgument } from "../../src/formats/position/link.js";
import { positionFromRows, positionRows } from "../../src/formats/position/position.js";
import { fakeApp } from "../support/app.js";
import { heldJobs } from "../support/held-jobs.js";

function boardWith(rows, mines, app = fakeApp()) {
  const model = new AnalysisModel(app);
  model.open(positionFromRows(rows, mines));
  return model;
}

async function said(model) {
  await model.answer.settled;
  const { remark, verdict } = model.commentary;
  return remark?.caption.text ?? verdict?.text;
}

const marks = (model) => Object.fromEntries(model.picture.caption.marks);
const rowsOf = (model) => positionRows(model.editor.marked).join("/");

describe("the answer", () => {
  it("tells whether, where and why in turn, names a wrong flag, and needs no total", async () => {
    const model = boardWith(["#F#", "121"]);
    expect(await said(model)).toMatch(/^There is a safe move.*flags is wrong/);
    expect([marks(model), model.needsTotal]).toEqual([{}, false]);
    model.act("hint");
    expect(await said(model)).toMatch(/^\(1,2\) is safe\. The flag at \(1,2\) is wrong/);
    model.act("hint");
    expect(model.picture.caption.pattern).toBeDefined();
  });

  it("asks for the total when nothing is safe without it, and takes the mines left", async () => {
    const model = boardWith(["1#F", "###"]);
    expect(await said(model)).toMatch(/numbers alone don't show a safe cell/);
    expect(model.needsTotal).toBe(true);
    model.setMinesLeft(0);
    expect(await said(model)).toMatch(/^There is a safe move/);
    model.setTotal(2);
    expect(await said(model)).toMatch(/you have to guess\.$/);
    expect(marks(model)).toEqual({});
    model.act("hint");
    expect(Object.values(marks(model))).toContain("guess");
    model.act("odds");
    expect(model.picture.odds.chances[2]).toBeCloseTo(1 / 2);
  });

  it("says first what one cell is, and then why", async () => {
    const model = boardWith(["1##", "###"], 2);
    await said(model);
    model.control.move("open", 1);
    expect(await said(model)).toMatch(/^\(1,2\) could be either\. The chance of a mine is 33/);
    model.setTotal(3);
    await said(model);
    model.control.move("open", 2);
    expect([await said(model), marks(model)]).toEqual(["(1,3) is a mine.", { 2: "mine" }]);
    model.act("hint");
    for (let step = 1; step < (model.commentary.remark.step?.of ?? 1); step++) model.act("hint");
    expect(marks(model)[2]).toBe("mine");
  });

  it("marks the clues that conflict, in the player's language", async () => {
    const model = boardWith(["##", "12"], undefined, fakeApp({ language: "pl" }));
    expect(await said(model)).toMatch(/^Ta pozycja jest niemożliwa/);
    expect(marks(model)).toEqual({ 2: "clue", 3: "clue" });
    expect([model.commentary.asides, model.showsShape]).toEqual([[model.say.perhapsPart], true]);
  });

  it("rests on no edge that is cut off, and offers no move beyond one that is open already", async () => {
    const model = boardWith(["###", "111", "___"], 1);
    expect(await said(model)).toMatch(/^There is a safe move/);
    for (const side of ["left", "right", "bottom"]) model.edit((editor) => editor.toggleSide(side));
    expect(await said(model)).toMatch(/^No cell in this part/);
    expect(model.needsTotal).toBe(false);
  });
});

it("cells, size and total are edited by keys and clicks, and all of it can be undone", () => {
  const model = new AnalysisModel(fakeApp({ maxSide: 100 }));
  model.resize({ width: 3, height: 2 });
  for (const key of "#1#0") model.key(key, undefined, 1);
  model.tool = 2;
  model.control.move("open", 5);
  model.control.move("flag", 0);
  model.setTotal(4);
  expect(rowsOf(model)).toBe("F1#/_#2");
  model.resize({ width: 1 });
  expect([rowsOf(model), model.editor.marked.position.mines]).toEqual(["F/_", 2]);
  model.resize({ width: 500 });
  expect(model.picture.board.width).toBe(100);
  for (let step = 0; step < 4; step++) model.act("undo");
  expect([rowsOf(model), model.editor.marked.position.mines]).toEqual(["#1#/_#2", undefined]);
  model.edit((editor) => editor.redo());
  expect(rowsOf(model)).toBe("F1#/_#2");
});

describe("typing a row", () => {
  function typed(keys, pointed) {
    const model = new AnalysisModel(fakeApp());
    model.resize({ width: 6, height: 1 });
    model.control.pointed = pointed;
    for (const key of keys) model.key(key, key === "f" ? "flag" : undefined, 1);
    return rowsOf(model);
  }

  it("starts under the mouse, and moves on", () => expect(typed("1211", 1)).toBe("#1211#"));
  it("moves on after a flag", () => expect(typed("1ff2", 0)).toBe("1FF2##"));

  it("passes over the lines that stand for the rest of the board", () => {
    const model = boardWith(["##", "##"]);
    model.edit((editor) => editor.toggleSide("right"));
    for (const key of "1234") model.key(key, undefined, 1);
    expect(rowsOf(model)).toBe("12/34");
  });
});

it.each(["hint", "odds"])("%s works after the solver was stopped while it was thinking", async (action) => {
  const jobs = heldJobs();
  const model = boardWith(["###", "121"], 2, fakeApp({ jobs }));
  await expect.poll(() => jobs.names).toEqual(["examine"]);
  expect(model.act("back")).toBe(true);
  expect(model.commentary.notice).toMatch(/^Stopped/);
  model.act(action);
  await jobs.finish("examine");
  expect(await said(model)).toMatch(/safe/);
  if (action === "odds") expect(model.picture.odds.safe).toEqual([1]);
});

describe("a position from a picture", () => {
  const reading = (first, mayGoOn = []) => ({ rows: [first, ...Array(8).fill("#########")], mayGoOn });

  it("goes on where it may, though its size is a usual one", () => {
    const model = new AnalysisModel(fakeApp());
    model.openReading(reading("1########", ["top"]));
    expect(model.editor.marked.cutOff).toEqual(["top"]);
  });

  it("has the picture's own rows and columns, and words for the lines around it", async () => {
    const model = new AnalysisModel(fakeApp());
    model.openReading({ rows: ["#_", "##"], mayGoOn: ["top", "right", "bottom", "left"] });
    const answers = [];
    for (const cell of [5, 2, 11, 12]) {
      model.control.move("open", cell);
      answers.push(await said(model));
    }
    expect(answers).toEqual([
      "(1,1) is safe.",
      "(above,2) is safe.",
      "(2,right) is safe.",
      "The numbers don't show whether (below,left) is a mine.",
    ]);
  });

  it("keeps the counter's number and the player's edits when the picture is checked again", () => {
    const model = new AnalysisModel(fakeApp());
    model.openReading(reading("1########"));
    model.setMinesLeft(9);
    model.edit((editor) => editor.setCell(8, 2));
    model.openReading(reading("1F#######"), reading("1########"));
    expect(positionRows(model.editor.marked)[0]).toBe("1F######2");
    expect(model.editor.marked.position.mines).toBe(10);
  });
});

it.each(["copied", "opened by its link"])("a game whose position is %s is not ranked", async (how) => {
  const app = fakeApp({ level: "hard" });
  const play = playModel(app);
  play.control.move("open", 200);
  await play.session.settled();
  const model = boardWith(["#1"], undefined, app);
  expect(play.session.setup.unranked).toEqual([]);
  if (how === "copied") play.act("copy-position");
  else model.open(parsePositionLink(`#position=${positionArgument(play.session.position)}`));
  expect(play.session.setup.unranked).toEqual(["hint"]);
});
