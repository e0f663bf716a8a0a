// The numbers and letters around a grid. They are taken for labels only where they cannot be cells.
import type { Line } from "../base/text.js";
import { BLANK, badLine, type SplitLine } from "./lines.js";

/** A cell on an edge has five neighbours, so an edge that counts 1, 2, 3… this far is not made of clues. */
const SURELY_LABELS = 6;
/** A table is expected to have a header, and a 3 could not stand in its corner. */
const SURELY_A_TABLE_HEADER = 3;

/** A whole line such as `Mines: 10` or `9x9, 10 mines`. A counter of the mines that are left has more words. */
const TOTAL_LINE =
  /^(?:\d+ ?[x×] ?\d+ )?(?:(?:total )?(?:mines|bombs|miny|地雷) ?[:=]? ?(\d{1,7})|(\d{1,7}) ?(?:mines?|bombs?|min[ay]?|[個顆]?地雷)(?: in total| total)?)[.:]?$/i;

export interface GridOptions {
  /** Characters that are known to be cells, and so are neither words, labels nor padding. */
  readonly signs: string;
  /** Whether digits may be cells even where only an edge of the grid has any. */
  readonly hasClues: boolean;
}

export interface LabelledGrid {
  /** The rows, without the line of column labels. */
  readonly body: readonly SplitLine[];
  /** Whether each row starts with its label. */
  readonly hasRowLabels: boolean;
  /** How many column numbers there were, if any. */
  readonly columns?: number;
}

/** A quick sign of `1 2 3`, `A B C` or a first row's number. */
export function mayHaveLabels({ text }: Line): boolean {
  return /^[\s,;|]*(?:0\W+1\W+2|1\W+2\W+3|a\W+b\W+c)\b|^1[\s:)]+[^\d\s]/i.test(text.trim());
}

export function findLabels(lines: readonly SplitLine[], { signs, hasClues }: GridOptions): LabelledGrid {
  const [header, ...below] = lines;
  const mayBeClues = hasClues || below.some(({ fields }) => /\d/.test(fields.slice(1).join("")));
  const namesACell = (labels: readonly string[]) =>
    labels.some((label) => /^\p{L}$/u.test(label) && signs.includes(label));
  const hasLabelColumn = (rows: readonly SplitLine[]) =>
    startWithLabels(rows, mayBeClues) && !namesACell(rows.map(rowLabel));

  // A spreadsheet's first row may start with a blank cell, as in `,1,2`. Only a longer count cannot be cells.
  const isShortCount =
    /\d/.test(columnLabels(header)[0]) && columnLabels(header).length < SURELY_A_TABLE_HEADER;
  const mayBeRow = header.isDelimited && mayBeClues && isShortCount;
  const hasBoth = labelsBothEdges(header, below) && !mayBeRow;
  const hasHeader = hasBoth || (isHeader(header, below, mayBeClues) && !namesACell(columnLabels(header)));
  if (!hasHeader) return { body: lines, hasRowLabels: hasLabelColumn(lines) };
  const isRepeatedBelow = below.length > 1 && below.at(-1)?.text.trim() === header.text.trim();
  const body = isRepeatedBelow ? below.slice(0, -1) : below;
  if (hasBoth) checkRowLabels(body);
  const labels = columnLabels(header);
  const columns = /\d/.test(labels[0]) ? labels.length : undefined;
  return { body, hasRowLabels: hasBoth || hasLabelColumn(body), columns };
}

/** Under a line of labels, a blank column at the right that has no label was added by the spreadsheet. */
export function withoutUnlabelledColumns(lines: readonly SplitLine[]): readonly SplitLine[] {
  const [header] = lines;
  const end = header.fields.findLastIndex((field) => field !== BLANK) + 1;
  const labels = columnLabels({ ...header, fields: header.fields.slice(0, end) });
  const isLabelled = header.isDelimited && countsUp(labels) && labels.length >= SURELY_A_TABLE_HEADER;
  const isRestBlank = lines.every(({ fields }) => fields.slice(end).every((field) => field === BLANK));
  const trimmed = lines.map((line) => ({ ...line, fields: line.fields.slice(0, end) }));
  return isLabelled && isRestBlank && rowsCountUp(trimmed.slice(1)) ? trimmed : lines;
}

/** Whether the first line counts up, and rows are one field wider than it. */
export function labelsBothEdges(header: SplitLine, below: readonly SplitLine[]): boolean {
  const labels = columnLabels(header);
  const fitsUnder = ({ fields, isFramed }: SplitLine) =>
    !isFramed && fields.length > 1 && [...fields.slice(1).join("")].length === labels.length;
  return countsUp(labels) && below.some(fitsUnder);
}

