import { errorsFrom, type SaperError } from "../../base/error.js";
import { fromSigned, toSigned } from "../../base/signed.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import { cellCount, MAX_SIDE, type Size } from "../../board/size.js";
import type { Action } from "../../game/game.js";
import { MAX_KEPT_SAMPLES, POINTER_STEPS_IN_A_CELL } from "../../game/pointer.js";
import type { Move, PointerSample, Replay } from "../../game/replay.js";
import { STORED_REPLAY_ERRORS } from "../../i18n/languages.js";
import type { GameSummary } from "../record.js";

/** A replay as two base64 strings. Stored games are written in this form, so it must never change. */
export interface PackedReplay {
  /** A bit for each cell in reading order, lowest bit first: 1 is a mine. */
  readonly layout: string;
  /** Two LEB128 numbers for each move: milliseconds since the move before, and `(cell + 1) * 3 + action`. */
  readonly moves: string;
}

const ACTIONS: readonly Action[] = ["open", "flag", "chord"];

/** A game in progress is packed again and again, and its layout never changes. */
const packedLayouts = new WeakMap<Layout, string>();

export function packReplay({ layout, moves }: Replay): PackedReplay {
  const packedLayout = packedLayouts.get(layout) ?? packLayout(layout);
  packedLayouts.set(layout, packedLayout);
  return { layout: packedLayout, moves: packMoves(moves) };
}

export function unpackReplay(size: Size, packed: PackedReplay): Replay {
  return { layout: unpackLayout(size, checkPacked(size, packed)), moves: unpackMoves(size, packed.moves) };
}

/** The clock of an abandoned game ran on after its last move. */
export function unpackGame(summary: GameSummary, packed: PackedReplay): Replay {
  const replay = unpackReplay(summary, packed);
  const ranOn = summary.result === "abandoned" && summary.timeMs > (replay.moves.at(-1)?.timeMs ?? 0);
  return ranOn ? { ...replay, endMs: summary.timeMs } : replay;
}

function packLayout({ mined }: Layout): string {
  const bits = new Uint8Array(Math.ceil(mined.length / 8));
  for (let cell = 0; cell < mined.length; cell++) bits[cell >> 3] |= mined[cell] << (cell & 7);
  return toBase64(bits);
}

/** Finds what damage can be found without unpacking, and gives the layout's bytes. */
export function checkPacked(size: Size, { layout, moves }: PackedReplay): string {
  const isSide = (side: number) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  if (!isSide(size.width) || !isSide(size.height)) throw damaged("size");
  const bits = fromBase64(layout);
  if (bits.length !== Math.ceil(cellCount(size) / 8)) throw damaged("layout");
  if (/[^A-Za-z0-9+/=]/.test(moves)) throw damaged("base64");
  return bits;
}

function unpackLayout(size: Size, bits: string): Layout {
  const mined = new Uint8Array(cellCount(size));
  for (let cell = 0; cell < mined.length; cell++)
    mined[cell] = (bits.charCodeAt(cell >> 3) >> (cell & 7)) & 1;
  return makeLayout(size, mined);
}

function packMoves(moves: readonly Move[]): string {
  const numbers: number[] = [];
  let clock = 0;
  for (const { timeMs, cell, action } of moves) {
    const wait = Math.max(Math.round(timeMs) - clock, 0);
    clock += wait;
    numbers.push(wait, (cell + 1) * ACTIONS.length + ACTIONS.indexOf(action));
  }
  return packNumbers(numbers);
}

function unpackMoves(size: Size, text: string): Move[] {
  const numbers = new PackedNumberReader(text);
  const moves: Move[] = [];
  let timeMs = 0;
  while (!numbers.isAtEnd) {
    timeMs += numbers.next();
    const click = numbers.next();
    const cell = Math.floor(click / ACTIONS.length) - 1;
    if (cell >= cellCount(size)) throw damaged("outside");
    if (!Number.isSafeInteger(timeMs)) throw damaged("time");
    moves.push({ timeMs, action: ACTIONS[click % ACTIONS.length], cell });
  }
  return moves;
}

/**
 * A pointer as base64, in a form that must never change. Each sample is three LEB128 numbers, each a difference
 * from the sample before: milliseconds, then x and y in sixteenths of a cell, as 0, -1, 1, -2 is to 0, 1, 2, 3.
 */
export function packPointer(pointer: readonly PointerSample[]): string {
  const numbers: number[] = [];
  let last = { timeMs: 0, x: 0, y: 0 };
  for (const sample of pointer) {
    const timeMs = Math.max(Math.round(sample.timeMs), last.timeMs);
    const x = Math.floor(sample.x * POINTER_STEPS_IN_A_CELL);
    const y = Math.floor(sample.y * POINTER_STEPS_IN_A_CELL);
    numbers.push(timeMs - last.timeMs, fromSigned(x - last.x), fromSigned(y - last.y));
    last = { timeMs, x, y };
  }
  return packNumbers(numbers);
}

export function unpackPointer(text: string): PointerSample[] {
  const numbers = new PackedNumberReader(text);
  const nextDistance = () => toSigned(numbers.next()) / POINTER_STEPS_IN_A_CELL;
  const pointer: PointerSample[] = [];
  let last = { timeMs: 0, x: 0, y: 0 };
  while (!numbers.isAtEnd) {
    last = { timeMs: last.timeMs + numbers.next(), x: last.x + nextDistance(), y: last.y + nextDistance() };
    if (!Number.isSafeInteger(last.timeMs) || pointer.length === MAX_KEPT_SAMPLES) throw damaged("time");
    pointer.push(last);
  }
  return pointer;
}

/** Whole numbers as LEB128, in base64. */
function packNumbers(numbers: readonly number[]): string {
  const bytes: number[] = [];
  for (const number of numbers) {
    let rest = number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
    bytes.push(rest);
  }
  return toBase64(Uint8Array.from(bytes));
}

/** Reads what `packNumbers` wrote. */
class PackedNumberReader {
  private readonly bytes: string;
  private at = 0;

  constructor(text: string) {
    this.bytes = fromBase64(text);
  }

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  next(): number {
    let number = 0;
    for (let scale = 1; !this.isAtEnd && scale < 2 ** 49; scale *= 128) {
      const byte = this.bytes.charCodeAt(this.at++);
      number += (byte % 128) * scale;
      if (byte < 128) return number;
    }
    throw damaged("cutShort");
  }
}

function toBase64(bytes: Uint8Array): string {
  // In pieces, because a call takes only so many arguments.
  const piece = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += piece) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + piece));
  }
  return btoa(binary);
}

/** The bytes, as a string with a character for each. */
function fromBase64(text: string): string {
  try {
    return atob(text);
  } catch {
    throw damaged("base64");
  }
}

function damaged(cause: Exclude<keyof typeof STORED_REPLAY_ERRORS.en, "damaged">): SaperError {
  return errorsFrom(STORED_REPLAY_ERRORS)("bad-input", (say) => say.damaged(say[cause]));
}
