// Reads a summary's row in place. JSON.parse on 100,000 rows alone takes most of the time that the ranking may.
import type { Mode } from "../board/levels.js";
import type { Result } from "../game/replay.js";
import type { GameSummary } from "../history/record.js";
import type { Chunk } from "./journal-line.js";
import { parseSummaryRow } from "./stored-rows.js";

const ZERO = 0x30;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const CLOSING_BRACKET = 0x5d;
const LETTER_L = 0x6c;
const LETTER_M = 0x6d;
const LETTER_N = 0x6e;
const LETTER_W = 0x77;

export class SummaryScanner {
  private bytes: Uint8Array = Buffer.alloc(0);
  private at = 0;
  /** Whether the row so far has only whole numbers and strings without escapes. */
  private isPlain = true;
  /** What follows the 3BV is the same in most rows, so each spelling of it is parsed once. */
  private readonly rowsByTail = new Map<string, GameSummary>();

  /** Equal to `parseSummaryRow` on the same text. */
  scan({ bytes, text }: Chunk, start: number, end: number): GameSummary {
    this.bytes = bytes;
    this.at = start + 1;
    this.isPlain = true;
    const id = this.string(text);
    const startedAt = this.number();
    const width = this.number();
    const height = this.number();
    const mines = this.number();
    const mode = this.mode();
    const result = this.result();
    const timeMs = this.number();
    const bbbv = this.at < end ? this.numberOrNull() : undefined;
    if (!this.isPlain) return parseSummaryRow(text.slice(start, end));

    const tail = text.slice(this.at, end);
    let alike = this.rowsByTail.get(tail);
    if (!alike) {
      alike = parseSummaryRow(text.slice(start, end));
      this.rowsByTail.set(tail, alike);
    }
    const { unranked, daily, importedFrom, player } = alike;
    return {
      id,
      startedAt,
      width,
      height,
      mines,
      mode,
      result,
      timeMs,
      bbbv,
      unranked,
      daily,
      importedFrom,
      player,
    };
  }

  private string(text: string): string {
    const { bytes } = this;
    const first = this.at + 1;
    let at = first;
    for (; at < bytes.length && bytes[at] !== QUOTE; at++) {
      if (bytes[at] === BACKSLASH) this.isPlain = false;
    }
    this.endField(at + 1);
    return text.slice(first, at);
  }

  private number(): number {
    const { bytes } = this;
    let { at } = this;
    let value = 0;
    for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO) {
      value = value * 10 + digit;
    }
    this.endField(at);
    return value;
  }

  private numberOrNull(): number | undefined {
    if (this.bytes[this.at] !== LETTER_N) return this.number();
    this.endField(this.at + "null".length);
    return undefined;
  }

  private mode(): Mode {
    const initial = this.bytes[this.at + 1];
    return this.word(initial === LETTER_N ? "no-guess" : initial === LETTER_M ? "modern" : "classic");
  }

  private result(): Result {
    const initial = this.bytes[this.at + 1];
    return this.word(initial === LETTER_W ? "won" : initial === LETTER_L ? "lost" : "abandoned");
  }

  private word<Word extends string>(word: Word): Word {
    this.endField(this.at + word.length + 2);
    return word;
  }

  private endField(at: number): void {
    const next = this.bytes[at];
    if (next !== COMMA && next !== CLOSING_BRACKET) this.isPlain = false;
    this.at = at + 1;
  }
}
