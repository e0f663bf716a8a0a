import { errorsFrom } from "../../base/error.js";
import { COVERED } from "../../board/position.js";
import { inRows } from "../../board/size.js";
import { withoutBlankMargins } from "../../grid/delimited.js";
import { isProse, pastedLines, unquoted } from "../../grid/lines.js";
import { pastedGrid } from "../../grid/pasted-grid.js";
import { POSITION_ERRORS } from "../../i18n/errors.js";
import { checkedSize } from "../checks.js";
import { withSidesContinued } from "./cut-off.js";
import { looksLikePositionLink, parsePositionLink } from "./link.js";
import { isMineHeader, parseMine } from "./mine.js";
import { type Alphabet, blankIsNoCell, type MarkedPosition, readRows } from "./position-rows.js";
import { screenRows } from "./screen-copy.js";

const failure = errorsFrom(POSITION_ERRORS);

/** Plain play shows a covered cell's odds in its place. */
const ODDS = /(?<= )\d{1,3}%(?=\s|$)/g;

/**
 * One position: a link, a `.mine` file, a copy of the full screen, a grid or an object of JSON. If it `isPart` of a
 * board, its total is left out, since that may well be more than its own cells.
 */
export function parsePosition(pasted: string, alphabet: Alphabet = {}, isPart = false): MarkedPosition {
  if (looksLikePositionLink(pasted)) return parsePositionLink(pasted, isPart);
  const signs = Object.values(alphabet).join("");
  const text = unquoted(pasted, signs);
  if (text.trimStart().startsWith("{")) return parsePositionLine(text, alphabet, isPart);
  const lines = pastedLines(text.replace(ODDS, "#"), "#");
  const first = lines.findIndex(
    (line) => isMineHeader(line) || (!isProse(line) && /[^\s,;"]/.test(line.text)),
  );
  if (first >= 0 && isMineHeader(lines[first])) return parseMine(lines.slice(first), isPart);
  // The full screen is read by where its signs stand, so its odds must keep their width.
  const copied = signs ? undefined : screenRows(pastedLines(text, "#"));
  if (copied) return readRows(copied, {});
  const { rows, mines } = pastedGrid(lines, { signs, hasClues: true });
  return readRows(blankIsNoCell(rows, alphabet) ? withoutBlankMargins(rows) : rows, {
    alphabet,
    mines: isPart ? undefined : mines,
  });
}

/** Rows of a character for each cell, with or without spaces between the cells. */
export function positionFromRows(
  rows: readonly string[],
  mines?: number,
  alphabet?: Alphabet,
): MarkedPosition {
  // Only where spaces part every cell from the next: elsewhere a space may be meant as a cell.
  const areSpacesCells = Object.values(alphabet ?? {})
    .join("")
    .includes(" ");
  const cellsOf = (row: string) => [...(areSpacesCells || /\S\S/u.test(row) ? row : row.replace(/\s+/g, ""))];
  if (rows.length > 0) checkedSize(cellsOf(rows[0]).length, rows.length);
  const numbered = rows.map((row, index) => ({ number: index + 1, cells: cellsOf(row) }));
  return readRows(numbered, { alphabet, mines, unit: "row" });
}

/** One line of JSON Lines. Other fields than `rows` and `mines` are ignored. */
export function parsePositionLine(jsonLine: string, alphabet?: Alphabet, isPart = false): MarkedPosition {
  const value = parseJson(jsonLine);
  if (typeof value !== "object" || !value || !("rows" in value) || !isListOfText(value.rows)) {
    throw failure("bad-input", (say) => say.badRows);
  }
  const mines = "mines" in value ? (value.mines ?? undefined) : undefined;
  if (mines !== undefined && typeof mines !== "number") throw failure("bad-input", (say) => say.badMines);
  return positionFromRows(value.rows, isPart ? undefined : mines, alphabet);
}

/** In plain play's characters. */
export function positionRows({ position, flags }: MarkedPosition): string[] {
  const flagged = new Set(flags);
  const sign = (clue: number) => (clue === COVERED ? "#" : `${clue || "_"}`);
  return inRows(position, (cell) => (flagged.has(cell) ? "F" : sign(position.clues[cell]))).map((row) =>
    row.join(""),
  );
}

/** Text that `parsePosition` reads back. With a total, it is a `.mine` file. */
export function makePosition(marked: MarkedPosition): string {
  const whole = withSidesContinued(marked);
  const { width, height, mines } = whole.position;
  const header = mines === undefined ? [] : [`${width}x${height}x${mines}`];
  return `${[...header, ...positionRows(whole)].join("\n")}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw failure("bad-input", (say) => say.notJson);
  }
}

function isListOfText(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((entry) => typeof entry === "string");
}
