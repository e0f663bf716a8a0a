import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readGameOrBoard } from "../../src/formats/read.js";
import { makeRawvf } from "../../src/formats/replay/rawvf-writer.js";
import { Game } from "../../src/game/game.js";
import { layouts } from "./arbitraries.js";

const CLEAN = `Width: 3
Height: 3
Board:
0*0
000
000
Events:
0.000 lc 1 3 (8 40)
0.000 lr 1 3 (8 40)
0.700 rc 2 1 (24 8)
0.750 rr 2 1 (24 8)
1.400 mc 2 2 (24 24)
1.500 mr 2 2 (24 24)
`;

const read = (text, encoding) => readGameOrBoard(Buffer.from(text, encoding), "a.rawvf");

describe("reading RAWVF", () => {
  it.each([
    ["CRLF and indentation", CLEAN.replaceAll("\n", " \r\n\t")],
    ["blank lines and no last newline", CLEAN.replaceAll("\n", "\n\n").trim()],
    ["capitals", CLEAN.toUpperCase()],
    ["no Events line", CLEAN.replace("Events:\n", "")],
    [
      "a wrong count of mines, and empty or unknown keys",
      `Description:\nMines: 7\nSquareSize:\nX: y\n${CLEAN}`,
    ],
    ["rule variants that are off", `Lives: 1\nAutoflag: Off\nSuperFlag: 0\n${CLEAN}`],
    ["columns and rows from 0", CLEAN.replaceAll(" 2 1 ", " 1 0 ")],
    ["short times and held buttons", CLEAN.replace(/0 (\w\w) \d \d (\(.*\))/g, " $1 $2 (l)")],
    ["lines that only report", CLEAN.replace("0.700", "number0 1 3\n0.1 start\n0.2 sx 4\n0.3 rc 1 1\n0.700")],
    ["UTF-16", `\ufeff${CLEAN}`, "utf16le"],
    ["a byte-order mark", `\ufeff${CLEAN}`],
  ])("takes %s", (_, text, encoding) => {
    expect(read(text, encoding).replay.moves).toEqual([
      { action: "open", cell: 6, timeMs: 0 },
      { action: "flag", cell: 1, timeMs: 700 },
      { action: "chord", cell: 4, timeMs: 1500 },
    ]);
  });

  it("chords on a left click under SuperClick", () => {
    const text = CLEAN.replace(" mc ", " lc ").replace(" mr ", " lr ");
    expect(read(text).replay.moves[2].action).toBe("open");
    expect(read(`SuperClick: On\n${text}`).replay.moves[2].action).toBe("chord");
  });

  it("knows the older name of Marks", () => {
    const text = `QuestionMarks: on\n${CLEAN.replace(/0.700.*\n.*\n/, "$&$&$&")}`;
    expect(read(text).replay.moves[3]).toMatchObject({ action: "flag", cell: -1 });
  });

  it.each([
    ["1700000000", 1_700_000_000_000],
    ["1700000000123456", 1_700_000_000_123],
    ["2023-11-14T22:13:20.500Z", 1_700_000_000_500],
    ["17.4.2018.19:45:57:5503", new Date(2018, 3, 17, 19, 45, 57, 503).getTime()],
    ["01/02/2024", undefined],
    ["0", undefined],
  ])("reads the timestamp %s", (stamp, ms) => {
    expect(read(`Timestamp: ${stamp}\n${CLEAN}`).startedAt).toBe(ms);
  });

  it.each([
    [`Lives: 3\n${CLEAN}`, /Lives is a rule variant/],
    [`NonoMouse: On\n${CLEAN}`, /NonoMouse is a rule variant/],
    [`${CLEAN}Board:\n`, /line 14: a second board or game/],
    [`${CLEAN}Description:\n`, /line 14: a second board or game/],
    [CLEAN.replace("Width: 3", ""), /Width is missing/],
    [CLEAN.replace("Width: 3", "Width: 999999999"), /past the limit of 1000x1000/],
    [CLEAN.replace("Height: 3", "Height: 2"), /line 6: the board has more rows/],
    [CLEAN.replace("Height: 3", "Height: 4"), /line 7: row 4 of 4 should be/],
    [CLEAN.replace("0*0", "0x0"), /line 4: row 1 of 3 should be/],
    [CLEAN.slice(0, 12), /no "Board:" line/],
    [CLEAN.slice(0, 30), /middle of its board/],
    [CLEAN.slice(0, -4), /middle of its events/],
  ])("refuses case %#", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe("writing RAWVF", () => {
  const clicks = fc.array(fc.tuple(fc.constantFrom("open", "flag", "chord"), fc.nat(), fc.nat(70_000)), {
    maxLength: 60,
    size: "max",
  });

  function play(layout, script) {
    const game = new Game(layout);
    const moves = [];
    let timeMs = 0;
    let hasStarted = false;
    for (const [action, draw, wait] of script) {
      const aim = (draw % (layout.mined.length + 1)) - 1;
      if (game.status !== "playing") break;
      if (hasStarted) timeMs += wait;
      const move = { action, cell: action === "flag" && game.isOpen(aim) ? -1 : aim, timeMs };
      hasStarted = game.apply(move).length > 0 || hasStarted;
      moves.push(move);
    }
    return { layout, moves };
  }

  it("reads back as the same game", () => {
    const property = fc.property(layouts, clicks, (layout, script) => {
      const replay = play(layout, script);
      expect(read(makeRawvf(replay)).replay).toMatchObject(replay);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("keeps a name on its own line", () => {
    const text = makeRawvf(read(CLEAN).replay, { player: "Ann\nWidth: 9", startedAt: 1_700_000_000_123 });
    expect(read(text)).toMatchObject({ player: "Ann\ufffdWidth: 9", startedAt: 1_700_000_000_123 });
    expect(text).toContain("Mines: 1\n");
    expect(text).toContain("Events:\n0.000 lc 1 3 (8 40)\n0.000 lr 1 3 (8 40)\n0.700 rc 2 1 (24 8)\n");
  });
});
