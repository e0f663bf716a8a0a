import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { layoutRows, makeLayout } from "../../src/board/layout.js";
import { makeCode, parseCode } from "../../src/formats/board/code.js";
import { writeBoard } from "../../src/formats/board/write.js";
import { readBoardText, readGameOrBoard } from "../../src/formats/read.js";
import { layoutOf } from "../support/boards.js";
import { layouts } from "./arbitraries.js";

const CODE = "5x5:2,2,mc54c840";
const BOARD = { layout: layoutOf("*....", "*....", ".....", ".....", "..*.."), start: 12 };
const emptyLayout = (width, height) => makeLayout({ width, height }, new Uint8Array(width * height));

it.each(["grid", "code", "mbf", "ptt"])("%s reads back as the same layout, with no file name", (format) => {
  const property = fc.property(layouts, (layout) => {
    const reading = readGameOrBoard(Buffer.from(writeBoard({ layout }, format)));
    expect(reading).toEqual({ kind: "board", format, board: { layout } });
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

describe("codes", () => {
  it("are written as Mines writes them", () => {
    expect(makeCode(BOARD)).toBe(CODE);
  });

  it.each([
    CODE,
    ` ${CODE.toUpperCase()}\r\n`,
    "5x5:2,2,mc54\nc840",
    "5x5n3a:2,2,mc54c840",
    "5x5:2,2,u8400020",
    "5x5:2,2,8400020",
    `https://example.org/puzzles/js/mines.html#${CODE}`,
    `https://example.org/mines.html#${encodeURIComponent(CODE)}`,
  ])("are read from %j", (text) => {
    expect(readBoardText(text)).toEqual(BOARD);
    expect(readGameOrBoard(Buffer.from(`\ufeff${text}`, "utf16le")).board).toEqual(BOARD);
  });

  it("keep the start cell, on the largest board too", () => {
    const mined = new Uint8Array(1000 * 999).map((_, cell) => (cell % 7 === 3 ? 1 : 0));
    const read = parseCode(
      makeCode({ layout: makeLayout({ width: 1000, height: 999 }, mined), start: 998_998 }),
    );
    expect(read.start).toBe(998_998);
    expect(Buffer.compare(read.layout.mined, mined)).toBe(0);
  });

  it.each([
    ["9x9n10#12345", /random seed/],
    ["https://example.org/mines.html#9x9n10%2312345", /random seed/],
    ["9x9:r10,u,0123", /before the mines were laid/],
    ["5x5:2,2,mc54c84", /takes 7 digits, and there are 6/],
    ["5x5:2,2,mc54c84z", /"z" is not a hexadecimal digit/],
    ["5x5:2,2,mc54c840\n5x5:2,2,mc54c840", /several codes/],
    ["5x5:5,2,mc54c840", /off the board/],
    ["5x5:0,0,mc54c840", /holds a mine/],
    ["0x5:m", /has no cells/],
    ["99999x99999:m0", /past the limit/],
    ["hello", /not a board's code/],
  ])("refuse %s", (text, message) => {
    expect(() => readBoardText(text)).toThrow(message);
  });
});

describe("PTT links", () => {
  it.each(["b=93&m=dc014g", "https://example.org/#/game/zini?m=dc014g&x=1&b=93", "/?b=93&amp;m=DC014G#top"])(
    "are read from %s",
    (link) => {
      expect(layoutRows(readBoardText(link).layout)).toEqual([".**.*.**.", ".........", ".*..*..*."]);
    },
  );

  it.each([
    [9, 9, "1"],
    [16, 16, "2"],
    [30, 16, "3"],
    [40, 5, "4005"],
    [5, 100, "005100"],
  ])("call %ix%i %s", (width, height, b) => {
    const link = writeBoard({ layout: emptyLayout(width, height) }, "ptt");
    expect(link).toContain(`?b=${b}&m=`);
    expect(readBoardText(link).layout).toMatchObject({ width, height });
  });

  it.each([
    ["https://example.org/?b=93", /no "m=".*quote it/],
    ["b=9x3&m=dc014g", /"b" is "9x3"/],
    ["b=93&m=dc014", /takes 6 characters/],
    ["b=93&m=dc014w", /holds "w"/],
  ])("refuse %s", (link, message) => {
    expect(() => readBoardText(link)).toThrow(message);
  });
});

describe("MBF", () => {
  const layout = layoutOf("..*", "*..");

  it("is written column by column, and read in any order or as hexadecimal text", () => {
    expect([...writeBoard({ layout }, "mbf")]).toEqual([3, 2, 0, 2, 0, 1, 2, 0]);
    for (const file of [[3, 2, 0, 2, 2, 0, 0, 1], "03 02 00 02\r\n00 01 02 00\r\n", "0302000200010200"]) {
      expect(readGameOrBoard(Buffer.from(file))).toEqual({ kind: "board", format: "mbf", board: { layout } });
    }
  });

  it("holds a side of 255 and no more", () => {
    expect([...writeBoard({ layout: emptyLayout(255, 1) }, "mbf")]).toEqual([255, 1, 0, 0]);
    expect(() => writeBoard({ layout: emptyLayout(1, 256) }, "mbf")).toThrow(/at most 255/);
  });

  it.each([
    [[3, 2, 0, 2, 0, 1, 0, 1], /row 2, column 1 is listed twice/],
    [[3, 2, 0, 1, 3, 0], /row 1, column 4 is off the 3x2 board/],
    [[3, 2, 0, 2, 0, 1, 2], /cut short/],
    [[3, 2, 0, 1, 0, 1, 2], /more follows/],
    [[0, 2, 0, 0], /has no cells/],
  ])("refuses %j", (bytes, message) => {
    expect(() => readGameOrBoard(Uint8Array.from(bytes), "a.abf")).toThrow(message);
  });
});

it("hides a Discord grid behind bars, but for what the start cell opens", () => {
  const layout = layoutOf("*..", "...");
  expect(writeBoard({ layout }, "discord")).toBe(
    "||:bomb:||||:one:||||:zero:||\n||:one:||||:one:||||:zero:||\n",
  );
  expect(writeBoard({ layout, start: 2 }, "discord")).toBe("||:bomb:||:one::zero:\n||:one:||:one::zero:\n");
});

it("tells a position from a board", () => {
  expect(() => readGameOrBoard(Buffer.from("2x1x1\n1H\n"))).toThrow(/this is a position/);
});

it("takes any amount of white space after a board, but not endless text", () => {
  const padded = Buffer.from(`${CODE}${" \n".repeat(3_000_000)}`);
  expect(readGameOrBoard(padded).board).toEqual(BOARD);
  for (const text of ["hello\n".repeat(20_000), `9x9:m${"a ".repeat(3_000_000)}`]) {
    expect(() => readGameOrBoard(Buffer.from(text))).toThrow(/more text than a board of 1000x1000/);
  }
});
