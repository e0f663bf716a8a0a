// Takes off what is drawn around cells: frames, the bars and rules of tables, and brackets.
import type { Line } from "../base/text.js";
import { BLANK, isProse, type PastedLine } from "./lines.js";

const BAR = /[|¦│┃║]/;
const RULE_CHARACTERS = /^[\s|¦:+=_\-\u2500-\u257f]*$/;
/** `+-----+` or `─────`, above or below a grid that has no sides. */
const LONE_RULE = /^(?:\+-[-+]+|[\u2500-\u257f]+)$/;
/** `[#][1][ ]`, perhaps after the row's label. */
const BOXED_CELLS = /^(\w{1,4} *)?((?:\[ *(?:[^\s[\]] *)?\] *){2,})$/u;
/** `[`, or `board = [`. */
const LIST_START = /^(?:\w[\w ]*= *)?\[/;
/** A list's last line, or a row of it in single quotes. */
const LIST_REST = /^(?:\][\s\],;]*$|'\S*'[,\]])/;
/** Between two inner lists, or after a string of several cells. */
const BETWEEN_ROWS = /\][\s,]*\[|(?<=[^"'\s,[]{2}["']),/;

export function hasFrame(line: Line): boolean {
  const isList = LIST_START.test(line.text.trim()) && /\[\s*["'[]/.test(line.text);
  return isList || (!isProse(line) && /[|¦[\u2500-\u257f]/.test(line.text));
}

/** `signs` are the characters that are known to be cells. */
export function withoutFrames(lines: readonly PastedLine[], signs: string): PastedLine[] {
  if ([...signs].some((sign) => BAR.test(sign))) return lines.flatMap(withoutBrackets);
  return withoutBars(lines.flatMap(withoutBrackets), signs);
}

/** A program's list may have several rows on one line. */
function withoutBrackets(line: PastedLine): PastedLine[] {
  const text = line.text.trim();
  const [, label, boxes] = BOXED_CELLS.exec(text) ?? [];
  if (boxes) {
    const cells = boxes.replaceAll("[", "").split("]").slice(0, -1);
    return [{ ...line, cells: (label ? [label, ...cells] : cells).map(bareCell) }];
  }
  if (!LIST_START.test(text) && !LIST_REST.test(text)) return [line];
  return text
    .replace(LIST_START, "")
    .split(BETWEEN_ROWS)
    .map((row) => ({ ...line, text: row.replace(/\][,;]?|\[/g, "").replaceAll("'", '"') }))
    .filter((row) => row.text.trim());
}

/** A table has a bar between every two cells; a frame has them only at the sides. */
function withoutBars(lines: readonly PastedLine[], signs: string): PastedLine[] {
  const rules = rulesAmong(lines);
  // Single letters label columns, and make no words.
  const isRow = (line: Line) =>
    BAR.test(line.text) && !isProse({ ...line, text: line.text.replace(/\b\w\b/g, "") }, signs);
  const barred = lines.filter((line) => !rules.has(line) && isRow(line));
  if (barred.length === 0) return lines.filter(({ text }) => !LONE_RULE.test(text.trim()));

  const table = barred.map(({ text }) => betweenBars(text).map(bareCell));
  const isCell = (cell: string, x: number, y: number) =>
    [...cell].length === 1 || (x * y === 0 && /^\d+$/.test(cell));
  const isTable = table.every((cells, y) => cells.length > 1 && cells.every((cell, x) => isCell(cell, x, y)));
  const rows = barred.map((line, y) =>
    isTable ? { ...line, cells: table[y] } : { ...line, text: insideFrame(line.text), isFramed: true },
  );
  // Markdown needs a header, so a table that has no use for one leaves it blank.
  const top = lines.indexOf(barred[0]);
  const isMarkdown = isTable && rules.has(lines[top + 1]) && !rules.has(lines[top - 1]);
  const hasBlankHeader =
    isMarkdown && table[0].every((cell) => cell === BLANK) && /[^\d ]/.test(table.flat().join(""));
  const others = lines.filter((line) => !rules.has(line) && !barred.includes(line));
  return [...others, ...rows.slice(hasBlankHeader ? 1 : 0)].sort((a, b) => a.number - b.number);
}

/** The lines that are only drawn. Between bars, blanks, underscores and dashes may be cells instead. */
function rulesAmong(lines: readonly Line[]): Set<Line> {
  const hasDashCells = lines.some(
    ({ text }) => BAR.test(text) && text.includes("-") && !RULE_CHARACTERS.test(text),
  );
  const isRule = ({ text }: Line) => {
    if (!RULE_CHARACTERS.test(text)) return false;
    if (!BAR.test(text) || /[^\s|¦│┃║_-]/.test(text)) return true;
    return hasDashCells ? betweenBars(text).length > 1 && text.includes("--") : text.includes("-");
  };
  return new Set(lines.filter(isRule));
}

/** A label outside the outer bars is left out. */
function betweenBars(text: string): string[] {
  const parts = text.trim().split(BAR);
  if (parts.at(-1) === "") return parts.slice(1, -1);
  return parts[0] === "" ? parts.slice(1) : parts;
}

/** A row's label may stand before the frame, after it, or in a column of its own. */
function insideFrame(text: string): string {
  const parts = text.trimEnd().split(BAR);
  const isLabel = (part: string) => /^(?:\d*|\p{L})$/u.test(part.trim());
  if (parts.length > 2 && isLabel(parts[parts.length - 1])) parts.pop();
  if (parts.length > 2 && !parts[0].trim() && isLabel(parts[1])) parts.shift();
  const hasLabel = isLabel(parts[0]) && parts[1] !== "";
  return parts.slice(hasLabel ? 1 : 0).join(" ");
}

/** Without Markdown's bold type, code marks and backslash. */
function bareCell(text: string): string {
  return (
    text
      .trim()
      .replace(/^(\*\*|`)(.+)\1$/, "$2")
      .replace(/^\\(?=.)/, "") || BLANK
  );
}
