// A game link: `#game=` and `1.NUMBERS.CHECK`, as docs/formats.md describes.
// Links are kept for good, so this form and its lists never change; another would start with another number.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { errorsFrom, SaperError } from "../../base/error.js";
import { fromSigned, toSigned } from "../../base/signed.js";
import { printable } from "../../base/text.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import type { Mode } from "../../board/modes.js";
import { type CellIndex, cellCount, MAX_SIDE, NO_CELL, type Size } from "../../board/size.js";
import type { Action } from "../../game/game.js";
import type { Move, Replay } from "../../game/replay.js";
import { LINK_ERRORS } from "../../i18n/errors.js";
import { isNameTooLong, MAX_LINK_LENGTH, MAX_NAME_CHARACTERS, withoutChatMarks } from "../link-text.js";
import { readNumbers, writeNumbers } from "./link-numbers.js";

const failure = errorsFrom(LINK_ERRORS);

const VERSION = "1";
const MODES: readonly Mode[] = ["no-guess", "modern", "classic", "fair"];
const ACTIONS: readonly Action[] = ["open", "flag", "chord"];
/** Each is one bit, the first being the lowest. */
export const LINK_MARKS = ["hint", "undo", "known-board", "cheat", "other-rules"] as const;
const CHECK_LENGTH = 8;
const DAY_MS = 86_400_000;
/** The end of the year 9999, which bounds every date and time in a link. */
const LATEST_MS = 253_402_300_799_999;
const LAST_CODE_POINT = 0x10ffff;

/** What a reader of the result should know about how the game was played. */
export type LinkMark = (typeof LINK_MARKS)[number];

/** All that a game link holds. Its result and its time follow from the moves. */
export interface LinkedGame {
  readonly replay: Replay;
  /** The cell that the board is meant to be started from. */
  readonly start?: CellIndex;
  readonly mode: Mode;
  /** Empty if the player gave none. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** The UTC date, if this was a daily board. */
  readonly daily?: string;
  readonly marks: readonly LinkMark[];
}

/** What follows `#game=`. */
export function gameArgument(game: LinkedGame): string {
  const { replay, start = NO_CELL, daily } = game;
  const { layout, moves, endMs = 0 } = replay;
  const name = printable(game.name).trim();
  if (isNameTooLong(name)) throw failure("over-limit", (say) => say.nameTooLong(MAX_NAME_CHARACTERS));
  const codePoints = Array.from(name, (character) => character.codePointAt(0) ?? 0);
  const numbers = writeNumbers([
    layout.width,
    layout.height,
    MODES.indexOf(game.mode),
    LINK_MARKS.reduce((bits, mark, bit) => (game.marks.includes(mark) ? bits + 2 ** bit : bits), 0),
    Math.floor(game.startedAt),
    dayNumber(daily),
    start + 1,
    Math.max(Math.round(endMs - (moves.at(-1)?.timeMs ?? 0)), 0),
    codePoints.length,
    ...codePoints,
    layout.mines,
    ...gapsBetweenMines(layout),
    ...numbersOfMoves(moves),
  ]);
  const argument = `${VERSION}.${numbers}.${checkOf(numbers)}`;
  if (argument.length > MAX_LINK_LENGTH) throw failure("over-limit", (say) => say.gameTooLong);
  return argument;
}

