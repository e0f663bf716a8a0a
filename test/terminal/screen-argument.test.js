import { expect, it } from "vitest";
import { PatternModel } from "../../src/app/learn/pattern-page.js";
import { argumentTiles, boundsLine } from "../../src/terminal/screen/board/argument.js";
import { THEMES } from "../../src/terminal/screen/look/themes.js";
import { fakeApp } from "../support/app.js";

/** The 1-3-1 corner, at the step in which the 3 reads the groups of both 1s. */
const { picture, captions } = new PatternModel(fakeApp(), "1-3-1-corner");
const textsOf = (tiles) => [...tiles.values()].map(([text]) => text).sort();

it("with no colour, letters tie each group to its number, and the bounds have a line", () => {
  const tiles = argumentTiles(picture.board, captions[3], undefined, true);
  expect(textsOf(tiles)).toEqual(["1a", "1b", "3<", "A ", "A ", "B ", "B "]);
  expect(boundsLine(captions[3])).toBe("A≤1  B≤1");
});

it("in colour, a group and its number are alike, and show the bounds where the signs are narrow", () => {
  const draw = (hasNarrowSigns) =>
    argumentTiles(picture.board, captions[3], THEMES.dark.palette, hasNarrowSigns);
  const styleOf = (text) => [...draw(true).values()].find(([each]) => each === text)[1];
  expect(styleOf("1a")).toBe(styleOf("A "));
  expect(styleOf("1b")).not.toBe(styleOf("A "));
  expect(textsOf(draw(true))).toContain("≤1");
  expect(textsOf(draw(false))).not.toContain("≤1");
});
