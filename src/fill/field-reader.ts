import { reworded, SaperError } from "../base/error.js";
import { quote } from "../base/text.js";
import { LAYOUT_ERRORS } from "../i18n/errors.js";
import { badHeader, badTitle, errorAt, MAX_COLUMNS, notAField, notARow, tooWide } from "./errors.js";
import { type Dialect, FieldLine } from "./line.js";
import { LineSplitter } from "./line-splitter.js";
import { canBeRow, canBeTitle } from "./titles.js";

const MAX_TITLE_NOTES = 3;

interface Header {
  readonly line: number;
  readonly rows: number;
  readonly columns: number;
}

/** Takes the fields as they are read. A line is good only during the call. */
export interface FieldSink {
  firstRow(line: FieldLine): void;
  nextRow(line: FieldLine): void;
  endField(): void;
}

/** Finds the fields in a file that comes in chunks, and checks them. It keeps no more than one line. */
export class FieldReader {
  /** Whether `0 0` has ended the input. */
  hasEnded = false;
  fields = 0;

  private readonly sink: FieldSink;
  private readonly dialect: Dialect;
  private readonly line: FieldLine;
  private readonly splitter: LineSplitter;

  /** The header of the open field. Once it has all its rows, it stays until something else starts. */
  private header: Header | undefined;
  /** The row count of a header whose column count is on the next line. */
  private halfHeader: { line: number; rows: number } | undefined;
  /** The last title, until a field follows it. */
  private title: { line: number; text: string; asPlain: string } | undefined;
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
    this.line = new FieldLine(dialect);
    this.splitter = new LineSplitter(this.line, () => this.onLine());
  }

  push(chunk: Uint8Array): void {
    this.withSpacesHint(() => this.splitter.push(chunk));
  }

  /** Checks that the input is complete, and tells what a person should know about how it was read. */
  end(): string[] {
    this.withSpacesHint(() => {
      this.splitter.end();
      if (this.halfHeader) throw badHeader(this.halfHeader.line);
      // Exercism counts one empty line as a row of no cells.
      if (this.dialect.spaces && this.line.number === 1 && this.line.kind === "blank") this.onRow();
      this.closeField();
      const { title } = this;
      if (title) throw badTitle(title, "titleWithoutField");
    });
    // A header's width shows that the gaps are not cells.
    if (this.mayMeanSpaces() && !this.sawHeader)
      throw errorAt(this.line.firstGap, (say) => say.onlyStarsAndGaps);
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
    if (width > MAX_COLUMNS) throw tooWide(number, width);
    if (this.halfHeader) throw badHeader(this.halfHeader.line);
    if (header && this.rows === header.rows) {
      // Blank lines may stand between a header's rows, so only another width tells a bare field from them.
      if (width === header.columns || number === this.lastRowLine + 1) throw this.wrongHeight(header);
      this.closeField();
    } else if (header && width !== header.columns) {
      throw this.wrongWidth(header);
    }

    if (this.rows === 0) this.openField();
    else if (width === this.width) this.sink.nextRow(line);
    else throw this.raggedRow();
    this.rows++;
    this.lastRowLine = number;
  }

  // These are methods of their own so that `onRow` captures no variable, which would cost each row time.
  private wrongWidth(header: Header): SaperError {
    const { number, width } = this.line;
    const isSwapped = this.rows === 0 && width === header.rows;
    return errorAt(number, (say) => {
      const remedy = isSwapped ? say.swapHeader(`${header.columns} ${header.rows}`) : say.correctEither;
      return `${say.wrongWidth(width, header.line, header.columns)} ${remedy}`;
    });
  }

  private wrongHeight({ line, rows }: Header): SaperError {
    if (this.rows < rows) return errorAt(line, (say) => say.tooFewRows(rows, this.rows));
    return errorAt(this.line.number, (say) => say.tooManyRows(line, rows));
  }

  private raggedRow(): SaperError {
    const { number, width } = this.line;
    return errorAt(number, (say) => say.ragged(width, number - this.rows, this.width));
  }

  private onNumbers(): void {
    const { number, first, second } = this.line;
    const { halfHeader } = this;
    this.closeField();
    if (halfHeader && second !== undefined) throw badHeader(halfHeader.line);
    this.halfHeader = undefined;
    if (halfHeader) this.onHeader({ line: halfHeader.line, rows: halfHeader.rows, columns: first });
    else if (second === undefined) this.halfHeader = { line: number, rows: first };
    else this.onHeader({ line: number, rows: first, columns: second });
  }

  private onHeader(header: Header): void {
    const { line, rows, columns } = header;
    if (rows === 0 && columns === 0) this.hasEnded = true;
    else if (rows === 0 || columns === 0) throw badHeader(line);
    else if (columns > MAX_COLUMNS) throw tooWide(line, columns);
    else {
      this.header = header;
      this.sawHeader = true;
    }
  }

  private onText(): void {
    const { number, text } = this.line;
    const { header, rows, dialect } = this;
    // Titles are told from rows by their share of plain cells.
    const { mine = "*", empty = "." } = dialect;
    const asPlain = text.replaceAll(mine, "*").replaceAll(empty, ".");
    const isTitle = canBeTitle(asPlain);
    if (this.halfHeader || (header && rows < header.rows)) throw notARow(number, text, dialect);
    if (!header && rows > 0) {
      throw isTitle ? badTitle({ line: number, text }, "titleAmongRows") : notARow(number, text, dialect);
    }
    if (!isTitle) throw notAField(number, text, dialect);
    this.closeField();
    this.title = { line: number, text, asPlain };
    if (++this.titles <= MAX_TITLE_NOTES)
      this.remarks.push(`line ${number}: skipped the title ${quote(text)}.`);
  }

  private openField(): void {
    const { line, title } = this;
    if (title?.line === line.number - 1 && canBeRow(title.asPlain, line.width)) {
      throw badTitle(title, "titleOrRow");
    }
    this.title = undefined;
    this.width = line.width;
    this.fields++;
    this.sink.firstRow(line);
  }

  private closeField(): void {
    const { header, rows, width } = this;
    if (header && rows < header.rows) throw this.wrongHeight(header);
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

  /** Spaces that are read the wrong way cause all kinds of errors, so any error may need a word on them. */
  private withSpacesHint(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof SaperError) || error.code !== "bad-input") throw error;
      const hint = this.spacesHint();
      throw hint ? reworded(error, (text, language) => `${text} ${LAYOUT_ERRORS[language][hint]}`) : error;
    }
  }

  private spacesHint(): "trySpaces" | "spacesCount" | undefined {
    if (this.mayMeanSpaces()) return "trySpaces";
    const { spaces, digits } = this.dialect;
    return spaces && !digits ? "spacesCount" : undefined;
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