/** Each game link in a text such as a chat log, in order: its game, or what is wrong with it. */
export function* gameLinksIn(text: string): Generator<LinkedGame | SaperError> {
  const [, ...afterEachMark] = withoutChatMarks(text).split(/(?:^|#)game=/);
  for (const rest of afterEachMark) {
    try {
      yield readArgument(rest);
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
      yield error;
    }
  }
}

/** The one game of a link, which may stand in a sentence or be broken over lines. */
export function parseGameLink(text: string): LinkedGame {
  const [first, second] = gameLinksIn(text);
  if (second) throw failure("bad-input", (say) => say.severalLinks);
  if (first === undefined || first instanceof SaperError) throw first ?? damaged();
  return first;
}

/** The check has a fixed length, so whatever follows the link is left alone. */
function readArgument(text: string): LinkedGame {
  const [, version, digits = "", check] = /^(\d+)\.([0-9a-zA-Z]*)(?:\.([0-9a-f]{8}))?/.exec(text) ?? [];
  if (version !== undefined && Number(version) > Number(VERSION))
    throw failure("unsupported", (say) => say.newer);
  if (digits.length > MAX_LINK_LENGTH) throw failure("over-limit", (say) => say.linkTooLong);
  const numbers = version === VERSION && check === checkOf(digits) ? readNumbers(digits) : undefined;
  if (!numbers) throw damaged();
  return gameOf(new NumberReader(numbers));
}

function gameOf(numbers: NumberReader): LinkedGame {
  const size = { width: numbers.next(MAX_SIDE), height: numbers.next(MAX_SIDE) };
  if (cellCount(size) === 0) throw damaged();
  const mode = MODES[numbers.next(MODES.length - 1)];
  const bits = numbers.next(2 ** LINK_MARKS.length - 1);
  const startedAt = numbers.next(LATEST_MS);
  const day = numbers.next(LATEST_MS / DAY_MS);
  const start = numbers.next(cellCount(size)) - 1;
  const msAfterLastMove = numbers.next(LATEST_MS);
  const codePoints = Array.from({ length: numbers.next(MAX_NAME_CHARACTERS) }, () =>
    numbers.next(LAST_CODE_POINT),
  );
  const layout = readLayout(numbers, size);
  const moves = readMoves(numbers, size);

  const endMs = (moves.at(-1)?.timeMs ?? 0) + msAfterLastMove;
  if (endMs > LATEST_MS || (start !== NO_CELL && layout.mined[start])) throw damaged();
  return {
    replay: msAfterLastMove > 0 ? { layout, moves, endMs } : { layout, moves },
    start: start === NO_CELL ? undefined : start,
    mode,
    name: printable(String.fromCodePoint(...codePoints)).trim(),
    startedAt,
    daily: day === 0 ? undefined : new Date((day - 1) * DAY_MS).toISOString().slice(0, 10),
    marks: LINK_MARKS.filter((_, bit) => bits & (2 ** bit)),
  };
}

/** 1 January 1970 is day 1, and 0 stands for no date. */
function dayNumber(date = ""): number {
  const ms = Date.parse(date);
  return ms >= 0 ? Math.floor(ms / DAY_MS) + 1 : 0;
}

/** For each mine, the number of safe cells since the mine before it. */
function gapsBetweenMines({ mined }: Layout): number[] {
  const cells = [...mined.keys()].filter((cell) => mined[cell]);
  return cells.map((cell, at) => cell - (cells[at - 1] ?? NO_CELL) - 1);
}

function readLayout(numbers: NumberReader, size: Size): Layout {
  const mined = new Uint8Array(cellCount(size));
  let cell = NO_CELL;
  for (let left = numbers.next(mined.length); left > 0; left--) {
    cell += 1 + numbers.next(mined.length - cell - 2);
    mined[cell] = 1;
  }
  return makeLayout(size, mined);
}

/** For each move, the wait since the move before it, and then the step from that move's cell with the action. */
function numbersOfMoves(moves: readonly Move[]): number[] {
  let clockMs = 0;
  return moves.flatMap(({ timeMs, cell, action }, at) => {
    const wait = Math.max(Math.round(timeMs) - clockMs, 0);
    clockMs += wait;
    const step = fromSigned(cell - (moves[at - 1]?.cell ?? 0));
    return [wait, step * ACTIONS.length + ACTIONS.indexOf(action)];
  });
}

function readMoves(numbers: NumberReader, size: Size): Move[] {
  const moves: Move[] = [];
  let timeMs = 0;
  let cell = 0;
  while (!numbers.isDone) {
    timeMs += numbers.next(LATEST_MS - timeMs);
    const click = numbers.next(Number.MAX_SAFE_INTEGER);
    cell += toSigned(Math.floor(click / ACTIONS.length));
    if (cell < NO_CELL || cell >= cellCount(size)) throw damaged();
    moves.push({ timeMs, action: ACTIONS[click % ACTIONS.length], cell });
  }
  return moves;
}

class NumberReader {
  private readonly numbers: readonly number[];
  private at = 0;

  constructor(numbers: readonly number[]) {
    this.numbers = numbers;
  }

  get isDone(): boolean {
    return this.at === this.numbers.length;
  }

  /** The link is damaged if there is no next number, or if it is above `most`. */
  next(most: number): number {
    if (this.isDone || this.numbers[this.at] > most) throw damaged();
    return this.numbers[this.at++];
  }
}

function checkOf(numbers: string): string {
  return bytesToHex(sha256(utf8ToBytes(numbers))).slice(0, CHECK_LENGTH);
}

function damaged(): SaperError {
  return failure("bad-input", (say) => say.damaged);
}
