import { badInput, checkedSize } from "../checks.js";
import { isMineHeader, parseMine } from "./mine.js";
import { gridRows, isTalk, pastedLines } from "./pasted-grid.js";
import { type MarkedPosition, PLAIN, readRows } from "./position-rows.js";

const JSON_EXAMPLE = '{"mines": 1, "rows": ["#1", "#1"]}';

/** One position: plain play's grid, with or without its numbers, or a `.mine` file. */
export function parsePosition(text: string): MarkedPosition {
  const lines = pastedLines(text);
  const first = lines.findIndex((line) => isMineHeader(line) || !isTalk(line));
  if (first >= 0 && isMineHeader(lines[first])) return parseMine(lines.slice(first));
  return readRows(gridRows(lines), PLAIN);
}

/** Rows in plain play's characters, with or without spaces between the cells. */
export function positionFromRows(rows: readonly string[], mines?: number): MarkedPosition {
  if (rows.length > 0) checkedSize(withoutSpaces(rows[0]).length, rows.length);
  const placed = rows.map((row, index) => ({ place: `row ${index + 1}`, cells: withoutSpaces(row) }));
  return readRows(placed, PLAIN, mines);
}

/** One line of JSON Lines. Other fields than `rows` and `mines` are ignored. */
export function parsePositionLine(jsonLine: string): MarkedPosition {
  const value = parseJson(jsonLine);
  if (typeof value !== "object" || !value || !("rows" in value) || !isListOfText(value.rows)) {
    throw badInput(`"rows" must be a list of strings, as in ${JSON_EXAMPLE}.`);
  }
  const mines = "mines" in value ? (value.mines ?? undefined) : undefined;
  if (mines !== undefined && typeof mines !== "number") {
    throw badInput(`"mines" must be a number, as in ${JSON_EXAMPLE}.`);
  }
  return positionFromRows(value.rows, mines);
}

/** Only where they part every cell from the next: elsewhere a space may be meant as an empty cell. */
function withoutSpaces(row: string): string {
  return /\S\S/.test(row) ? row : row.replace(/\s+/g, "");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw badInput(`this is not JSON. Write each position on one line, as in ${JSON_EXAMPLE}.`);
  }
}

function isListOfText(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((entry) => typeof entry === "string");
}
