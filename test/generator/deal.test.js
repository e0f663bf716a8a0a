import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { MODES } from "../../src/board/modes.js";
import { deal } from "../../src/generator/deal.js";
import { checkBoard } from "../../src/generator/limits.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { freshSeed } from "../../src/generator/seed.js";
import { hasTwins } from "../../src/generator/twins.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { describeRefusal } from "../../src/wording/refusal.js";
import { around } from "../support/logic.js";

const spec = (width, height, mines) => ({ width, height, mines });
const minesIn = (layout) => layout.mined.reduce((sum, mine) => sum + mine, 0);
const refusalText = (board, mode) => describeRefusal(CATALOGUES.en, checkBoard(board, mode));

describe("the first cell never holds a mine: every start cell, many seeds, a dense board", () => {
  it.each([
    ["classic", 34],
    ["modern", 26],
    ["no-guess", 15],
  ])("%s", (mode, mines) => {
    for (let n = 0; n < 35 * 10; n++) {
      const start = n % 35;
      const layout = deal({ spec: spec(7, 5, mines), mode, start, seed: `${n}` });
      const clear = mode === "classic" ? [start] : [start, ...around(layout, start)];
      expect(clear.filter((cell) => layout.mined[cell])).toEqual([]);
      expect(minesIn(layout)).toBe(mines);
    }
  });
});

describe.each(MODES)("5x5 with 0, 16, 17, 24, 25 and 99 mines, in %s mode", (mode) => {
  const most = mode === "classic" ? 24 : 16;
  it.each([0, 16, 17, 24, 25, 99])("%i plays, or says why not and what would work", (mines) => {
    const dealFrom = (start) => deal({ spec: spec(5, 5, mines), mode, start, seed: "a" });
    if (mines <= most) {
      for (let start = 0; start < 25; start++) expect(minesIn(dealFrom(start))).toBe(mines);
      return;
    }
    expect(() => dealFrom(0)).toThrow(expect.objectContaining({ code: "impossible-board" }));
    const text = refusalText(spec(5, 5, mines), mode);
    expect(text).toContain(`from 0 to ${most} mines`);
    expect(text.includes("would work in classic mode")).toBe(mines <= 24);
  });
});

describe("limits", () => {
  it.each([
    ["classic", spec(1000, 1000, 999_999), spec(1000, 1000, 1_000_000)],
    ["classic", spec(1000, 1, 5), spec(1001, 1, 5)],
    ["classic", spec(1, 1, 0), spec(1, 0, 0)],
    ["classic", spec(3, 3, 0), spec(3, 3, -1)],
    ["classic", spec(3, 3, 1), spec(3, 3, 1.5)],
    ["modern", spec(1, 50, 47), spec(1, 50, 48)],
    ["no-guess", spec(255, 9, 10), spec(256, 9, 10)],
    ["no-guess", spec(30, 16, 174), spec(30, 16, 175)],
    ["no-guess", spec(20, 2, 8), spec(20, 2, 7)],
  ])("%s deals %j and refuses %j, in every language", (mode, allowed, refused) => {
    expect(minesIn(deal({ spec: allowed, mode, start: 0, seed: "a" }))).toBe(allowed.mines);
    expect(() => deal({ spec: refused, mode, start: 0, seed: "a" })).toThrow(/cannot be dealt/);
    const texts = Object.values(CATALOGUES).map((messages) =>
      describeRefusal(messages, checkBoard(refused, mode)),
    );
    expect(new Set(texts).size).toBe(3);
    expect(texts.join()).not.toMatch(/undefined|NaN/);
  });

  it("allow 20% on every no-guess board with room for it beside the first opening", () => {
    const refused = [];
    for (let width = 3; width <= 255; width++) {
      for (let height = 4; height <= 255; height++) {
        const board = spec(width, height, Math.floor((width * height) / 5));
        if (checkBoard(board, "no-guess")) refused.push(board);
      }
    }
    expect(refused).toEqual([]);
  });

  it("offer the even counts on a board two cells wide", () => {
    expect(refusalText(spec(2, 30, 11), "no-guess")).toMatch(/50\/50.*10 or 12.*modern/);
  });

  it("never hand out a random board as a no-guess one, or start off the board", () => {
    const request = { spec: LEVELS.easy, mode: "no-guess", start: 0, seed: "a" };
    expect(() => dealAtRandom(request)).toThrow(/not dealt at random/);
    expect(() => deal({ ...request, start: 64 })).toThrow(/not on the 8x8 board/);
  });
});

describe("seeds", () => {
  const dealt = (seed, mode = "classic") => deal({ spec: LEVELS.hard, mode, start: 40, seed }).mined.join("");

  it.each(MODES)("are any text, and each gives its own %s board", (mode) => {
    const seeds = ["", " ", "0", "00", "\0", "ab", "ba", "żółć", "踩地雷", "💣", "x".repeat(5000)];
    expect(seeds.map((seed) => dealt(seed, mode))).toEqual(seeds.map((seed) => dealt(seed, mode)));
    expect(new Set(seeds.map((seed) => dealt(seed, mode))).size).toBe(seeds.length);
  });

  it("do not depend on how a keyboard composes accents", () => {
    expect(dealt("caf\u00e9")).toBe(dealt("cafe\u0301"));
  });

  it("are fresh each time", () => {
    expect(freshSeed()).not.toBe(freshSeed());
  });

  it("that count upwards give every layout equally often", () => {
    const seen = new Map();
    const [layouts, each] = [56, 200];
    for (let n = 0; n < layouts * each; n++) {
      const key = dealAtRandom({ spec: spec(3, 3, 3), mode: "classic", start: 4, seed: `${n}` }).mined.join(
        "",
      );
      seen.set(key, (seen.get(key) ?? 0) + 1);
    }
    const chiSquared = [...seen.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    expect(seen.size).toBe(layouts);
    // With 55 degrees of freedom, a fair deal passes 93 once in a thousand times.
    expect(chiSquared).toBeLessThan(93);
  });
});

it("finds twins exactly where a mine can step aside with no other number changing", () => {
  const verdicts = Array.from({ length: 300 }, (_, n) => {
    const layout = dealAtRandom({ spec: spec(6, 5, 9), mode: "classic", start: 0, seed: `${n}` });
    const readers = (cell, twin) =>
      around(layout, cell)
        .filter((near) => near !== twin && !layout.mined[near])
        .join();
    const isBeside = (a, b) => a % 6 === b % 6 || Math.abs(a - b) === 1;
    const expected = [...layout.mined.keys()].some(
      (mine) =>
        layout.mined[mine] &&
        around(layout, mine).some(
          (twin) =>
            !layout.mined[twin] && isBeside(mine, twin) && readers(mine, twin) === readers(twin, mine),
        ),
    );
    expect(hasTwins(layout, layout.mined)).toBe(expected);
    return expected;
  });
  expect(new Set(verdicts).size).toBe(2);
});
