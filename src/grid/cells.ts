// Cuts rows into cells. Mostly each character is one; the rest of this file is for cells that were left blank.
import type { LabelledGrid } from "./labels.js";
import { BLANK, badLine, type SplitLine } from "./lines.js";

export interface GridRow {
  /** The line that it stood on. */
  readonly number: number;
  /** A character for each cell. */
  readonly cells: readonly string[];
}

/** Two delimiters with no cell between them, inside a row. */
const HOLE = /[^\s,;][ \t]*[,;][ \t]*[,;][\s,;]*[^\s,;]/;

/** `blankRows` are the lines that had nothing but delimiters, and not as many of them as the rows. */
export function cellRows(
  grid: LabelledGrid,
  blankRows: readonly SplitLine[],
  areSpacesCells: boolean,
): GridRow[] {
  const { body, hasRowLabels } = grid;
  const [first] = body;
  const cellFields = body.map(({ fields }) => fields.slice(hasRowLabels ? 1 : 0));
  const rows = body.map(({ number }, y) => ({ number, cells: [...cellFields[y].join("")] }));
  if (first.cells || first.isDelimited) return rows;

  const isInside = ({ number }: SplitLine) => number > first.number && number < body[body.length - 1].number;
  const holed = body.find(({ text }) => HOLE.test(text)) ?? blankRows.find(isInside);
  const unevenlySpaced = body.find(
    (_, y) => cellFields[y].length > 1 && cellFields[y].length < rows[y].cells.length,
  );
  const hasBlanksInFrame = first.isFramed && (unevenlySpaced || !isRectangle(rows));
  if (areSpacesCells || hasBlanksInFrame) return alignedRows(grid, areSpacesCells);
  const doubtful = unevenlySpaced ?? holed;
  if (doubtful) throw badLine(doubtful, (say) => say.unevenlyApart);
  return rows;
}

function isRectangle(rows: readonly GridRow[]): boolean {
  return rows.every(({ cells }) => cells.length > 0 && cells.length === rows[0].cells.length);
}

/** Where spaces are cells too, a cell is told by the column that it stands in. */
function alignedRows({ body, hasRowLabels }: LabelledGrid, areSpacesCells: boolean): GridRow[] {
  const withoutLabel = (text: string) => text.replace(/\S+/, (label) => " ".repeat(label.length));
  const lines = body.map(({ text }) => [...(hasRowLabels ? withoutLabel(text) : text)]);
  const used = new Set(lines.flatMap((line) => line.flatMap((sign, x) => (sign.trim() ? [x] : []))));
  const length = Math.max(...lines.map((line) => line.length));
  const firstUsed = used.size > 0 ? Math.min(...used) : 0;
  const spacing = [...used].reduce((sofar, x) => gcd(sofar, x - firstUsed), 0) || 1;
  // Numbers stand side by side, which shows the spacing. Mines need not, so in a layout each character is a cell.
  const hasClues = lines.some((line) => /\d/.test(line.join("")));
  const step = areSpacesCells && !hasClues ? 1 : spacing;
  const padding = step === 1 && hasClues && body[0].isFramed && !used.has(0) && !used.has(length - 1) ? 1 : 0;
  const start = hasRowLabels ? firstUsed : padding + (firstUsed % step);
  const width = Math.ceil((length - padding - start) / step);
  return lines.map((line, y) => ({
    number: body[y].number,
    cells: Array.from({ length: width }, (_, x) => line[start + x * step]?.trim() || BLANK),
  }));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
