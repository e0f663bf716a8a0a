import { decodeText } from "../base/text.js";
import { ByteBuffer } from "./byte-buffer.js";
import type { FieldSink } from "./field-reader.js";
import { type Cells, countRow, SLACK, wordsFor } from "./kernel.js";
import { LF, STAR } from "./line.js";

/** How `fill` reads and writes its fields. */
export interface FillOptions {
  /** Put `Field #1:` and so on above each answer. */
  readonly labels?: boolean;
  /** Read a space as an empty cell, and write a space for zero. */
  readonly spaces?: boolean;
  /** The character for a mine, which the answer keeps. It is needed only where the text leaves a doubt. */
  readonly mine?: string;
  /** The character for an empty cell, likewise. */
  readonly empty?: string;
}

/** Writes each row's answer as soon as the row below it is known. */
export class AnswerWriter implements FieldSink {
  private readonly output = new ByteBuffer();
  private readonly hasLabels: boolean;
  private readonly showsZero: boolean;
  private readonly mine: string;
  private fields = 0;
  /** The mines of the last two rows, as the kernel keeps them. */
  private recent = new Int32Array(0);
  /** A row with no mines, to stand below a field's last. */
  private readonly edge = { view: new DataView(new ArrayBuffer(0)), start: 0, width: 0 };

  constructor({ labels = false, spaces = false, mine = "*" }: FillOptions) {
    this.mine = mine;
    this.hasLabels = labels;
    this.showsZero = !spaces;
  }

  firstRow(row: Cells): void {
    const { output, edge } = this;
    if (++this.fields > 1) output.appendAscii("\n");
    if (this.hasLabels) {
      output.appendAscii("Field #");
      output.appendNumber(this.fields);
      output.appendAscii(":\n");
    }
    const words = wordsFor(row.width);
    if (words > this.recent.length) {
      this.recent = new Int32Array(words);
      edge.view = new DataView(new ArrayBuffer(8 * words + SLACK));
    }
    for (let word = 0; word < words; word++) this.recent[word] = 0;
    edge.width = row.width;
    // This answer is for the row above the field, so it is left to be overwritten.
    this.countAbove(row);
  }

  nextRow(row: Cells): void {
    const { output } = this;
    this.countAbove(row);
    output.length += row.width;
    output.bytes[output.length++] = LF;
  }

  endField(): void {
    this.nextRow(this.edge);
  }

  /** What has been written since the last call. It is good until the next row comes. */
  take(): Uint8Array {
    const written = this.output.bytes.subarray(0, this.output.length);
    this.output.length = 0;
    const { mine } = this;
    if (mine === "*") return written;
    const sign = mine.charCodeAt(0);
    if (sign > 0x7f) return new TextEncoder().encode(decodeText(written).replaceAll("*", mine));
    for (let at = 0; at < written.length; at++) if (written[at] === STAR) written[at] = sign;
    return written;
  }

  private countAbove(row: Cells): void {
    const { output } = this;
    output.reserve(row.width + 1);
    countRow(this.recent, row, this.showsZero, output.view, output.length);
  }
}
