import { ByteBuffer } from "./byte-buffer.js";
import { type Cells, skipCells } from "./kernel.js";

/** Which characters are cells. */
export interface Dialect {
  /** By default, `*`. */
  readonly mine?: string;
  /** By default, `.`. */
  readonly empty?: string;
  readonly spaces?: boolean;
  readonly digits?: boolean;
}

const OTHER = 0;
const CELL = 1;
const BLANK = 2;
const COMMA = 3;

/** `LineSplitter` has turned the input into UTF-8 by now. */
const utf8 = new TextDecoder();

export const LF = 0x0a;
export const CR = 0x0d;
const QUOTE = 0x22;
const BACKTICK = 0x60;
export const STAR = 0x2a;
const DOT = 0x2e;
const SPACE = 0x20;
const ZERO = 0x30;

/** Hard and wide spaces, the ellipsis, and the wide forms of ASCII. */
const TYPOGRAPHY = /[\u00a0\u2000-\u200a\u202f\u3000\u2026\uff01-\uff5e]+/g;

/** A space that follows no comma, or a spreadsheet's blank cell. */
const GAP = /(^|[^,;]) |(^|[,;])([,;]|$)|\t\t/;

/** What each byte is to a row. The end-of-file mark of DOS and the form feed count as white space. */
function byteKinds({ spaces, digits }: Dialect, signs: string): Uint8Array {
  const kinds = new Uint8Array(256).fill(OTHER);
  const mark = (characters: string, kind: number) => {
    for (const character of characters) kinds[character.charCodeAt(0)] = kind;
  };
  mark(" \t\f\x1a", BLANK);
  mark(",;", COMMA);
  if (digits) mark("0123456789", CELL);
  mark(spaces ? `${signs} ` : signs, CELL);
  return kinds;
}

/** One line, sorted by what it holds. A single object serves for every line of an input. */
export class FieldLine implements Cells {
  /** Counted from 1. */
  number = 0;
  kind: "blank" | "row" | "numbers" | "text" = "blank";
  /** A row's cells, without their separators. */
  view: DataView;
  start = 0;
  width = 0;
  /** The one or two numbers of a header. */
  first = 0;
  second: number | undefined;
  /** Whether any row so far had a cell other than a mine. */
  sawEmptyCell = false;
  /** The first line with a space or a bare comma that may have been meant for an empty cell, or 0. */
  firstGap = 0;

  private readonly kinds: Uint8Array;
  private readonly hasDigitCells: boolean;
  /** Whether the cells are `*` and `.`, as the kernel needs them. Others are copied into that form. */
  private readonly isPlain: boolean;
  /** Each sign that takes several bytes, and the single byte that stands in for it. */
  private readonly standIns: [sign: string, standIn: string][] = [];
  private readonly asPlain = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  private readonly gathered = new ByteBuffer();
  private readonly tidied = new ByteBuffer();
  private source = this.tidied;
  private from = 0;
  private to = 0;

  constructor(dialect: Dialect) {
    const { mine = "*", empty = "." } = dialect;
    const signs = [mine, empty].map((sign, index) => {
      if (sign.charCodeAt(0) < 0x80) return sign[0];
      const standIn = String.fromCharCode(index + 1);
      this.standIns.push([[...sign][0], standIn]);
      return standIn;
    });
    this.asPlain[signs[1].charCodeAt(0)] = DOT;
    this.asPlain[signs[0].charCodeAt(0)] = STAR;
    this.isPlain = mine === "*" && empty === ".";
    this.hasDigitCells = dialect.digits ?? false;
    this.kinds = byteKinds(dialect, signs.join(""));
    this.view = this.source.view;
  }

  get text(): string {
    const text = utf8.decode(this.source.bytes.subarray(this.from, this.to));
    return this.standIns.reduce((sofar, [sign, standIn]) => sofar.replaceAll(standIn, sign), text);
  }

  /** Reads the line that starts at `from`, and tells where its line end is. */
  read(source: ByteBuffer, from: number): number {
    const { bytes, view } = source;
    const afterCells = skipCells(view, from);
    let to = afterCells;
    let allBits = 0;
    while (!isLineEnd(bytes[to])) allBits |= bytes[to++];
    this.number++;
    this.source = source;
    this.from = from;
    this.to = to;
    if (to === afterCells && to > from && this.isPlain) this.setRow(view, from, to - from);
    else {
      if (allBits > 0x7f || bytes[from] === QUOTE || bytes[from] === BACKTICK) this.tidy();
      this.sort();
    }
    return to;
  }

