import { decoderFor, sniffEncoding } from "../base/text.js";
import { ByteBuffer } from "./byte-buffer.js";
import { errorAt, MAX_COLUMNS } from "./errors.js";
import { CR, type FieldLine, isLineEnd, LF } from "./line.js";

/** Room for the widest row with its separators. It bounds the memory that a file with no line end takes. */
const MAX_LINE_BYTES = 4 * MAX_COLUMNS;

/** Reads each line of a file that comes in chunks into `line`, and calls `onLine`. */
export class LineSplitter {
  private readonly line: FieldLine;
  private readonly onLine: () => void;
  /** Set once two bytes have come, which tell the encoding. */
  private toUtf8: Recode | undefined;
  private readonly unread = new ByteBuffer();
  /** Carriage returns whose meaning is still open: before a line feed, any number of them is one line end. */
  private returns = 0;

  constructor(line: FieldLine, onLine: () => void) {
    this.line = line;
    this.onLine = onLine;
  }

  push(chunk: Uint8Array): void {
    const { unread } = this;
    if (this.toUtf8) this.take(this.toUtf8(chunk));
    else if (unread.length + chunk.length < 2) unread.append(chunk);
    else {
      const start = unread.length > 0 ? Uint8Array.from([unread.bytes[0], ...chunk]) : chunk;
      unread.length = 0;
      this.toUtf8 = recoderFor(start);
      this.push(start);
    }
  }

  end(): void {
    if (this.toUtf8) this.take(this.toUtf8(new Uint8Array(0), true));
    const { bytes, length } = this.unread;
    if (length > 0 && bytes[length - 1] === LF) this.readLines(length);
    else if (length > 0) this.take(Uint8Array.of(LF));
  }

  private take(chunk: Uint8Array): void {
    const { unread } = this;
    const partial = bytesAfterLastLine(chunk);
    unread.append(chunk);
    if (partial < chunk.length) {
      this.readLines(unread.length - partial);
      unread.dropFirst(unread.length - partial);
    }
    if (unread.length <= MAX_LINE_BYTES) return;
    const number = this.line.number + Math.max(this.returns, 1);
    throw errorAt(number, (say) => say.lineTooLong(MAX_COLUMNS), "over-limit");
  }

  private readLines(end: number): void {
    const { unread, line } = this;
    const { bytes } = unread;
    for (let at = 0; at < end; ) {
      if (this.returns > 0 && isLineEnd(bytes[at])) {
        this.returns = bytes[at++] === CR ? this.returns + 1 : 0;
        continue;
      }
      for (; this.returns > 1; this.returns--) {
        line.readEmpty();
        this.onLine();
      }
      at = line.read(unread, at);
      this.returns = bytes[at++] === CR ? 1 : 0;
      this.onLine();
    }
  }
}

type Recode = (chunk: Uint8Array, isLast?: boolean) => Uint8Array;

/** The kernel counts in bytes, so UTF-8 is never decoded. */
function recoderFor(start: Uint8Array): Recode {
  if (sniffEncoding(start) === "utf-8") return (chunk) => chunk;
  const decode = decoderFor(start);
  return (chunk, isLast) => new TextEncoder().encode(decode(chunk, isLast));
}

function bytesAfterLastLine(chunk: Uint8Array): number {
  let end = chunk.length;
  while (end > 0 && !isLineEnd(chunk[end - 1])) end--;
  return chunk.length - end;
}
