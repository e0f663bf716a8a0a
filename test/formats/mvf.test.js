import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { readGameOrBoard } from "../../src/formats/read.js";
import { score } from "../../src/game/replay.js";
import { describeCorpus } from "../support/corpus.js";

const u16 = (value) => [value >> 8, value & 255];
const text = (value) => [...Buffer.from(value)];
const LEFT = 1;
const MIDDLE = 2;
const RIGHT = 4;

/** An 8x8 board with one mine, in row 1 and column 2, won by opening, flagging and chording. */
const SAMPLES = [
  { ms: 0, held: LEFT, x: 40, y: 100 },
  { ms: 10, held: 0, x: 100, y: 100 },
  { ms: 700, held: RIGHT, x: 24, y: 8 },
  { ms: 750, held: 0, x: 24, y: 8 },
  { ms: 1400, held: MIDDLE, x: 24, y: 24 },
  { ms: 1510, held: 0, x: 24, y: 24 },
];
const MOVES = [
  { action: "open", cell: 54, timeMs: 0 },
  { action: "flag", cell: 1, timeMs: 690 },
  { action: "chord", cell: 9, timeMs: 1500 },
];

/** The digits of two keys, as another reader of the format works them out. */
const KEYS = {
  5: { key: 56766, digits: "0340782620344987807234366450751578936573" },
  6: { key: 42212, digits: "421508189608610398688209390067549806628019570508" },
};

function writeMvf(yearDigit, { mode = 1, day = 29, samples = SAMPLES } = {}) {
  const is097 = yearDigit === "5" || yearDigit === "8";
  const sampleBytes = is097 ? 5 : 6;
  const { key, digits } = KEYS[sampleBytes];
  const places = [..."0123456789"].flatMap((digit) =>
    [...digits].flatMap((each, at) => (each === digit ? at : [])),
  );
  const shuffled = ({ ms, held, x, y }) => {
    const buttons = [held & RIGHT, held & MIDDLE, held & LEFT].map((bit) => [Number(bit > 0), 1]);
    const fields = is097
      ? [...buttons, [y, 9], [x, 9], [(ms % 1000) / 10, 7], [Math.floor(ms / 1000), 10]]
      : [...buttons, [y + 32, 11], [x + 32, 11], [ms, 22]];
    const bits = fields.flatMap(([value, count]) =>
      Array.from({ length: count }, (_, bit) => (value >> bit) & 1),
    );
    const bytes = Array(sampleBytes).fill(0);
    for (const [at, bit] of bits.entries()) bytes[places[at] >> 3] |= bit << (places[at] & 7);
    return bytes;
  };
  const header = text(`\x11Minesweeper Clone\x092004-200${yearDigit}`.padEnd(is097 ? 74 : 71));
  const result = is097 ? [0, 1, 51, ...u16(2), ...u16(2), 0, 1, 0, 1, 0, 1] : [0, ...u16(1500)];
  const parts = [header, 2, day, u16(2024), 13, 5, 9, 4, mode, result, 0, 8, 8, u16(1), 2, 1, 3, text("Ann")];
  parts.push(u16(key), 0, u16(samples.length), samples.map(shuffled), Array(32).fill(7));
  return Uint8Array.from(parts.flat(2));
}

/** The old versions do not record the last release. */
function writeOldMvf(tail) {
  const held = [...SAMPLES.slice(0, -1), { ...SAMPLES.at(-1), held: MIDDLE }];
  const plain = ({ ms, held, x, y }) => [
    Math.floor(ms / 1000),
    (ms % 1000) / 10,
    held,
    ...u16(x),
    ...u16(y),
    0,
  ];
  return Uint8Array.from([8, 8, u16(1), 1, 0, 0, 0, held.map(plain), u16(1), 51, tail].flat(2));
}

const NAME = text("Ann".padEnd(100));
const FILES = {
  0.97: writeMvf("5"),
  2006: writeMvf("6"),
  2007: writeMvf("7"),
  0.96: writeOldMvf([...NAME, 0, ...Array(20).fill(7), 0]),
  0.76: writeOldMvf([...NAME, ...text("0123456789")]),
  0.75: writeOldMvf(text("0123456789")),
};

it.each(Object.entries(FILES))("reads version %s, with or without its name", (version, bytes) => {
  for (const name of ["game.mvf", undefined]) {
    const { format, player, replay } = readGameOrBoard(bytes, name);
    expect([format, player, replay.moves]).toEqual(["mvf", version === "0.75" ? undefined : "Ann", MOVES]);
    expect(score(replay).result).toBe("won");
  }
});

it("reads the date and the mode, and marks what was not played fairly", () => {
  const read = (bytes) => readGameOrBoard(bytes, "game.mvf");
  expect(read(writeMvf("5"))).toMatchObject({ mode: "classic", startedAt: +new Date(2024, 1, 29, 13, 5, 9) });
  expect(read(writeMvf("7", { day: 0 })).startedAt).toBe(+new Date(2024, 1, 1, 13, 5, 9));
  const unfair = [2, 3, 4, 9].map((mode) => read(writeMvf("6", { mode })).unfair);
  expect(unfair).toEqual([undefined, "known-board", "cheat", "other-rules"]);
  expect(read(writeMvf("8")).unfair).toBe("known-board");
  expect(read(Uint8Array.from([...Array(7).fill(0), ...writeMvf("5").slice(74)])).replay.moves).toEqual(
    MOVES,
  );
});

it("refuses a win that the clicks do not give, and a file that is cut short", () => {
  expect(() => readGameOrBoard(writeMvf("5", { samples: SAMPLES.slice(0, 2) }))).toThrow(/claims a win/);
  const bytes = FILES[2007];
  for (let length = 2; length < bytes.length - 32; length++) {
    expect(() => readGameOrBoard(bytes.subarray(0, length), "a.mvf")).toThrow(
      /^a.mvf: MVF replay: .*cut short/,
    );
  }
});

it("gives a game or a clear error for any damage", () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.constantFrom(...Object.values(FILES)), changes, (whole, edits) => {
    const bytes = whole.slice();
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    try {
      return readGameOrBoard(bytes, "a.mvf").kind !== undefined;
    } catch (error) {
      return error instanceof SaperError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describeCorpus("real files of Minesweeper Clone", "mvf", (folder) => {
  const games = Object.entries(JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")));

  it.each(games)("%s has the right values, even without its name", (name, expected) => {
    const { replay } = readGameOrBoard(readFileSync(join(folder, name)));
    expect({ ...replay.layout, ...score(replay) }).toMatchObject(expected);
  });
});