export function rowsCountUp(rows: readonly SplitLine[]): boolean {
  return countsUp(rows.map(rowLabel));
}

function isHeader(header: SplitLine, below: readonly SplitLine[], mayBeClues: boolean): boolean {
  const labels = columnLabels(header);
  if (below.length === 0 || !countsUp(labels)) return false;
  const isBoxed = (line: SplitLine) => line.cells !== undefined || line.isFramed;
  const isOutsideFrame = isBoxed(below[0]) && !isBoxed(header);
  if (!mayBeClues || isOutsideFrame || /\D/.test(labels[0])) return true;
  return (
    header.fields.length > 1 && labels.length >= (isBoxed(header) ? SURELY_A_TABLE_HEADER : SURELY_LABELS)
  );
}

function startWithLabels(rows: readonly SplitLine[], mayBeClues: boolean): boolean {
  if (!rowsCountUp(rows)) return false;
  const [label, next] = rows[0].fields;
  // As in `A # 1`, `1: # 1` and `1 #1#`.
  const isUnlikeACell = /\D/.test(label) || [...next].length > 1;
  return !mayBeClues || isUnlikeACell || rows.length >= SURELY_LABELS;
}

function checkRowLabels(rows: readonly SplitLine[]): void {
  const start = rowsCountUp(rows.slice(0, 1)) ? rowLabel(rows[0]) : "1";
  const wrong = rows.findIndex((row, y) => !isLabel(rowLabel(row) || row.fields[0], start, y));
  if (wrong >= 0) throw badLine(rows[wrong], (say) => say.rowMissing(wrong + 1));
}

/** Without the blank in the corner. */
function columnLabels({ fields }: SplitLine): readonly string[] {
  if (fields.length === 1) return [...fields[0]];
  return [BLANK, "/", "\\"].includes(fields[0]) ? fields.slice(1) : fields;
}

/** `03` and `3:` are both 3. */
function rowLabel({ fields }: SplitLine): string {
  return fields.length > 1 ? fields[0].replace(/(?<=\w)[:.)]$|^0(?=\d)/g, "") : "";
}

/** From 0, 1 or A. */
function countsUp(labels: readonly string[]): boolean {
  const [start = ""] = labels;
  return /^[01aA]$/.test(start) && labels.every((label, index) => isLabel(label, start, index));
}

/** Past 9, some programs print only a number's last digit. */
function isLabel(label: string, start: string, index: number): boolean {
  if (/\D/.test(start)) return label === String.fromCharCode(start.charCodeAt(0) + index);
  const number = Number(start) + index;
  return label === `${number}` || label === `${number % 10}`;
}

/** The number of mines, if a line of words says that and nothing else. */
export function statedTotal({ fields }: SplitLine): number | undefined {
  const [, afterWord, beforeWord] = TOTAL_LINE.exec(fields.join(" ")) ?? [];
  const digits = afterWord ?? beforeWord;
  return digits === undefined ? undefined : Number(digits);
}

/** What a first line of numbers says, if it is no row: the total, the size, or the size and the total. */
export function countsAbove([first, ...rows]: readonly SplitLine[]): { mines?: number } | undefined {
  const isBare = !first.cells && !first.isFramed && !first.isDelimited;
  const isNumbers = isBare && first.fields.every((field) => /^\d+$/.test(field));
  if (!isNumbers || rows.length === 0) return undefined;
  const [next] = rows;
  const width = [...next.fields.join("")].length;
  if (first.fields.length === 1) {
    const mines = Number(first.fields[0]);
    const cells = rows.length * (next.isFramed ? next.text.length : width);
    const isHeaderOfBoth = labelsBothEdges(first, rows) && rowsCountUp(rows);
    return mines <= cells && !isHeaderOfBoth && !mayBeCompactRow(first.fields[0], next, width)
      ? { mines }
      : undefined;
  }
  const [a, b, mines, more] = first.fields.map(Number);
  const isSize = (a === rows.length && b === width) || (a === width && b === rows.length);
  const isRow =
    first.fields.length === width && first.fields.join("").length === width && !next.cells && !next.isFramed;
  return isSize && more === undefined && !isRow ? { mines } : undefined;
}

/** A first row of digits must not pass for a total, even with a slip in it. */
function mayBeCompactRow(digits: string, next: SplitLine, width: number): boolean {
  if (/^(?:0.|123)/.test(digits) && digits.length >= width - 1) return true;
  const isNextCompact = next.fields.length === 1 && !next.isFramed;
  return isNextCompact && Math.abs(digits.length - width) <= (digits.length > 2 ? 1 : 0);
}
