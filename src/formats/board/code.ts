// A board's code is a game ID of Simon Tatham's Mines: `5x5:2,2,mc54c840`.
import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { quote } from "../../base/text.js";
import { type Board, makeLayout } from "../../board/layout.js";
import { cellCount, NO_CELL, type Size, toCell, toIndex } from "../../board/size.js";
import { boardError, checkedSize } from "../checks.js";
import { packBits, unpackBits } from "./bits.js";

/** The size, the generator's settings, and the sign that tells a layout from a seed. */
const PARAMETERS = /^(\d{1,9})x(\d{1,9})(?:n\d{1,9})?a?([:#])/;
const START_AND_MASK = /^(?:(\d{1,9}),(\d{1,9}),)?([mu]?)/;

/** The masked form, which gives nothing away to someone who reads it. */
export function makeCode({ layout, start }: Board): string {
  const cells = cellCount(layout);
  const digits = bytesToHex(mask(packBits(layout.mined), cells)).slice(0, Math.ceil(cells / 4));
  if (start === undefined) return `${layout.width}x${layout.height}:m${digits}`;
  const [row, column] = toCell(layout, start);
  return `${layout.width}x${layout.height}:${column - 1},${row - 1},m${digits}`;
}

/** Whether the text is meant as a code or a link to one, be it valid or not. */
export function looksLikeCode(text: string): boolean {
  return PARAMETERS.test(bareCode(text));
}

/** Reads a code, masked or plain, alone or at the end of a link. */
export function parseCode(text: string): Board {
  const code = bareCode(text);
  const parameters = PARAMETERS.exec(code);
  if (!parameters) throw boardError("bad-input", (say) => say.notACodeOrLink(quote(text)));
  const [prefix, width, height, sign] = parameters;
  const size = checkedSize(Number(width), Number(height));
  const description = code.slice(prefix.length);
  if (sign === "#") throw boardError("unsupported", (say) => say.isSeed);
  if (description.startsWith("r")) throw boardError("unsupported", (say) => say.isUnlaid);

  const [lead = "", x, y, form] = START_AND_MASK.exec(description) ?? [];
  const bitmap = parseDigits(description.slice(lead.length), size);
  const cells = cellCount(size);
  const layout = makeLayout(size, unpackBits(form === "m" ? unmask(bitmap, cells) : bitmap, cells));
  if (x === undefined) return { layout };
  const start = toIndex(size, [Number(y) + 1, Number(x) + 1]);
  if (start === NO_CELL) throw boardError("bad-input", (say) => say.startOffBoard(`${x},${y}`));
  if (layout.mined[start]) throw boardError("bad-input", (say) => say.startOnMine);
  return { layout, start };
}

/** Without the link around it, and without the breaks that a long code gets when it is pasted. */
function bareCode(text: string): string {
  const code = text.trim().toLowerCase();
  return (/^\d/.test(code) ? code : code.slice(code.indexOf("#") + 1))
    .replace(/%(?:3a|2c|23)/g, decodeURIComponent)
    .replace(/\s+/g, "");
}

function parseDigits(digits: string, size: Size): Uint8Array {
  if (/\dx\d+:/.test(digits)) throw boardError("bad-input", (say) => say.severalCodes);
  const stray = /[^0-9a-f]/.exec(digits);
  if (stray) throw boardError("bad-input", (say) => say.notHexadecimal(quote(stray[0])));
  const needed = Math.ceil(cellCount(size) / 4);
  if (digits.length !== needed) {
    throw boardError("bad-input", (say) =>
      say.codeLength(`${size.width}x${size.height}`, needed, digits.length),
    );
  }
  return hexToBytes(needed % 2 ? `${digits}0` : digits);
}

/** Each half of the bitmap is scrambled by a hash of the other. */
function mask(bitmap: Uint8Array, cells: number): Uint8Array {
  const [front, back] = halves(bitmap);
  scramble(front, back);
  scramble(back, front);
  clearPadding(bitmap, cells);
  return bitmap;
}

function unmask(bitmap: Uint8Array, cells: number): Uint8Array {
  const [front, back] = halves(bitmap);
  scramble(back, front);
  clearPadding(bitmap, cells);
  scramble(front, back);
  return bitmap;
}

function halves(bytes: Uint8Array): [Uint8Array, Uint8Array] {
  const middle = bytes.length >> 1;
  return [bytes.subarray(0, middle), bytes.subarray(middle)];
}

/** XORs the target with SHA-1(key + "0"), SHA-1(key + "1") and so on. */
function scramble(target: Uint8Array, key: Uint8Array): void {
  // Hashing the key afresh for each block would be quadratic.
  const keyed = sha1.create().update(key);
  for (let at = 0, block = 0; at < target.length; block++) {
    const digest = keyed
      .clone()
      .update(utf8ToBytes(`${block}`))
      .digest();
    for (const byte of digest.subarray(0, target.length - at)) target[at++] ^= byte;
  }
}

function clearPadding(bitmap: Uint8Array, cells: number): void {
  bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - cells);
}
