import { describe, expect, it } from "vitest";
import { layoutRows } from "../../src/board/layout.js";
import { looksLikeReplay, readGameOrBoard } from "../../src/formats/read.js";
import { playBack, score } from "../../src/game/replay.js";
import {
  eventsOf,
  STARTED_AT,
  WIN,
  WIN_MOVES,
  WRITERS,
  writeAvf,
  writeEvf,
  writeRawvf,
  writeRmv,
} from "./writers.js";

const movesOf = (bytes) => readGameOrBoard(bytes).replay.moves;
const clicksOf = (bytes) => movesOf(bytes).map(({ action, cell }) => `${action} ${cell}`);
const playing = (script, more) => ({ ...WIN, events: eventsOf(script), ...more });

describe.each(WRITERS)("%s", (_, format, write) => {
  it("gives the game, the player and the start, and nothing else personal", () => {
    const { replay, mode: _mode, ...rest } = readGameOrBoard(write(WIN), `game.${format}`);
    expect(rest).toEqual({ kind: "game", format, player: "Żaneta", startedAt: STARTED_AT });
    expect(layoutRows(replay.layout)).toEqual(WIN.rows);
    expect(replay.moves).toEqual(WIN_MOVES);
    expect(score(replay)).toMatchObject({ result: "won", timeMs: 1500, bbbv: 2, rightClicks: 2 });
  });

  it.each([undefined, "game.txt", "game.RMV", "game.evf", "game.mvf", "game.mbf"])(
    "is told when named %s",
    (name) => {
      expect(looksLikeReplay(write(WIN), name)).toBe(true);
      expect(readGameOrBoard(write(WIN), name).format).toBe(format);
    },
  );

  it("gives a loss, and a game that was given up", () => {
    const resultOf = (script) => score(readGameOrBoard(write(playing(script))).replay).result;
    expect(resultOf("lc 0 3,1; lr 0 3,1; lc 10 1,2; lr 20 1,2")).toBe("lost");
    expect(resultOf("lc 0 3,1; lr 0 3,1")).toBe("abandoned");
  });

  it("disarms a name that holds terminal escapes", () => {
    expect(readGameOrBoard(write({ ...WIN, player: "a\x1b[2J\u202eb" })).player).toBe("a\ufffd[2J\ufffdb");
  });

  if (format === "rawvf") return; // Cut between two lines, it is a shorter game.

  it("names the file and the format wherever it is cut", () => {
    const bytes = write(WIN);
    // Nothing tells a cut in the version number that ends an AVF.
    for (let length = 2; length < bytes.length - (format === "avf" ? 5 : 0); length++) {
      const read = () => readGameOrBoard(bytes.subarray(0, length), `game.${format}`);
      expect(read).toThrow(new RegExp(`^game.${format}: ${format.toUpperCase()} replay: .*cut short`));
    }
  });
});

describe("playback", () => {
  it("takes a cell from flag to question mark to blank, counting each click", () => {
    const script = `lc 0 3,1; lr 0 3,1; ${"rc 0 1,2; rr 0 1,2; ".repeat(4)}`;
    for (const write of [writeAvf, writeRawvf, (recording) => writeRmv(1, recording)]) {
      const marked = write(playing(script, { marks: true }));
      expect(clicksOf(marked)).toEqual(["open 8", "flag 1", "flag 1", "flag -1", "flag 1"]);
      expect(clicksOf(write(playing(script)))).toEqual(["open 8", "flag 1", "flag 1", "flag 1", "flag 1"]);
    }
  });

  it("opens a question mark, and follows the option when it is switched", () => {
    const script = "mt 0 1,1; rc 0 1,2; rr 0 1,2; rc 0 1,2; rr 0 1,2; mt 0 1,1";
    const gameAfter = (more) => playBack(readGameOrBoard(writeRawvf(playing(`${script}; ${more}`))).replay);
    expect(gameAfter("lc 0 1,2; lr 0 1,2").status).toBe("lost");
    expect(gameAfter("rc 0 1,2").face(1)).toBe("covered");
  });

  it("counts time from the first opening, and never backwards", () => {
    const script = "rc -900 1,2; rr -800 1,2; lc -50 3,1; lr -20 3,1; mr 500 3,1; mr 497 3,1; mr 600 3,1";
    expect(movesOf(writeRawvf(playing(script))).map(({ timeMs }) => timeMs)).toEqual([0, 0, 520, 520, 620]);
  });

  it("takes a pixel left of the board as off it", () => {
    const events = [
      ["lc", 0, 1, 1],
      ["lr", 0, -1, 1],
    ];
    expect(clicksOf(writeRawvf({ ...WIN, events }))).toEqual(["open -1"]);
    expect(clicksOf(writeRmv(2, { ...WIN, events }))).toEqual(["open -1"]);
  });

  it("scales by the size of the squares", () => {
    const large = {
      ...WIN,
      squareSize: 48,
      events: WIN.events.map(([kind, ms, x, y]) => [kind, ms, x * 3, y * 3]),
    };
    for (const bytes of [writeEvf(3, large), writeEvf(4, large), writeRmv(2, large), writeRawvf(large)]) {
      expect(movesOf(bytes)).toEqual(WIN_MOVES);
    }
  });

  it("puts down flags that were there before the start, once", () => {
    const expected = ["flag 1", "flag -1", "open 8"];
    expect(clicksOf(writeEvf(3, playing("pf 0 1,2; pf 0 1,2; lc 0 3,1; lr 0 3,1")))).toEqual(expected);
    const preFlags = [
      [1, 0],
      [1, 0],
    ];
    expect(clicksOf(writeRmv(2, playing("lc 0 3,1; lr 0 3,1", { preFlags })))).toEqual(expected);
  });
});

