import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parsePosition, parsePositionLine, positionFromRows } from "../../src/formats/position/position.js";
import { boardLines } from "../../src/terminal/board-text.js";
import { positionOf } from "../support/boards.js";
import { layouts } from "./arbitraries.js";

const ROWS = ["#F1_", "#21_", "#1__"];
const EXPECTED = { position: positionOf(ROWS), flags: [1] };
const SPACED = "# F 1 _\n# 2 1 _\n# 1 _ _\n";
const NUMBERED = "  1 2 3 4\n1 # F 1 _\n2 # 2 1 _\n3 # 1 _ _\n";

describe("a pasted grid", () => {
  it.each([
    ["compact rows", ROWS.join("\n")],
    ["zeros and a small f", SPACED.replaceAll("_", "0").toLowerCase()],
    ["a mine shown after the end", SPACED.replace("F", "*")],
    ["numbers", NUMBERED],
    ["numbers, less the first spaces", NUMBERED.trim()],
    ["numbers beside compact rows", "1 #F1_\n2 #21_\n3 #1__"],
    ["a status line and a prompt", `> 3 4\nMines left: 1   Time: 0:03\n${NUMBERED}> h\n`],
    ["the prompt before the column numbers", `> ${NUMBERED}> `],
    ["a status line in Chinese", `剩餘地雷：1\n${NUMBERED}轟！\n> `],
    ["a title and a code fence", `# My board\n\n\`\`\`\n${SPACED}\`\`\`\n`],
    ["CRLF and a byte-order mark", `\ufeff${NUMBERED.replaceAll("\n", "\r\n")}`],
    ["a spreadsheet's title", `My board,,,\n${SPACED.replaceAll(" ", ",")}`],
    ["CR", SPACED.replaceAll("\n", "\r")],
    ["tabs", NUMBERED.replaceAll(" ", "\t")],
    ["indentation and trailing spaces", SPACED.replace(/.+/g, "    $& ")],
    ["double spacing", SPACED.replaceAll("\n", "\n\n")],
    ["a spreadsheet's quotes and empty row", `${SPACED.replace(/\S/g, '"$&"').replaceAll(" ", ";")};;;\n`],
    ["full-width signs", SPACED.replaceAll("#", "＃").replaceAll("1", "１")],
  ])("may have %s", (_, text) => {
    expect(parsePosition(text)).toEqual(EXPECTED);
  });

  it("is read as plain play prints it, with or without the numbers", () => {
    const property = fc.property(layouts, fc.integer({ min: 1, max: 5 }), (layout, stride) => {
      const text = (cell) =>
        layout.mined[cell] || cell % stride === 1 ? "#" : `${layout.counts[cell] || "_"}`;
      const lines = boardLines(layout, text);
      const bare = lines.slice(1).map((line) => line.replace(/^ *\d+/, ""));
      const position = positionOf(bare.map((line) => line.replaceAll(" ", "")));
      expect(parsePosition(lines.join("\n")).position).toEqual(position);
      expect(parsePosition(bare.join("\n")).position).toEqual(position);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("takes an edge that counts up for numbers only where it could not be clues", () => {
    expect(parsePosition("1 2 3 4 5 6\n# # # # # #").position).toMatchObject({ width: 6, height: 1 });
    expect(parsePosition("1 #\n2 #\n3 #\n4 #\n5 #\n6 #").position).toMatchObject({ width: 1, height: 6 });
    expect(parsePosition("1 2\n# #").position).toEqual(positionOf(["12", "##"]));
  });

  it("may be 1000x1000 and no more", () => {
    const grid = (width, height) => boardLines({ width, height }, () => "#").join("\n");
    const { width, height } = parsePosition(grid(1000, 1000)).position;
    expect([width, height]).toEqual([1000, 1000]);
    expect(() => parsePosition(grid(1001, 1))).toThrow(/larger than the limit/);
    expect(() => parsePosition(grid(1, 1001))).toThrow(/larger than the limit/);
  });

  it.each([
    ["", /there is no position/],
    ["hello there\n", /there is no position/],
    ["##1\n#1\n", /line 2 has a width of 2, but line 1 has 3/],
    [
      "1,#DIV/0!,,\n#,2,,\n1,1,,\n",
      /line 1: this looks like a row of the grid, but "#DIV\/0!" is not a cell/,
    ],
    [",#VALUE!,,\n#,2,,\n1,1,,\n", /line 1: .* "#VALUE!" is not a cell/],
    ["My board;;\n1;mine;1\n1;1;1\n#;#;#\n", /line 2: .* "mine" is not a cell/],
    ["#\t1\t_\n1\t1\t_\n_\toops\t_\n", /line 3: .* "oops" is not a cell/],
    ["#z1\n##1\n", /line 1, cell 2: "z" is not a cell/],
    ["##1\n#ab\n", /line 2, cell 2: "a" is not a cell/],
    ["##1\n#9#\n", /"9" is not a cell/],
    ["#.1\n", /could be a covered cell or an empty one/],
    ["#,,1\n#,,1\n", /line 1, cell 2: a blank could be/],
    ["#1 1#\n#1 1#\n", /line 1: .*space/],
    ["#1\n#1\n\n#1\n#1\n", /line 4: the blank line above could start a second position/],
    [`${NUMBERED}> 1 1\n${NUMBERED}`, /line 5: there is text between rows/],
    [NUMBERED.replace(/^2.*\n/m, ""), /line 3: this should be row 2/],
    [NUMBERED.replace("1 # F 1 _", "1 # F 1"), /line 2: its width is 3, but there are 4 column numbers/],
  ])("is refused if it is %j", (text, message) => {
    expect(() => parsePosition(text)).toThrow(message);
  });
});

describe("a .mine file", () => {
  const MINE = "4x3x2\r\nHF10\r\n?210\r\nM100\r\n";

  it.each([MINE, `${MINE}MSG: 1 of 2\r\n`, `Saved game\n${MINE}`, MINE.replace("F", "O")])(
    "is read from %j",
    (text) => {
      expect(parsePosition(text)).toEqual({ position: positionOf(ROWS, 2), flags: [1] });
    },
  );

  it.each([
    [MINE.replace("4x3", "4x4"), /only 3 follow/],
    [MINE.replace("4x3", "4x2"), /line 4: .*one more/],
    [MINE.replace("4x3", "5x3"), /line 2: .*this one has 4/],
    [MINE.replace("x2", "x13"), /from 0 to 12, not 13/],
    ["5000x5000x1\n", /limit of 1000x1000/],
  ])("is refused if it is %j", (text, message) => {
    expect(() => parsePosition(text)).toThrow(message);
  });
});

describe("a line of JSON", () => {
  it("has rows, and may have the mines", () => {
    expect(parsePositionLine(JSON.stringify({ id: 7, rows: ROWS, mines: null }))).toEqual(EXPECTED);
    expect(parsePositionLine(`\ufeff${JSON.stringify({ rows: ROWS, mines: 2 })}\r`).position.mines).toBe(2);
    expect(positionFromRows(SPACED.trim().split("\n"))).toEqual(EXPECTED);
  });

  it.each([
    ["{", /not JSON/],
    ["null", /"rows" must be/],
    ['{"rows": [1]}', /"rows" must be/],
    ['{"rows": []}', /there is no position/],
    ['{"rows": [""]}', /has no cells/],
    ['{"rows": ["#1", "#"]}', /row 2 has a width of 1,/],
    ['{"rows": ["## ", "#1 "]}', /row 1, cell 3: a blank/],
    ['{"rows": ["#"], "mines": "1"}', /"mines" must be a number/],
    ['{"rows": ["#"], "mines": 0.5}', /whole number/],
    ['{"rows": ["#"], "mines": -1}', /whole number/],
  ])("is refused if it is %s", (line, message) => {
    expect(() => parsePositionLine(line)).toThrow(message);
  });
});
