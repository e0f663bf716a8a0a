import fc from "fast-check";
import { expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { printable } from "../../src/base/text.js";
import { writeBoard } from "../../src/formats/board/write.js";
import { parsePosition, parsePositionLine } from "../../src/formats/position/position.js";
import { readBoardText, readGameOrBoard } from "../../src/formats/read.js";
import { layoutOf } from "../support/boards.js";
import { WIN, WRITERS, writeEvf } from "./writers.js";

const BOARD = { layout: layoutOf("*....", "...*.", "....."), start: 10 };
const SETTINGS = { seed: 1, numRuns: 1000 };

const bytes = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 255, ...Buffer.from("09 \n:,#*(")));
const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(2), fc.array(bytes, { maxLength: 3 })), {
  minLength: 1,
  maxLength: 4,
});

/** Reads damaged copies of a sample. Each must give a sound result or a safe message, and both must occur. */
function fuzz(sample, read, check) {
  const outcomes = new Set();
  const property = fc.property(edits, (changes) => {
    const copy = [...Buffer.from(sample)];
    for (const [at, removed, added] of changes) copy.splice(at % (copy.length + 1), removed, ...added);
    try {
      check(read(Buffer.from(copy)));
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
      expect(error.message).toBe(printable(error.message));
      expect(error.message).not.toMatch(/undefined|NaN/);
      outcomes.add("refused");
    }
  });
  fc.assert(property, SETTINGS);
  expect(outcomes.size).toBe(2);
}

function checkBoard({ layout, start }) {
  expect(layout.mined.length).toBe(layout.width * layout.height);
  if (start !== undefined) expect(layout.mined[start]).toBe(0);
}

function checkReading({ board, replay }) {
  checkBoard(board ?? replay);
  const isSound = ({ cell, timeMs }, index, moves) =>
    (cell === -1 || cell in replay.layout.mined) &&
    Number.isInteger(timeMs) &&
    timeMs >= (moves[index - 1]?.timeMs ?? 0);
  if (replay) expect(replay.moves.every(isSound)).toBe(true);
}

function checkPosition({ position: { width, height, clues }, flags }) {
  expect(clues.length).toBe(width * height);
  expect(clues.every((clue) => clue >= -1 && clue <= 8) && flags.every((cell) => clues[cell] === -1)).toBe(
    true,
  );
}

it.each(WRITERS)("survives a damaged %s", (_, extension, write) => {
  fuzz(write(WIN), (file) => readGameOrBoard(file, `a.${extension}`), checkReading);
});

it.each([writeBoard(BOARD, "mbf"), "05 03 00 02 00 00 03 01"])("survives a damaged MBF (%#)", (sample) => {
  fuzz(sample, (file) => readGameOrBoard(file, "a.mbf"), checkReading);
});

it.each(["code", "ptt"])("survives a damaged %s", (format) => {
  fuzz(writeBoard(BOARD, format), (file) => readBoardText(file.toString()), checkBoard);
});

const JSON_BOARD = { width: 5, height: 3, mines: 2, start: [3, 1], rows: ["*....", "...*.", "....."] };

it("survives a damaged JSON board", () => {
  fuzz(JSON.stringify(JSON_BOARD), (file) => readGameOrBoard(file), checkReading);
});

it("survives any value in a JSON board's fields", () => {
  const odd = fc.constantFrom({ toString: 0 }, [{ toString: 0 }, 1], "\x9b");
  const field = fc.constantFrom(...Object.keys(JSON_BOARD), "code");
  const property = fc.property(field, fc.oneof(fc.jsonValue({ maxDepth: 2 }), odd), (name, value) => {
    try {
      checkBoard(readBoardText(JSON.stringify({ ...JSON_BOARD, [name]: value })));
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
      expect(error.message).toBe(printable(error.message));
    }
  });
  fc.assert(property, SETTINGS);
});

it.each([
  ["  1 2 3\n1 # F 1\n2 # 2 1\n> ", parsePosition],
  ["3x2x2\nHF1\nH21\n", parsePosition],
  ['{"mines": 2, "rows": ["#F1", "#21"]}', parsePositionLine],
])("survives damage to the position %j", (sample, parse) => {
  fuzz(sample, (file) => parse(file.toString()), checkPosition);
});

it("refuses a replay of endless clicks", () => {
  const clicks = Buffer.alloc(8 * 1_000_001, Uint8Array.of(7, 0, 0, 0, 0, 0, 0, 0));
  const file = Buffer.concat([writeEvf(3, { ...WIN, events: [], ending: [] }), clicks]);
  expect(() => readGameOrBoard(file)).toThrow(/over 1,000,000 clicks/);
});