describe("AVF", () => {
  it("knows the standard levels, and the short ending of old versions", () => {
    const rows = ["********", "**......", ...Array(6).fill("........")];
    const reading = readGameOrBoard(writeAvf({ ...WIN, rows, level: 3, hasRealTime: false }));
    expect(layoutRows(reading.replay.layout)).toEqual(rows);
    expect(reading).toMatchObject({ player: "Żaneta", startedAt: STARTED_AT });
  });

  it("knows Shift and the rarer codes of releases", () => {
    const events = eventsOf("sc 0 1,1; 21 0 1,1; rc 0 9,9; 145 0 9,9; 193 0 2,2");
    expect(clicksOf(writeAvf({ ...WIN, events }))).toEqual(["chord 0", "flag -1", "chord 5"]);
  });

  it.each([
    [[0xc4, 0xe4, 0xc3, 0xfb], "匿名"],
    [[0x4d, 0xfc, 0x6c, 0x6c], "Müll"],
    [[], undefined],
  ])("guesses the encoding of the name %j", (player, name) => {
    expect(readGameOrBoard(writeAvf({ ...WIN, player })).player).toBe(name);
  });
});

describe("EVF", () => {
  it("follows both buttons going down, and buttons that only changed", () => {
    const script = `left 0 3,1; left 0 3,1; right 0 1,2; cc 0 3,1; left 0 3,1; right 0 3,1
      lc 0 3,2; cc 0 3,2; rr 0 3,2; lr 0 3,2; middle 0 3,3; middle 0 3,3`;
    for (const version of [3, 4]) {
      expect(clicksOf(writeEvf(version, playing(script)))).toEqual([
        "open 8",
        "flag 1",
        "chord 8",
        "chord 9",
        "chord 10",
      ]);
    }
  });

  it("reads a file without a checksum, and a converted one", () => {
    expect(movesOf(writeEvf(2, { ...WIN, ending: [255] }))).toEqual(WIN_MOVES);
    expect(readGameOrBoard(writeEvf(4, { ...WIN, summary: 0x88 })).player).toBe("Żaneta");
  });

  it("passes over notices and measurements, but not their time", () => {
    const extra = [
      [82, 1],
      [200, 2, 0, 0, Array(8).fill(0)],
      [201, 3, 0, 0, 65, 0],
    ];
    expect(movesOf(writeEvf(4, { ...WIN, extra })).at(-1)).toEqual({
      action: "chord",
      cell: 5,
      timeMs: 1506,
    });
  });
});

describe("refusals", () => {
  const unfinished = playing("lc 0 3,1; lr 0 3,1");
  const patched = (bytes, at, value) => bytes.map((byte, index) => (index === at ? value : byte));

  it.each([
    ["a.mvf", Uint8Array.of(1, 2, 3), /MVF replay: .*cut short/],
    ["a", Uint8Array.of(0x11, 0x4d, 0, 0, 1), /MVF replay: .*cut short/],
    ["a.mvr", Uint8Array.of(9, 2, 3), /MVR replay: this format is not supported/],
    ["a", Uint8Array.of(9, 2, 3), /not a replay .* or a board/],
    ["a.avf", new Uint8Array(), /empty/],
    ["a.avf", patched(writeAvf(WIN), 0, 0), /AVF replay: .*FreeSweeper/],
    ["a.avf", patched(writeAvf(WIN), 5, 9), /AVF replay: there is no level 9/],
    ["a", patched(writeAvf(WIN), 10, 7), /AVF replay: the mine at row 7, column 2 is off the 4x3 board/],
    ["a", writeAvf(playing("lc 0 1,1; 77 0 1,1")), /AVF replay: .*unknown code 77/],
    ["a.evf", patched(writeEvf(4, WIN), 0, 5), /EVF replay: its version is 5/],
    ["a", patched(writeEvf(4, WIN), 6, 2), /EVF replay: it claims 2 mines and holds 1/],
    ["a", writeEvf(3, { ...WIN, mode: 11 }), /EVF replay: mode 11 is a rule variant/],
    ["a", writeEvf(4, { ...WIN, extra: [100, 0, 0, 0] }), /EVF replay: .*code 100/],
    ["a.evf", writeEvf(4, { ...WIN, squareSize: 0 }), /EVF replay: the size of its cells/],
    ["a", writeEvf(4, { ...unfinished, summary: 0x80 }), /EVF replay: it claims a win/],
    ["a", writeRmv(2, { ...unfinished, ending: 16 }), /RMV replay: it claims a win/],
    ["a", writeRmv(2, { ...WIN, mode: 12 }), /RMV replay: mode 12 is a rule variant/],
    ["a", writeRmv(1, { ...WIN, ending: 28 }), /RMV replay: .*unknown code 28/],
    ["a", patched(writeRmv(2, WIN), 5, 3), /RMV replay: its version is 3/],
    ["a", writeRawvf({ ...WIN, rows: ["**"] }), /RAWVF replay: every cell is a mine/],
  ])("case %#, of %s, names the format and the cause", (name, bytes, message) => {
    expect(() => readGameOrBoard(bytes, name)).toThrow(message);
  });

  it("does not take a history for a replay", () => {
    for (const text of ["73 1685000000 1\n", '{"player":"Board:"}\n']) {
      expect(looksLikeReplay(Buffer.from(text), "history.txt")).toBe(false);
      expect(looksLikeReplay(Buffer.from(text, "utf16le").swap16())).toBe(false);
    }
  });
});
