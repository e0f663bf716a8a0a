import { errorsFrom, type SaperError } from "../base/error.js";
import type { FilePart, ReplayErrorWords } from "../i18n/en/errors/replay.js";
import { REPLAY_ERRORS } from "../i18n/errors.js";

export const replayError = errorsFrom(REPLAY_ERRORS);

export function damaged(cause: (say: ReplayErrorWords) => string): SaperError {
  return replayError("bad-input", (say) => say.damaged(cause(say)));
}

export function cutShort(part: FilePart): SaperError {
  return replayError("bad-input", (say) => say.cutShort(part));
}

/** Reads big-endian fields in order, and never past the end. */
export class ByteReader {
  /** What is being read, for the message if the bytes run out. */
  part: FilePart;
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array, part: FilePart) {
    this.bytes = bytes;
    this.part = part;
  }

  u8(): number {
    if (this.at >= this.bytes.length) throw cutShort(this.part);
    return this.bytes[this.at++];
  }

  u16(): number {
    return this.u8() * 0x100 + this.u8();
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u24(): number {
    return this.u16() * 0x100 + this.u8();
  }

  u32(): number {
    return this.u16() * 0x1_0000 + this.u16();
  }

  /** Exact up to 2^53. */
  u64(): number {
    return this.u32() * 2 ** 32 + this.u32();
  }

  skip(length: number): void {
    if (length > this.bytes.length - this.at) throw cutShort(this.part);
    this.at += length;
  }

  take(length: number): Uint8Array {
    this.skip(length);
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** The bytes before the next zero, which is passed too. */
  untilZero(): Uint8Array {
    const start = this.at;
    while (this.u8() !== 0);
    return this.bytes.subarray(start, this.at - 1);
  }

  /** All that has not been read, without moving on. */
  rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }
}

/** Where the ASCII text first stands in the bytes, or -1. */
export function findText(bytes: Uint8Array, text: string): number {
  for (let start = 0; start + text.length <= bytes.length; start++) {
    let matched = 0;
    while (matched < text.length && bytes[start + matched] === text.charCodeAt(matched)) matched++;
    if (matched === text.length) return start;
  }
  return -1;
}
