// Finds the cells of one grid in what people paste. What each cell means is left to the caller.

import { quote } from "../base/text.js";
import { MAX_SIDE } from "../board/size.js";
import { cellRows, type GridRow } from "./cells.js";
import { withBlankFields, wordInRow } from "./delimited.js";
import { withoutFrames } from "./frames.js";
import {
  countsAbove,
  findLabels,
  type GridOptions,
  labelsBothEdges,
  rowsCountUp,
  statedTotal,
  withoutUnlabelledColumns,
} from "./labels.js";
import { BLANK, badLine, fieldsOf, gridError, isProse, type PastedLine, type SplitLine } from "./lines.js";

interface PastedGrid {
  /** All of one width. There may be none. */
  readonly rows: readonly GridRow[];
  /** The number of mines, if a line above or below the grid gave it. */
  readonly mines?: number;
}

export function pastedGrid(pasted: readonly PastedLine[], { signs, hasClues }: GridOptions): PastedGrid {
  const split = withoutFrames(pasted, signs).map((line) => ({ ...line, fields: fieldsOf(line) }));
  const captions = split.filter((line) => statedTotal(line) !== undefined);
  const block = withBlankFields(
    withoutProse(
      split.filter((line) => !captions.includes(line)),
      signs,
    ),
  );
  const isBlankRow = ({ fields, isFramed }: SplitLine) => fields.length === 0 && !isFramed;
  const lines = block.filter((line) => !isBlankRow(line));
  if (lines.every(({ fields, isDelimited }) => isDelimited && !fields.join("").trim())) return { rows: [] };
  const counts = countsAbove(lines);
  const grid = findLabels(withoutUnlabelledColumns(counts ? lines.slice(1) : lines), { signs, hasClues });
  if (!grid.hasRowLabels) checkUnbroken(grid.body);
  const rows = cellRows(grid, block.filter(isBlankRow), signs.includes(BLANK));
  checkShape(rows, grid.columns);
  return { rows, mines: counts?.mines ?? captions.map(statedTotal).at(-1) };
}

function withoutProse(lines: readonly SplitLine[], signs: string): SplitLine[] {
  // A line of dashes is a rule, unless it fits the rows and they have dashes too, or numbers and no closed cell.
  const rows = lines.filter((line) => !isProse(line)).map(({ fields }) => fields.join(""));
  const cells = rows.join("");
  const hasDashCells = cells.includes("-") || (/[1-8]/.test(cells) && !/[#?H.Ff*]/.test(cells));
  const isDashRow = ({ text }: SplitLine) => hasDashCells && text.trim() === "-".repeat(rows[0]?.length);
  const isGrid = (line: SplitLine) => !isProse(line, signs) || isDashRow(line);
  // In a spreadsheet, the empty rows under a title only set it apart from the grid.
  const hasTitle = lines.length > 0 && !isGrid(lines[0]) && !lines[0].text.includes("```");
  const isGap = ({ fields, isFramed }: SplitLine) => hasTitle && fields.length === 0 && !isFramed;
  const first = lines.findIndex((line) => isGrid(line) && !isGap(line));
  const block = lines.slice(first, lines.findLastIndex(isGrid) + 1);
  const interruption = block.find((line) => !isGrid(line));
  if (interruption) throw badLine(interruption, (say) => say.textBetweenRows);
  checkNoRowIsSkipped(lines, block);
  // Column letters look like words. They matter only as a sign that the rows have labels too.
  const hasLetters = first > 0 && labelsBothEdges(lines[first - 1], block) && rowsCountUp(block);
  return hasLetters ? [lines[first - 1], ...block] : block;
}

/** A first or last row with a word in it looks like a title or a note, but skipping it would change the answer. */
function checkNoRowIsSkipped(lines: readonly SplitLine[], block: readonly SplitLine[]): void {
  for (const line of lines.filter((each) => !block.includes(each))) {
    // A line of column labels may have a word in its corner, as in `row,1,2,3`.
    const labels = { ...line, fields: line.fields.slice(1) };
    if (labelsBothEdges(labels, block) && rowsCountUp(block)) continue;
    const word = wordInRow(line, block);
    if (word !== undefined) throw badLine(line, (say) => say.wordInRow(quote(word)));
  }
}

/** Rows may be double-spaced, but a gap between only some of them may as well part two grids. */
function checkUnbroken([, ...below]: readonly SplitLine[]): void {
  const broken = below.find((line) => line.isAfterGap);
  if (broken && !below.every((line) => line.isAfterGap)) throw badLine(broken, (say) => say.secondGrid);
}

function checkShape(rows: readonly GridRow[], columns: number | undefined): void {
  const [first] = rows;
  const width = first.cells.length;
  if (Math.max(width, rows.length) > MAX_SIDE) throw gridError("over-limit", (say) => say.tooLarge(MAX_SIDE));
  if (columns !== undefined && width !== columns)
    throw badLine(first, (say) => say.narrowerThanHeader(width, columns));
  checkRectangle(rows, "line");
}

/** `unit` is what a row's `number` counts. */
export function checkRectangle([first, ...rows]: readonly GridRow[], unit: "line" | "row"): void {
  const ragged = rows.find(({ cells }) => cells.length !== first.cells.length);
  if (!ragged) return;
  throw gridError("bad-input", (say) =>
    say.ragged(say[unit](ragged.number), ragged.cells.length, say[unit](first.number), first.cells.length),
  );
}
