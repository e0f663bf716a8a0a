import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { positionFromRows } from "../../src/formats/position/position.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { solvePosition } from "../../src/jobs/solve.js";
import { hintLines } from "../../src/terminal/reports/solution.js";

import { saper } from "../support/cli.js";

describe("a position with unsure cells", () => {
  const solved = (rows, request) => solvePosition(positionFromRows(rows), request);

  it("has no sure cell that rests on one of them", () => {
    const result = solved(["1#", "1#", "##"], { unsure: [0], hint: true });
    expect(result).toMatchObject({ analysis: { safe: [4, 5] }, sure: [], doubt: "cells" });
    expect(hintLines(CATALOGUES.en, result, { width: 200, colour: false })).toContain(
      "Take care: no cell here is certainly safe. Only if the cells that were hard to read are right:",
    );
  });

  it("keeps the cells that are safe without them, and hints at one of those", () => {
    const rows = ["_###_", "#####"];
    const { analysis, sure, best, hint } = solved(rows, { unsure: [0], best: true, hint: true });
    expect(analysis.safe).toEqual([1, 3, 5, 6, 8, 9]);
    expect(sure).toEqual([3, 8, 9]);
    expect(sure).toContain(best.cell);
    expect(sure).toContain(hint.advice.cell);
  });

  it("never calls an unsure cell itself sure", () => {
    expect(solved(["_#", "##"], { unsure: [1] }).sure).toEqual([2, 3]);
  });

  it("is still refused if it is impossible as it was read", () => {
    expect(() => solved(["_#", "#3"], { unsure: [3] })).toThrow(/impossible/i);
  });
});

describe("a picture that is misread", () => {
  const picture = (name) => readFileSync(new URL(`../fixtures/snips/${name}.png`, import.meta.url));
  const answer = (name, ...flags) => saper(["solve", ...flags], { input: picture(name) }).stdout;

  it.each([
    ["faint-marks", "a faint question mark", [2, 12], "5,1 5,5"],
    ["dotted-empty-cells", "an empty cell's dot", [4, 2], ""],
    ["letter-flag", "an F that is taken for a 3", [11, 3], "7,1 8,1 9,1"],
    ["shapeless-flag", "a flag that the rules make a 4", [4, 8], "3,6"],
  ])("%s: marks %s unsure, and rests nothing on it", (name, _, cell, proven) => {
    const { unsure, sure } = JSON.parse(answer(name, "--json"));
    expect(unsure).toContainEqual(cell);
    expect(sure.join(" ")).toBe(proven);
  });

  it("says what a safe cell rests on, even if the board is said to be whole", () => {
    expect(answer("shapeless-flag", "--cut-off", "none").replace(/\s+/g, " ")).toContain(
      "(1,6), marked with a small s, is safe only if the cells that were hard to read are right.",
    );
  });
});
