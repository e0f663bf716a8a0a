// Finds the cells of one grid in what people paste. What each cell means is left to the caller.
import { errorsFrom, type SaperError } from "../base/error.js";
import { MAX_SIDE } from "../board/size.js";
import { GRID_ERRORS, type GridWords } from "../i18n/errors/grid.js";
import { isTalk, type PastedLine, withoutDecoration } from "./decoration.js";

const failure = errorsFrom(GRID_ERRORS);

/** Stands for a cell that was left blank. */
export const BLANK = " ";

/** A cell on an edge has five neighbours, so an edge that counts 1, 2, 3… this far is not made of clues. */
const SURELY_NUMBERING = 6;

export interface GridRow {
  /** The line that it stood on. */
  readonly number: number;
  /** A character for each cell. */
  readonly cells: readonly string[];
}

export interface PastedGrid {
  /** All of one width. There may be none. */
  readonly rows: readonly GridRow[];
  /** The number of mines, if a line above the grid gave it. */
  readonly mines?: number;
}

export interface GridOptions {
  /** Characters that are known to be cells, and so are neither talk nor padding. */
  readonly signs?: string;
  /** Whether digits may be cells even though only one edge of the grid has any. */
  readonly hasClues: boolean;
}

interface SplitLine extends PastedLine {
  readonly fields: readonly string[];
}

export function pastedGrid(pasted: readonly PastedLine[], options: GridOptions): PastedGrid {
  const { signs = "", hasClues } = options;
  const block = withoutTalk(withoutDecoration(pasted), signs).map((line) => ({
    ...line,
    fields: fieldsOf(line),
  }));
  const filled = block.filter((line) => line.fields.length > 0 || line.isFramed);
  if (filled.length === 0) return { rows: [] };
  const { mines, lines } = withoutCounts(filled);
  const { body, columns, isLabelled } = findNumbering(lines, hasClues);
  if (!isLabelled) checkUnbroken(body);
  const rows = cellRows(body, isLabelled, signs.includes(BLANK), block);
  const [first] = rows;
  if (rows.length > MAX_SIDE || first.cells.length > MAX_SIDE) {
    throw failure("over-limit", (say) => say.tooLarge(MAX_SIDE));
  }
  if (columns !== undefined && first.cells.length !== columns) {
    throw badLine(first, (say) => say.narrowerThanHeader(first.cells.length, columns));
  }
  const ragged = rows.find(({ cells }) => cells.length !== first.cells.length);
  if (!ragged) return { rows, mines };
  throw failure("bad-input", (say) =>
    say.ragged(say.line(ragged.number), ragged.cells.length, say.line(first.number), first.cells.length),
  );
}

function badLine({ number }: { number: number }, word: (say: GridWords) => string): SaperError {
  return failure("bad-input", (say) => say.at(number, word(say)));
}

