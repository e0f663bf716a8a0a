// A stored record, which checks itself: {"v":1,"crc":"1c291ca3","data":[…]}
import { crc32 } from "./crc32.js";
import { DIGIT_VALUES } from "./digits.js";

const VERSION = 1;
const HEAD = `{"v":${VERSION},"crc":"`;
const CRC_DIGITS = 8;
const NECK = '","data":';
const CLOSING_BRACE = 0x7d;

/** How far into a record its data starts. The data ends one byte before the record does. */
export const DATA_OFFSET = HEAD.length + CRC_DIGITS + NECK.length;

/** The start of every record, and the four-byte words that cover all of it but the checksum. */
const FRAME = viewOf(Buffer.from(HEAD + "0".repeat(CRC_DIGITS) + NECK));
const FRAME_WORDS = [0, 4, 8, 10, 22, 26, 27];

/** A stretch of a file, both as bytes and as text with a character for each byte. */
export interface Chunk {
  readonly offset: number;
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly text: string;
}

/** The data is written in ASCII and without braces, so that a record can be picked out of any garbage. */
export function seal(row: readonly unknown[]): string {
  const escaped = (character: string) => `\\u${hex(character.charCodeAt(0), 4)}`;
  const data = JSON.stringify(row).replace(/[{}\u007f-\uffff]/g, escaped);
  const crc = crc32(viewOf(Buffer.from(data, "latin1")), 0, data.length);
  return `${HEAD}${hex(crc >>> 0, CRC_DIGITS)}${NECK}${data}}`;
}

/** Whether exactly one whole record lies there. It runs for every stored game, so it makes no strings. */
export function isSealed({ bytes, view }: Chunk, start: number, end: number): boolean {
  if (end - start <= DATA_OFFSET || bytes[end - 1] !== CLOSING_BRACE) return false;
  for (let word = 0; word < FRAME_WORDS.length; word++) {
    const at = FRAME_WORDS[word];
    if (view.getInt32(start + at) !== FRAME.getInt32(at)) return false;
  }
  let stated = 0;
  for (let at = start + HEAD.length; at < start + HEAD.length + CRC_DIGITS; at++) {
    const digit = DIGIT_VALUES[bytes[at]];
    if (digit > 15) return false;
    stated = (stated << 4) | digit;
  }
  return stated === crc32(view, start + DATA_OFFSET, end - 1);
}

/** A later format may change all but the start of its lines. */
export function isFromNewerFormat(line: string): boolean {
  return Number(/^\{"v":(\d+),.*\}\r?$/s.exec(line)?.[1]) > VERSION;
}

export function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

function hex(number: number, digits: number): string {
  return number.toString(16).padStart(digits, "0");
}
