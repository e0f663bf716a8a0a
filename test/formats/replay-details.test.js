import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { messageOf, SaperError } from "../../src/base/error.js";
import { readGameOrBoard } from "../../src/formats/read.js";
import { readEvf } from "../../src/formats/replay/evf.js";
import { isEvfs, splitEvfs } from "../../src/formats/replay/evfs.js";
import { makeRawvf } from "../../src/formats/replay/rawvf-writer.js";
import { score } from "../../src/game/replay.js";
import { WIN, WRITERS, writeEvf, writeRmv } from "./writers.js";

const EVENTS = "0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\n1.00 lc 3 1 (40 8)\n1.05 lr 3 1 (40 8)\n";
const rawvf = (header = "", events = EVENTS) =>
  readGameOrBoard(Buffer.from(`${header}\nWidth: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n${events}`));
const rewritten = (reading) => readGameOrBoard(Buffer.from(makeRawvf(reading.replay, reading)));
const rulesOf = ({ mode, unfair }) => unfair ?? mode;

describe("a replay's mode", () => {
  it.each([
    [0, "classic"],
    [1, "known-board"],
    [2, "cheat"],
    [3, "classic"],
    [4, "modern"],
    [5, "no-guess"],
    [6, "no-guess"],
    [7, "other-rules"],
    [8, "other-rules"],
    [9, "other-rules"],
    [10, "other-rules"],
  ])("number %i is %s, in EVF and RMV, and stays so as RAWVF", (mode, rules) => {
    const recording = { ...WIN, mode };
    for (const file of [
      writeEvf(3, recording),
      writeEvf(4, recording),
      writeRmv(1, recording),
      writeRmv(2, recording),
    ]) {
      const reading = readGameOrBoard(file);
      expect([rulesOf(reading), rulesOf(rewritten(reading))]).toEqual([rules, rules]);
    }
  });

  it.each([
    ["", undefined],
    ["Mode: density", "classic"],
    ["MODE: upk", "known-board"],
    ["Mode: Cheat", "cheat"],
    ["Mode: no-guess", "no-guess"],
    ["Mode: lucky", "other-rules"],
  ])("%j in RAWVF is %s", (header, rules) => {
    expect([rulesOf(rawvf(header)), rulesOf(rewritten(rawvf(header)))]).toEqual([rules, rules]);
  });

  it("is unfair if the program says so in another way", () => {
    expect(rawvf("Mode: classic", `0.00 nonstandard\n${EVENTS}`).unfair).toBe("other-rules");
    expect(readGameOrBoard(writeEvf(3, { ...WIN, summary: 0x80 })).unfair).toBe("cheat");
    expect(readGameOrBoard(writeEvf(3, { ...WIN, summary: 0xa0 })).unfair).toBeUndefined();
  });
});

describe("an unknown event", () => {
  it.each(["lq 3 1 (40 8)", "lr 3 1", "lr 3 1 (40 x)"])(
    "%j is refused if the game then has no end",
    (event) => {
      expect(() => rawvf("", EVENTS.replace("lr 3 1 (40 8)", event))).toThrow(/line 10: "1.05 l/);
    },
  );

  it("is skipped with a warning if the game still ends", () => {
    const { replay, warning } = rawvf("", `0.00 zz (1 1)\n${EVENTS}`);
    expect([score(replay).result, warning.message]).toEqual([
      "won",
      expect.stringMatching(/^line 7: .*skipped/),
    ]);
  });
});

it("keeps an abandoned game's time through RAWVF", () => {
  const { layout, moves } = rawvf().replay;
  const replay = { layout, moves: moves.slice(0, 1), endMs: 3383 };
  expect(score(rewritten({ replay }).replay)).toMatchObject({ result: "abandoned", timeMs: 3383 });
});

it("reads the pointer in cells, timed from the first opening, and writes it again", () => {
  const events =
    "4.9 mv (4 4)\n5.0 lc (16 16)\n5.0 lr (16 16)\n5.5 mv (48 24)\n6.0 lc (84 8)\n6.0 lr (84 8)\n7.0 mv (0 0)\n";
  const reading = rawvf("SquareSize: 32", events);
  expect(reading.replay.pointer).toEqual([
    { timeMs: 0, x: 0.125, y: 0.125 },
    { timeMs: 0, x: 0.5, y: 0.5 },
    { timeMs: 500, x: 1.5, y: 0.75 },
    { timeMs: 1000, x: 2.625, y: 0.25 },
  ]);
  expect(rewritten(reading).replay).toEqual(reading.replay);
});

it.each(WRITERS)("says in each language that a %s is cut short", (_, extension, write) => {
  const file = write(WIN);
  expect.assertions(2);
  try {
    readGameOrBoard(file.subarray(0, 30), `a.${extension}`);
  } catch (error) {
    expect(messageOf(error, "pl")).toMatch(/niepełny/);
    expect(messageOf(error, "zh-TW")).toMatch(/不完整/);
  }
});

describe("an EVFS set", () => {
  const games = [writeEvf(4, WIN), writeEvf(3, { ...WIN, mode: 5 })];
  const set = Buffer.concat([
    Buffer.of(0, 0, 2),
    ...games.flatMap((game) => [
      Buffer.from("名\0"),
      Buffer.of(0, 0, game.length >> 8, game.length),
      game,
      Buffer.of(7, 7),
    ]),
  ]);

  it("is told from single replays, and split into its games", () => {
    expect(WRITERS.map(([, , write]) => isEvfs(write(WIN)))).not.toContain(true);
    expect(isEvfs(set)).toBe(true);
    expect(splitEvfs(set).map((game) => [...game])).toEqual(games.map((game) => [...game]));
  });

  it("keeps its whole games when it is cut short", () => {
    const [first, second] = splitEvfs(set.subarray(0, -20));
    expect(score(readEvf(first).replay).result).toBe("won");
    expect(() => readEvf(second)).toThrow(/cut short/);
  });

  it("survives damage", () => {
    const outcomes = new Set();
    const property = fc.property(
      fc.noBias(fc.nat()),
      fc.nat(3),
      fc.uint8Array({ maxLength: 3 }),
      (at, removed, added) => {
        const copy = [...set];
        copy.splice(at % set.length, removed, ...added);
        for (const game of splitEvfs(Uint8Array.from(copy))) {
          try {
            outcomes.add(readEvf(game).replay.moves.length > 0);
          } catch (error) {
            expect(error).toBeInstanceOf(SaperError);
            outcomes.add("refused");
          }
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect([...outcomes]).toEqual(expect.arrayContaining([true, "refused"]));
  });
});
