import { SaperError } from "../base/error.js";
import { quote } from "../base/text.js";
import * as complaints from "./complaints.js";
import { type Dialect, Line } from "./line.js";
import { LineSplitter } from "./line-splitter.js";
import { canBeRow, canBeTitle } from "./titles.js";

const MAX_TITLE_NOTES = 3;

/** Takes the fields as they are read. A line is good only during the call. */
export interface FieldSink {
  firstRow(line: Line): void;
  nextRow(line: Line): void;
  endField(): void;
}

/** Finds the fields in a file that comes in chunks, and checks them. It keeps no more than one line. */
export class FieldReader {
  /** Whether `0 0` has ended the input. */
  hasEnded = false;
  fields = 0;

  private readonly sink: FieldSink;
  private readonly dialect: Dialect;
  private readonly line: Line;
  private readonly splitter: LineSplitter;

  /** The header of the open field. Once it has all its rows, it stays until something else starts. */
  private header: complaints.Header | undefined;
  /** The row count of a header whose column count is on the next line. */
  private halfHeader: { line: number; rows: number } | undefined;
  /** The last title, until a field follows it. */
  private title: { line: number; text: string } | undefined;
  private rows = 0;
  private width = 0;
  private lastRowLine = 0;

  private sawHeader = false;
  private titles = 0;
  private readonly remarks: string[] = [];
  private ignoredFrom = 0;
  /** The width that all fields share while each is a single bare row, or else -1. */
  private loneRowWidth = 0;

  constructor(sink: FieldSink, dialect: Dialect) {
    this.sink = sink;
    this.dialect = dialect;
    this.line = new Line(dialect);
    this.splitter = new LineSplitter(this.line, () => this.onLine());
  }

  push(chunk: Uint8Array): void {
    this.hinting(() => this.splitter.push(chunk));
  }

  /** Checks that the input is complete, and tells what a person should know about how it was read. */
  end(): string[] {
    this.hinting(() => {
      this.splitter.end();
      if (this.halfHeader) throw complaints.badHeader(this.halfHeader.line);
      // Exercism counts one empty line as a row of no cells.
      if (this.dialect.spaces && this.line.number === 1 && this.line.kind === "blank") this.onRow();
      this.closeField();
      if (this.title) throw complaints.titleWithoutField(this.title.line, this.title.text);
    });
    // A header's width shows that the gaps are not cells.
    if (this.mayMeanSpaces() && !this.sawHeader) throw complaints.onlyStarsAndGaps(this.line.firstGap);
    return this.notes();
  }

  private onLine(): void {
    const { kind, number } = this.line;
    if (this.hasEnded) {
      if (kind !== "blank") this.ignoredFrom ||= number;
    } else if (kind === "row") this.onRow();
    else if (kind === "numbers") this.onNumbers();
    else if (kind === "text") this.onText();
    else if (!this.header) this.closeField();
  }

  private onRow(): void {
    const { line, header } = this;
    const { number, width } = line;
    if (width > complaints.MAX_COLUMNS) throw complaints.tooWide(number, width);
    if (this.halfHeader) throw complaints.badHeader(this.halfHeader.line);
    if (header && this.rows === header.rows) {
      // Blank lines may stand between a header's rows, so only another width tells a bare field from them.
      if (width === header.columns || number === this.lastRowLine + 1)
        throw complaints.tooManyRows(number, header);
      this.closeField();
    } else if (header && width !== header.columns) {
      throw complaints.wrongWidth(number, width, header, this.rows === 0);
    }

    if (this.rows === 0) this.openField();
    else if (width === this.width) this.sink.nextRow(line);
    else throw complaints.raggedRow(number, width, number - this.rows, this.width);
    this.rows++;
    this.lastRowLine = number;
  }

  private onNumbers(): void {
    const { number, first, second } = this.line;
    const { halfHeader } = this;
    this.closeField();
    if (halfHeader && second !== undefined) throw complaints.badHeader(halfHeader.line);
    this.halfHeader = undefined;
    if (halfHeader) this.onHeader({ line: halfHeader.line, rows: halfHeader.rows, columns: first });
    else if (second === undefined) this.halfHeader = { line: number, rows: first };
    else this.onHeader({ line: number, rows: first, columns: second });
  }

  private onHeader(header: complaints.Header): void {
    const { line, rows, columns } = header;
    if (rows === 0 && columns === 0) this.hasEnded = true;
    else if (rows === 0 || columns === 0) throw complaints.badHeader(line);
    else if (columns > complaints.MAX_COLUMNS) throw complaints.tooWide(line, columns);
    else {
      this.header = header;
      this.sawHeader = true;
    }
  }

  private onText(): void {
    const { number, text } = this.line;
    const { header, rows, dialect } = this;
    if (this.halfHeader || (header && rows < header.rows)) throw complaints.notARow(number, text, dialect);
    if (!header && rows > 0) {
      throw canBeTitle(text)
        ? complaints.titleAmongRows(number, text)
        : complaints.notARow(number, text, dialect);
    }
    if (!canBeTitle(text)) throw complaints.notAField(number, text, dialect);
    this.closeField();
    this.title = { line: number, text };
    if (++this.titles <= MAX_TITLE_NOTES)
      this.remarks.push(`line ${number}: skipped the title ${quote(text)}.`);
  }

  private openField(): void {
    const { line, title } = this;
    if (title?.line === line.number - 1 && canBeRow(title.text, line.width)) {
      throw complaints.titleOrRow(title.line, title.text);
    }
    this.title = undefined;
    this.width = line.width;
    this.fields++;
    this.sink.firstRow(line);
  }

  private closeField(): void {
    const { header, rows, width } = this;
    if (header && rows < header.rows) throw complaints.tooFewRows(header, rows);
    if (rows === 0) return;
    const isLoneRow = rows === 1 && !header && (this.fields === 1 || width === this.loneRowWidth);
    this.loneRowWidth = isLoneRow ? width : -1;
    this.header = undefined;
    this.rows = 0;
    this.sink.endField();
  }

  private mayMeanSpaces(): boolean {
    return !this.dialect.spaces && !this.line.sawEmptyCell && this.line.firstGap > 0;
  }

  /** Spaces that are read the wrong way cause all kinds of errors, so any complaint may need a word on them. */
  private hinting(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof SaperError) || error.code !== "bad-input") throw error;
      if (this.mayMeanSpaces()) error.message += ` ${complaints.SPACES_REMEDY}`;
      if (this.dialect.spaces && !this.dialect.digits) error.message += ` ${complaints.SPACES_REMINDER}`;
      throw error;
    }
  }

  private notes(): string[] {
    const { fields, titles, loneRowWidth, ignoredFrom } = this;
    const notes = [...this.remarks];
    if (titles > MAX_TITLE_NOTES) notes.push(`skipped ${titles} titles in all.`);
    if (fields > 1 && loneRowWidth > 0 && titles < fields) {
      const remedy = `For a single field, put the header "${fields} ${loneRowWidth}" above them.`;
      notes.push(`blank lines make each of the ${fields} rows a field of its own. ${remedy}`);
    }
    if (ignoredFrom > 0) notes.push(`line ${ignoredFrom}: ignored from here on, as "0 0" ended the input.`);
    if (fields === 0) notes.push("there is no field to fill.");
    return notes;
  }
}
