import { ByteBuffer } from "./byte-buffer.js";
import { lineTooLong, MAX_COLUMNS } from "./complaints.js";
import { CR, isLineEnd, LF, type Line } from "./line.js";
import { utf8Recoder } from "./utf8.js";

/** Room for the widest row with its separators. It bounds the memory that a file with no line end takes. */
const MAX_LINE_BYTES = 4 * MAX_COLUMNS;

/** Reads each line of a file that comes in chunks into `line`, and calls `onLine`. */
export class LineSplitter {
  private readonly line: Line;
  private readonly onLine: () => void;
  private readonly toUtf8 = utf8Recoder();
  private readonly unread = new ByteBuffer();
  /** Carriage returns whose meaning is still open: before a line feed, any number of them is one line end. */
  private returns = 0;

  constructor(line: Line, onLine: () => void) {
    this.line = line;
    this.onLine = onLine;
  }

  push(chunk: Uint8Array): void {
    this.take(this.toUtf8(chunk, false));
  }

  end(): void {
    this.take(this.toUtf8(new Uint8Array(0), true));
    if (this.unread.length > 0) this.take(Uint8Array.of(LF));
  }

  private take(chunk: Uint8Array): void {
    const { unread } = this;
    const partial = bytesAfterLastLine(chunk);
    unread.append(chunk);
    if (partial < chunk.length) {
      this.readLines(unread.length - partial);
      unread.dropFirst(unread.length - partial);
    }
    if (unread.length > MAX_LINE_BYTES) throw lineTooLong(this.line.number + Math.max(this.returns, 1));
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

function bytesAfterLastLine(chunk: Uint8Array): number {
  let end = chunk.length;
  while (end > 0 && !isLineEnd(chunk[end - 1])) end--;
  return chunk.length - end;
}
