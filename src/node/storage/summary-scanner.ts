// Reads summaries' rows in place: JSON.parse on 100,000 of them takes most of the time that the ranking may.
// It checks nothing, because a row whose checksum holds is exactly what `summaryRow` made.
import type { Mode } from "../../board/modes.js";
import type { GameResult } from "../../game/replay.js";
import type { GameSummary } from "../../history/record.js";
import type { Span } from "./journal.js";
import type { Chunk } from "./journal-line.js";
import { parseSummaryTail, type SummaryTail } from "./stored-rows.js";

const ZERO = 0x30;
const LETTER_L = 0x6c;
const LETTER_M = 0x6d;
const LETTER_N = 0x6e;
const LETTER_W = 0x77;
/** Two quotes and a comma. */
const AROUND_A_WORD = 3;

export class SummaryScanner {
  private at = 0;
  /** What follows the 3BV is the same in most rows, so each spelling of it is parsed once. */
  private readonly tails = new Map<string, SummaryTail>();
  private readonly noTail = parseSummaryTail("]");

  scan({ bytes, text }: Chunk, { start, end }: Span): GameSummary {
    const id = text.slice(start + 2, text.indexOf('"', start + 2));
    this.at = start + 1 + id.length + AROUND_A_WORD;
    const startedAt = this.number(bytes);
    const width = this.number(bytes);
    const height = this.number(bytes);
    const mines = this.number(bytes);
    const mode = modeWithInitial(bytes[this.at + 1]);
    this.at += mode.length + AROUND_A_WORD;
    const result = resultWithInitial(bytes[this.at + 1]);
    this.at += result.length + AROUND_A_WORD;
    const timeMs = this.number(bytes);
    let bbbv: number | undefined;
    if (bytes[this.at] === LETTER_N) this.at += "null,".length;
    else if (this.at < end) bbbv = this.number(bytes);
    const { unranked, daily, importedFrom, player } =
      this.at < end ? this.tail(text.slice(this.at, end)) : this.noTail;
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

  /** Reads a whole number, and passes the comma or bracket after it. */
  private number(bytes: Uint8Array): number {
    let { at } = this;
    let value = 0;
    for (let digit = bytes[at++] - ZERO; digit >= 0 && digit <= 9; digit = bytes[at++] - ZERO) {
      value = value * 10 + digit;
    }
    this.at = at;
    return value;
  }

  private tail(text: string): SummaryTail {
    let tail = this.tails.get(text);
    if (!tail) {
      tail = parseSummaryTail(text);
      this.tails.set(text, tail);
    }
    return tail;
  }
}

function modeWithInitial(initial: number): Mode {
  if (initial === LETTER_N) return "no-guess";
  return initial === LETTER_M ? "modern" : "classic";
}

function resultWithInitial(initial: number): GameResult {
  if (initial === LETTER_W) return "won";
  return initial === LETTER_L ? "lost" : "abandoned";
}
