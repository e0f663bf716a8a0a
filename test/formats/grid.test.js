import fc from "fast-check";
import { expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { layoutRows } from "../../src/board/layout.js";
import { fill } from "../../src/fill/fill.js";
import { makeGrid, parseGrid } from "../../src/formats/board/grid.js";
import { anyGrid, asText } from "../fill/obvious.js";
import { layoutOf } from "../support/boards.js";

const settings = { seed: 2, numRuns: 1000 };

it("reads back what makeGrid and fill write", () => {
  const property = fc.property(anyGrid, fc.boolean(), (rows, labels) => {
    const layout = layoutOf(...rows);
    expect(parseGrid(makeGrid(layout))).toEqual(layout);
    expect(layoutRows(parseGrid(fill(asText(rows), { labels })))).toEqual(rows);
  });
  fc.assert(property, settings);
});

it("reads the form with spaces rightly, or calls it ambiguous", () => {
  const property = fc.property(anyGrid, (rows) => {
    const garden = asText(rows).replaceAll(".", " ");
    for (const text of [garden, fill(garden, { spaces: true })]) {
      try {
        expect(layoutRows(parseGrid(text))).toEqual(rows);
      } catch (error) {
        expect(error.message).toMatch(/^the spaces in this grid/);
      }
    }
  });
  fc.assert(property, settings);
});

it.each([
  ["Easy one\r\n2 3\r\n*, ., .\r\n., ., .\r\n0 0", ["*..", "..."]],
  ["  * 1 0\n  1 1 0\n", ["*..", "..."]],
  ["*1.\n.10\n", ["*..", "..."]],
  ["*  \n   \n", ["*..", "..."]],
  ["1*1 \n1221\n 1*1\n", [".*..", "....", "..*."]],
  ["0\n0\n1\n*\n", [".", ".", ".", "*"]],
])("reads %j", (text, rows) => {
  expect(layoutRows(parseGrid(text))).toEqual(rows);
});

it.each([
  ["Field #1:\n*10\n120\n", /^line 3: row 2, column 2 says 2, but it touches 1 mine\./],
  ["*2.\n...\n", /^line 1: row 1, column 2 says 2/],
  ["*1  \n1   \n  11\n  1*\n", /^line 2: row 2, column 2 is blank/],
  ["1*1 \n111 \n", /may be empty cells or only padding/],
  ["*.\n..\n\n.*\n", /^line 4: a second field/],
  ["Field #1:\n*1\n\nField #2:\n1*\n", /^line 5: a second field/],
  ["2 2\n*.\n", /^line 1: the header says 2 rows/],
  ["*.\n.x\n", /^line 2: "x"/],
  ["\n", /no grid/],
])("refuses %j", (text, message) => {
  expect(() => parseGrid(text)).toThrow(message);
});

it("takes sides up to 1000", () => {
  expect(parseGrid(".".repeat(1000)).width).toBe(1000);
  expect(parseGrid(".\n".repeat(1000)).height).toBe(1000);
  expect(() => parseGrid(".".repeat(1001))).toThrow(/over 1000 columns/);
  expect(() => parseGrid("0\n".repeat(1001))).toThrow(/^line 1001: over 1000 rows/);
});

it("gives a layout with the text's mines, or a SaperError, for any text", () => {
  const text = fc.string({ unit: fc.constantFrom(..."**..\n\n\r ,01128z\0"), maxLength: 14 });
  const property = fc.property(text, (each) => {
    try {
      expect(parseGrid(each).mines).toBe(each.split("*").length - 1);
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
    }
  });
  fc.assert(property, { ...settings, numRuns: 3000 });
});