export function fieldsOf({ text, cells }: PastedLine): readonly string[] {
  return cells?.map((cell) => cell || BLANK) ?? text.split(/[\s,;"]+/).filter(Boolean);
}

function withoutTalk(lines: readonly PastedLine[], given: string): PastedLine[] {
  // A line of dashes is a rule, unless it fits the rows and may be needed as one.
  const rows = lines.filter((line) => !isTalk(line)).map((line) => fieldsOf(line).join(""));
  const hasDashCells = rows.some((row) => row.includes("-")) || !rows.some((row) => /[#?H.F*]/.test(row));
  const isDashRow = ({ text }: PastedLine) => hasDashCells && text.trim() === "-".repeat(rows[0]?.length);
  const isGrid = (line: PastedLine) => !isTalk(line, given) || isDashRow(line);
  const first = lines.findIndex(isGrid);
  const block = lines.slice(first, lines.findLastIndex(isGrid) + 1);
  const interruption = block.find((line) => !isGrid(line));
  if (interruption) throw badLine(interruption, (say) => say.textBetweenRows);
  // Column letters look like talk. They matter only as a sign that the rows have labels too.
  const letters = first > 0 ? labelsOf(lines[first - 1]) : [];
  const hasLabels =
    letters.length > 0 &&
    startOfCount(letters) !== undefined &&
    startOfCount(block.map((line) => rowLabel(fieldsOf(line)))) !== undefined &&
    block.some((line) => fieldsOf(line).slice(1).join("").length === letters.length);
  return hasLabels ? [lines[first - 1], ...block] : block;
}

/** Takes off a first line that gives the total, the size, or the size and the total. */
function withoutCounts(lines: readonly SplitLine[]): { lines: readonly SplitLine[]; mines?: number } {
  const [first, ...rest] = lines;
  if (
    rest.length === 0 ||
    first.cells ||
    first.isFramed ||
    !first.fields.every((field) => /^\d+$/.test(field))
  ) {
    return { lines };
  }
  const numbers = first.fields.map(Number);
  const [next] = rest;
  const width = [...next.fields.join("")].length;
  const isSpaced = next.fields.length > 1 || next.isFramed;
  const isRow = first.fields.join("").length === width && !next.cells && !next.isFramed;
  if (numbers.length === 1) {
    const [digits] = first.fields;
    const isHeader =
      digits === "1"
        ? rest.every((line, y) => line.fields.length === 2 && rowLabel(line.fields) === `${y + 1}`)
        : /^(?:0.|123)/.test(digits);
    // A first row of digits must not pass for a total, even with a slip in it.
    const mayBeRow = !isSpaced && (isRow || (digits.length > 2 && Math.abs(digits.length - width) === 1));
    const isTotal =
      !(isHeader && (digits === "1" || digits.length >= width - 1)) &&
      !mayBeRow &&
      numbers[0] <= rest.length * (next.isFramed ? next.text.length : width);
    return isTotal ? { lines: rest, mines: numbers[0] } : { lines };
  }
  const [a, b] = numbers;
  const isSize = (a === rest.length && b === width) || (a === width && b === rest.length);
  const isCounts = numbers.length <= 3 && isSize && !(isRow && first.fields.length === width);
  return isCounts ? { lines: rest, mines: numbers[2] } : { lines };
}

/** A header's labels, without the blank in its corner. */
function labelsOf(line: PastedLine): readonly string[] {
  const fields = fieldsOf(line);
  if (fields.length === 1) return [...fields[0]];
  return /^[ /\\]$/.test(fields[0] ?? "") ? fields.slice(1) : fields;
}

/** The first label, if the labels count up from 0, 1 or A. */
function startOfCount(labels: readonly string[], least = 1): string | undefined {
  const [start] = labels;
  const countsUp =
    /^[01aA]$/.test(start ?? "") && labels.every((label, index) => isLabel(label, start, index));
  return countsUp && labels.length >= least ? start : undefined;
}

/** Past 9, some programs print only a number's last digit. */
function isLabel(label: string, start: string, index: number): boolean {
  if (/\D/.test(start)) return label === String.fromCharCode(start.charCodeAt(0) + index);
  const number = Number(start) + index;
  return /^\d+$/.test(label) && (Number(label) === number || (index >= 9 && label === `${number % 10}`));
}

function rowLabel(fields: readonly string[]): string {
  return fields.length > 1 ? fields[0].replace(/(?<=\w)[:.)]$/, "").replace(/^0(?=\d)/, "") : "";
}

/** Column numbers and row numbers are taken for such only where they cannot be cells. */
function findNumbering(lines: readonly SplitLine[], hasClues: boolean) {
  const [header, ...below] = lines;
  const labels = labelsOf(header);
  const start = below.length > 0 ? startOfCount(labels) : undefined;
  const mayBeClues = hasClues || below.some(({ fields }) => /\d/.test(fields.slice(1).join("")));
  const isCompact = header.fields.length === 1;
  const hasBoth =
    start !== undefined &&
    !below[0].isFramed &&
    below.some(({ fields }) => fields.length > 1 && [...fields.slice(1).join("")].length === labels.length) &&
    (header.fields.length === labels.length || isCompact || header.fields[0] === BLANK);
  const isBoxed = below.some((line) => line.cells || line.isFramed);
  const isOutside = isBoxed && !header.cells && !header.isFramed;
  // In a table a header is to be expected, and a 3 could not stand in the corner.
  const least = !mayBeClues || isOutside || /\D/.test(start ?? "") ? 1 : isBoxed ? 3 : SURELY_NUMBERING;
  const hasHeader = hasBoth || (start !== undefined && labels.length >= least && !(isCompact && least > 1));
  const repeatsHeader =
    hasHeader && below.length > 1 && below[below.length - 1].text.trim() === header.text.trim();
  const body = hasHeader ? below.slice(0, repeatsHeader ? -1 : undefined) : lines;

  const rowStart = startOfCount(body.map((line) => rowLabel(line.fields)));
  const [{ fields }] = body;
  const isUnlikeCells = !mayBeClues || /\D/.test(fields[0] ?? "") || [...(fields[1] ?? "")].length > 1;
  const isLabelled =
    hasBoth || (rowStart !== undefined && (isUnlikeCells || body.length >= SURELY_NUMBERING));
  if (hasBoth) checkRowLabels(body);
  return { body, isLabelled, columns: hasHeader && /\d/.test(start ?? "") ? labels.length : undefined };
}

function checkRowLabels(body: readonly SplitLine[]): void {
  const start = startOfCount([rowLabel(body[0].fields)]) ?? "1";
  const index = body.findIndex((line, at) => !isLabel(rowLabel(line.fields) || line.fields[0], start, at));
  if (index >= 0) throw badLine(body[index], (say) => say.rowMissing(index + 1));
}

/** Rows may be double-spaced, but a gap between only some of them may as well part two grids. */
function checkUnbroken([, ...below]: readonly SplitLine[]): void {
  const broken = below.find((line) => line.isAfterGap);
  if (broken && !below.every((line) => line.isAfterGap)) throw badLine(broken, (say) => say.secondGrid);
}

function cellRows(
  body: readonly SplitLine[],
  isLabelled: boolean,
  hasBlanks: boolean,
  block: readonly SplitLine[],
): GridRow[] {
  const skipped = isLabelled ? 1 : 0;
  const rows = body.map(({ number, fields }) => ({ number, cells: [...fields.slice(skipped).join("")] }));
  if (body[0].cells) return rows;
  const isUneven = (line: SplitLine, y: number) =>
    line.fields.length > skipped + 1 && rows[y].cells.length > line.fields.length - skipped;
  const isRagged = rows.some(({ cells }) => cells.length !== rows[0].cells.length || cells.length === 0);

  const delimiter = [",", ";", "\t"].find((sign) => body.every(({ text }) => text.includes(sign)));
  const isBlankRow = ({ number, fields }: SplitLine) =>
    fields.length === 0 && number > body[0].number && number < body[body.length - 1].number;
  const hasHole =
    (!body[0].isFramed && block.some(isBlankRow)) ||
    body.some(({ text }) => /[^\s,;][ \t]*[,;][ \t]*[,;][\s,;]*[^\s,;]/.test(text));
  if (delimiter && (isRagged || hasHole)) {
    // A spreadsheet's row of blanks has nothing but delimiters.
    const lines = block.filter((line) => line.fields.length === 0 || body.includes(line));
    const split = lines.map(({ number, text }) => {
      const cells = text.split(delimiter).slice(skipped);
      return { number, cells: cells.flatMap((cell) => [...(cell.replaceAll('"', "").trim() || BLANK)]) };
    });
    if (split.every(({ cells }) => cells.length === split[0].cells.length)) return split;
  }
  const uneven = body.find(isUneven);
  if (hasBlanks || (body[0].isFramed && (isRagged || uneven)))
    return alignedRows(body, isLabelled, hasBlanks);
  if (uneven) throw badLine(uneven, (say) => say.unevenlyApart);
  if (hasHole) throw badLine(body[0], (say) => say.unevenlyApart);
  return rows;
}

/** Where spaces are cells too, a cell is told by the column that it stands in. */
function alignedRows(body: readonly SplitLine[], isLabelled: boolean, isEverySpaceUsed: boolean): GridRow[] {
  const lines = body.map(({ text }) => [
    ...(isLabelled ? text.replace(/\S+/, (label) => " ".repeat(label.length)) : text),
  ]);
  const used = new Set(lines.flatMap((line) => line.flatMap((sign, x) => (sign.trim() ? [x] : []))));
  const end = Math.max(...lines.map((line) => line.length));
  const first = used.size > 0 ? Math.min(...used) : 0;
  const hasClues = lines.some((line) => /\d/.test(line.join("")));
  // Without clues there is nothing to tell the spacing by, so each character is a cell.
  const step =
    hasClues || !isEverySpaceUsed ? [...used].reduce((sofar, x) => gcd(sofar, x - first), 0) || 1 : 1;
  const isPadded = step === 1 && hasClues && body[0].isFramed && !used.has(0) && !used.has(end - 1);
  const start = isLabelled ? first : isPadded ? 1 : first % step;
  const width = Math.ceil((end - (isPadded ? 1 : 0) - start) / step);
  return lines.map((line, y) => ({
    number: body[y].number,
    cells: Array.from({ length: width }, (_, x) => line[start + x * step]?.trim() || BLANK),
  }));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