  readEmpty(): void {
    this.number++;
    this.kind = "blank";
  }

  /** Undoes what other programs add: `…`, hard spaces, wide forms, byte-order marks, quotes, code fences. */
  private tidy(): void {
    const text = this.standIns
      .reduce((sofar, [sign, standIn]) => sofar.replaceAll(sign, standIn), this.text)
      .replace(TYPOGRAPHY, (run) => run.normalize("NFKC"))
      .replace(/\ufeff|\u200b|\ufe0f|^```\w*$/g, "")
      .replace(this.isPlain ? /"([*. \d]*)"/g : /"([^",;]*)"/g, "$1");
    this.source = this.tidied;
    this.source.length = 0;
    this.source.append(new TextEncoder().encode(`${text}\n`));
    this.from = 0;
    this.to = this.source.length - 1;
  }

  private sort(): void {
    const { kinds } = this;
    const { bytes } = this.source;
    let { from, to } = this;
    while (from < to && kinds[bytes[from]] >= BLANK) from++;
    while (from < to && kinds[bytes[to - 1]] >= BLANK) to--;

    if (from === to) this.kind = "blank";
    else if (!this.readRow(from, to)) this.kind = this.readNumbers(from, to) ? "numbers" : "text";
    if (!this.sawEmptyCell && this.firstGap === 0 && this.hasGap()) this.firstGap = this.number;
  }

  private hasGap(): boolean {
    if (this.kind === "numbers" || this.from === this.to) return false;
    const { text } = this;
    return !/[^\s*,;]/.test(text) && GAP.test(text);
  }

  /** Cells stand all together or all apart: a single gap is more likely a cell that was left out. */
  private readRow(from: number, to: number): boolean {
    const { kinds } = this;
    const { bytes, view } = this.source;
    let at = this.isPlain ? skipCells(view, from) : from;
    while (at < to && kinds[bytes[at]] === CELL) at++;
    if (at === to && this.isPlain) this.setRow(view, from, to - from);
    else if (at === to) this.copyRow(from, to);
    return at === to || (at === from + 1 && this.gatherRow(from, to));
  }

  private copyRow(from: number, to: number): void {
    const { gathered, asPlain } = this;
    gathered.reserve(to - from);
    const [source, copy] = [this.source.bytes, gathered.bytes];
    for (let at = from; at < to; at++) copy[at - from] = asPlain[source[at]];
    this.setRow(gathered.view, 0, to - from);
  }

  private gatherRow(from: number, to: number): boolean {
    const { kinds, gathered } = this;
    const { bytes } = this.source;
    gathered.reserve((to - from + 1) >> 1);
    let width = 0;
    for (let at = from; at < to; ) {
      if (kinds[bytes[at]] !== CELL) return false;
      gathered.bytes[width++] = this.asPlain[bytes[at++]];
      const afterCell = at;
      while (kinds[bytes[at]] === BLANK) at++;
      if (kinds[bytes[at]] === COMMA) at++;
      while (kinds[bytes[at]] === BLANK) at++;
      if (at === afterCell && at < to) return false;
    }
    this.setRow(gathered.view, 0, width);
    return true;
  }

  private setRow(view: DataView, start: number, width: number): void {
    this.kind = "row";
    this.view = view;
    this.start = start;
    this.width = width;
    for (let x = 0; x < width && !this.sawEmptyCell; x++)
      this.sawEmptyCell = view.getUint8(start + x) !== STAR;
  }

  private readNumbers(from: number, to: number): boolean {
    const { kinds } = this;
    const { bytes } = this.source;
    if (this.hasDigitCells) return false;
    let count = 0;
    this.second = undefined;
    for (let at = from; at < to; ) {
      const start = at;
      let value = 0;
      while (isDigit(bytes[at])) value = 10 * value + bytes[at++] - ZERO;
      if (at === start) {
        if (kinds[bytes[at]] < BLANK && bytes[at] !== SPACE) return false;
        at++;
      } else if (++count === 1) this.first = value;
      else this.second = value;
    }
    // Such as `0011` is a row of an answer, and no count.
    const isZeroPadded = count === 1 && bytes[from] === ZERO && isDigit(bytes[from + 1]);
    return (count === 1 || count === 2) && !isZeroPadded;
  }
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

export function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}
