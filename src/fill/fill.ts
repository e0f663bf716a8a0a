import { SaperError } from "../base/error.js";
import { decodeText } from "../base/text.js";
import { unquoted } from "../grid/lines.js";
import { AnswerWriter, type FillOptions } from "./answer-writer.js";
import { ByteBuffer } from "./byte-buffer.js";
import { FieldReader } from "./field-reader.js";
import type { Dialect } from "./line.js";
import { decoratedGrids, jsonGrids, otherSigns } from "./other-forms.js";

/**
 * Replaces each `.` in a grid of `*` and `.` with the number of mines around it.
 *
 * The text may hold several fields, each bare or under its row and column counts. Titles are skipped.
 * Other usual characters, such as `#` for a mine, and frames and tables are read too.
 * Every line of the answer ends in a line feed, and one blank line stands between two fields.
 *
 * @example
 * ```js
 * fill("*..\n..."); // "*10\n110\n"
 * ```
 *
 * @throws A `SaperError` that names the line, if the text is not valid or is over 10,000,000 columns wide.
 */
export function fill(text: string, options: FillOptions = {}): string {
  // An array of rows would otherwise be read as one row, apart by commas.
  if (typeof text !== "string") throw new SaperError("bad-input", 'fill takes text, as in rows.join("\\n").');
  const filler = new Filler(options);
  filler.push(new TextEncoder().encode(text));
  filler.end();
  return decodeText(filler.take());
}

/** So much of an input is checked before any of it is answered. */
const CHECKED_BYTES = 2 ** 20;

/**
 * Fills an input that comes in chunks. It is read as plain `*` and `.`, which is fast; its start is kept,
 * so that it can be read again in another form if that fails.
 */
export class Filler {
  private readonly options: FillOptions;
  private readonly dialect: Dialect;
  private answers: AnswerWriter;
  private reader: FieldReader;
  /** The input so far, until its form is settled. */
  private start: ByteBuffer | undefined = new ByteBuffer();
  private failure: SaperError | undefined;

  constructor(options: FillOptions) {
    const { mine, empty } = options;
    checkSigns(mine, empty);
    this.options = options;
    this.dialect = empty === " " ? { mine, spaces: true } : { mine, empty, spaces: options.spaces };
    this.answers = new AnswerWriter(options);
    this.reader = new FieldReader(this.answers, this.dialect);
  }

  /** Whether `0 0` has ended the input. */
  get hasEnded(): boolean {
    const { start, failure, reader } = this;
    if (!start || !failure) return reader.hasEnded;
    return /\n0 0\s+$/.test(decodeText(start.contents)) && this.dialect.empty !== "0";
  }

  push(chunk: Uint8Array): void {
    const { start } = this;
    if (!start) {
      this.reader.push(chunk);
      return;
    }
    this.tryPlain(() => this.reader.push(chunk));
    const isLong = start.length + chunk.length >= CHECKED_BYTES;
    // A long input that reads as plain is never read again, so its last chunk need not be copied.
    if (this.failure || !isLong) start.append(chunk);
    if (isLong) this.settleForm(false);
  }

  /** Checks that the input is complete, and tells what a person should know about how it was read. */
  end(): string[] {
    if (!this.start) return this.reader.end();
    const notes = this.tryPlain(() => this.reader.end());
    if (this.failure && this.restartUnquoted(this.start)) return this.end();
    this.settleForm(true);
    return notes ?? this.reader.end();
  }

  /** The answer since the last call. It is good until the next chunk comes. */
  take(): Uint8Array {
    return this.start ? new Uint8Array(0) : this.answers.take();
  }

  /** Keeps the first failure of the plain reading, which is thrown later if no other form fits. */
  private tryPlain<T>(read: () => T): T | undefined {
    try {
      return this.failure ? undefined : read();
    } catch (error) {
      if (!(error instanceof SaperError) || error.code !== "bad-input") throw error;
      this.failure = error;
      return undefined;
    }
  }

  /** Reads the input again without its `> `, if it was quoted. */
  private restartUnquoted(start: ByteBuffer): boolean {
    const { mine = "", empty = "" } = this.options;
    const text = decodeText(start.contents);
    const inner = unquoted(text, mine + empty);
    if (inner === text) return false;
    this.start = new ByteBuffer();
    this.failure = undefined;
    this.answers = new AnswerWriter(this.options);
    this.reader = new FieldReader(this.answers, this.dialect);
    this.push(new TextEncoder().encode(inner));
    return true;
  }

  /** Stops keeping the input. If the plain reading has failed, all of it is read again in the form that fits. */
  private settleForm(isWhole: boolean): void {
    const { start, failure, dialect } = this;
    this.start = undefined;
    if (!start || !failure) return;
    const bytes = start.contents;
    const text = decodeText(bytes);
    const decorated = isWhole ? (jsonGrids(text) ?? decoratedGrids(text, dialect)) : undefined;
    const signs = decorated ? {} : otherSigns(text, dialect, failure);
    this.answers = new AnswerWriter({
      ...this.options,
      ...signs,
      ...(decorated && { mine: decorated.mine }),
    });
    this.reader = new FieldReader(this.answers, decorated ? {} : { ...dialect, ...signs });
    const plain = decorated?.grids.map((rows) => rows.map(({ cells }) => `${cells.join("")}\n`).join(""));
    this.reader.push(plain ? new TextEncoder().encode(plain.join("\n")) : bytes);
  }
}

function checkSigns(mine: unknown, empty: unknown): void {
  const isSign = (sign: unknown) =>
    sign === undefined || (typeof sign === "string" && /^[^\s\p{C},;"]\ufe0f?$/u.test(sign));
  if (isSign(mine) && (isSign(empty) || empty === " ") && (mine === undefined || mine !== empty)) return;
  throw new SaperError(
    "bad-input",
    'the mine and the empty cell are two different characters, one each, and neither is , ; or ".',
  );
}
