import { describe, expect, it } from "vitest";
import { PictureCheck } from "../../src/app/analysis/picture-check.js";

const GRID = { left: 10, top: 20, cellWidth: 10, cellHeight: 10, width: 3, height: 2 };
const READING = {
  width: 3,
  height: 2,
  rows: ["3#3", "3#3"],
  groups: [0, 1, 0, 2, 1, 0],
  unsure: [2, 3, 5],
  grid: GRID,
  mayGoOn: [],
};

async function checking(found = async () => READING, before = undefined, fileSize = 900) {
  const check = new PictureCheck({
    fileSize,
    open: async () => ({ width: 200, height: 100 }),
    read: async (grid) => (grid ? { ...READING, rows: ["1#1", "1#1"], grid } : found()),
  });
  await check.start(before);
  return check;
}

describe("checking a picture", () => {
  it("corrects one tile, then its group, and undoes each", async () => {
    const check = await checking();
    check.correct("6");
    check.correct("5");
    expect([check.reading.rows, check.likeTiles]).toEqual([
      ["3#5", "3#3"],
      [0, 5],
    ]);
    check.correctLikeTiles();
    expect(check.reading).toMatchObject({ rows: ["5#5", "3#5"], unsure: [3] });
    check.undo();
    expect(check.reading).toMatchObject({ rows: ["3#5", "3#3"], unsure: [3, 5] });
  });

  it("confirms the unsure tiles of a group, and goes round the rest", async () => {
    const check = await checking();
    check.correct("3");
    check.correctLikeTiles();
    check.selectNextUnsure();
    expect([check.reading.rows, check.reading.unsure, check.cursor]).toEqual([READING.rows, [3], 3]);
  });

  it("asks whether the board is whole only where the picture and the numbers both leave that open", async () => {
    expect((await checking()).extent).toBe("whole");
    const check = await checking(async () => ({ ...READING, rows: ["3#1", "1#1"], mayGoOn: ["top"] }));
    expect(check.extent).toBe("goes-on");
    check.select(0);
    check.correct("1");
    expect(check.extent).toBe("in-doubt");
  });

  it("takes the board for a part until the player says that it is whole, and the numbers allow that", async () => {
    const check = await checking(async () => ({ ...READING, rows: ["1#1", "1#1"], mayGoOn: ["top"] }));
    expect(check.checked.mayGoOn).toEqual(["top"]);
    check.sayWhole(true);
    expect(check.checked.mayGoOn).toEqual([]);
    check.select(0);
    check.correct("3");
    expect(check.checked.mayGoOn).toEqual(["top"]);
  });

  it.each([
    ["a whole board", []],
    ["a part", ["top", "left"]],
  ])("points at a number that a correction makes impossible on %s", async (_, mayGoOn) => {
    const check = await checking(async () => ({ ...READING, rows: ["1#1", "1#1"], mayGoOn }));
    expect(check.conflict).toBeUndefined();
    check.select(5);
    check.correct("5");
    expect(check.conflict.cells).toEqual([5]);
    expect(check.conflict.error.message).toContain("(2,3)");
    check.undo();
    expect(check.conflict).toBeUndefined();
  });

  it("goes on from earlier corrections of the same picture, and of no other", async () => {
    const first = await checking();
    first.correct("2");
    const before = JSON.parse(JSON.stringify(first.progress));
    const readOtherwise = async () => ({ ...READING, rows: ["1#1", "1#1"] });
    expect((await checking(undefined, before)).reading.rows).toEqual(["3#2", "3#3"]);
    expect((await checking(undefined, before, 901)).reading.rows).toEqual(READING.rows);
    expect((await checking(readOtherwise, before)).reading.rows).toEqual(["1#1", "1#1"]);
  });

  it("asks for the grid when no board is found, and keeps it inside the picture", async () => {
    const check = await checking(() => Promise.reject(new Error("no board")));
    expect(check.error.message).toBe("no board");
    check.moveCorner(check.nearestCorner(0, 0), -30, 10);
    check.moveCorner(check.nearestCorner(199, 99), 500, 60);
    check.setCellCount("width", 1000);
    check.setCellCount("height", 5);
    check.setCellCount("height", Number.NaN);
    await check.readPlacedGrid();
    expect(check.reading.grid).toEqual({
      left: 0,
      top: 10,
      width: 100,
      height: 5,
      cellWidth: 2,
      cellHeight: 10,
    });
    expect([check.error, check.placement]).toEqual([undefined, undefined]);
  });

  it("gives the corrections back when a placed grid is undone", async () => {
    const check = await checking();
    check.correct("F");
    check.startPlacing();
    await check.readPlacedGrid();
    check.undo();
    expect(check.reading.rows).toEqual(["3#F", "3#3"]);
  });
});
