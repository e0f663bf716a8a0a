import { errorsFrom, type SaperError } from "../../base/error.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import { cellCount, MAX_SIDE, type Size } from "../../board/size.js";
import type { Action } from "../../game/game.js";
import type { Move, Replay } from "../../game/replay.js";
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
  const bytes: number[] = [];
  const write = (number: number) => {
    let rest = number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) + 128);
    bytes.push(rest);
  };
  let clock = 0;
  for (const { timeMs, cell, action } of moves) {
    const wait = Math.max(Math.round(timeMs) - clock, 0);
    clock += wait;
    write(wait);
    write((cell + 1) * ACTIONS.length + ACTIONS.indexOf(action));
  }
  return toBase64(Uint8Array.from(bytes));
}

function unpackMoves(size: Size, text: string): Move[] {
  const bytes = fromBase64(text);
  let at = 0;
  const read = () => {
    let number = 0;
    for (let scale = 1; at < bytes.length && scale < 2 ** 49; scale *= 128) {
      const byte = bytes.charCodeAt(at++);
      number += (byte % 128) * scale;
      if (byte < 128) return number;
    }
    throw damaged("cutShort");
  };
  const moves: Move[] = [];
  let timeMs = 0;
  while (at < bytes.length) {
    timeMs += read();
    const click = read();
    const cell = Math.floor(click / ACTIONS.length) - 1;
    if (cell >= cellCount(size)) throw damaged("outside");
    if (!Number.isSafeInteger(timeMs)) throw damaged("time");
    moves.push({ timeMs, action: ACTIONS[click % ACTIONS.length], cell });
  }
  return moves;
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
