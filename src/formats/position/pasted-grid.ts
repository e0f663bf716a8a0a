// Finds the rows of a position in what people paste: a grid, perhaps numbered, with talk around it.
import { SaperError } from "../../base/error.js";
import { filledLines, type Line } from "../../base/text.js";
import { MAX_SIDE } from "../../board/size.js";
import { badLine } from "../checks.js";
import type { Row } from "./position-rows.js";

/** A row of the widest board, generously padded. */
const LONGEST_LINE = 16 * MAX_SIDE;
/** The tallest board with its column numbers, and room for the lines around it. */
const MAX_LINES = 2 * MAX_SIDE;
/** A cell on an edge has five neighbours, so an edge that counts 1, 2, 3… this far is not made of clues. */
const SURELY_NUMBERING = 6;
/** In piped play nothing ends the prompt's line, so the next board can start on it. */
const PROMPT_BEFORE_HEADER = /^>[>\s]*(?=1\s+2\s+3\b)/;

interface GridLine {
  readonly number: number;
  readonly fields: readonly string[];
}

/** The lines that hold anything but separators. */
export function pastedLines(text: string): Line[] {
  const lines: Line[] = [];
  let count = 0;
  for (const line of filledLines(text)) {
    if (line.text.length > LONGEST_LINE || ++count > MAX_LINES) {
      const limit = `${MAX_SIDE}x${MAX_SIDE}`;
      throw new SaperError("over-limit", `line ${line.number}: the position is past the limit of ${limit}.`);
    }
    // NFKC undoes the full-width digits and signs of an East Asian keyboard.
    const plain = line.text.normalize("NFKC").replace(PROMPT_BEFORE_HEADER, "");
    if (/[^\s,;"]/.test(plain)) lines.push({ number: line.number, text: plain });
  }
  return lines;
}

export function gridRows(lines: readonly Line[]): Row[] {
  const block = lines.slice(
    lines.findIndex((line) => !isTalk(line)),
    lines.findLastIndex((line) => !isTalk(line)) + 1,
  );
  const interruption = block.find(isTalk);
  if (interruption) throw badLine(interruption, "there is text between rows. Give one grid, in one piece.");
  const grid = block.map((line) => ({ number: line.number, fields: fieldsOf(line) }));
  return grid.length === 0 ? [] : withoutNumbering(grid);
}

/** A prompt, a status line, a title or a code fence. A row with a slip in it is not, so none is dropped unseen. */
export function isTalk({ text }: Line): boolean {
  if (/^(?:>|```|[-=]{3,}$)/.test(text)) return true;
  const letters = text.match(/[^\P{L}FfH]/gu) ?? [];
  const hasWord = new Set(letters).size >= 3 || /\p{Script=Han}/u.test(text);
  return hasWord && letters.length > (text.match(/[#_]/g) ?? []).length;
}

export function fieldsOf(line: Line): string[] {
  const fields = line.text.split(/[\s,;"]+/).filter(Boolean);
  if (/[^\s,;][ \t]*[,;][ \t]*[,;][\s,;]*[^\s,;]/.test(line.text)) {
    throw badLine(line, "a cell is blank, which could be covered or empty. Write # or _ in it.");
  }
  return fields;
}

function withoutNumbering(grid: readonly GridLine[]): Row[] {
  const [header, ...below] = grid;
  const width = header.fields.length;
  const mayBeHeader = below.length > 0 && countsUp(header.fields);
  const hasBoth = mayBeHeader && below.some(({ fields }) => fields.slice(1).join("").length === width);
  const hasHeader = hasBoth || (mayBeHeader && width >= SURELY_NUMBERING);
  const lines = hasHeader ? below : grid;
  const isNumbered = hasBoth || hasRowNumbers(lines);
  if (!isNumbered) checkUnbroken(lines);
  const rows = (isNumbered ? lines.map(withoutRowNumber) : lines).map(rowOf);
  if (hasHeader && rows[0].cells.length !== width) {
    throw badLine(
      lines[0],
      `its width is ${rows[0].cells.length}, under ${width} column numbers. Paste it whole.`,
    );
  }
  return rows;
}

function countsUp(fields: readonly string[]): boolean {
  return fields.every((field, index) => field === `${index + 1}`);
}

function hasRowNumbers(lines: readonly GridLine[]): boolean {
  if (!lines.every(({ fields }) => fields.length > 1) || !countsUp(lines.map(({ fields }) => fields[0])))
    return false;
  const isCompact = lines[0].fields[1].length > 1;
  return isCompact || lines.length >= SURELY_NUMBERING;
}

function withoutRowNumber({ number, fields: [label, ...fields] }: GridLine, index: number): GridLine {
  if (label === `${index + 1}`) return { number, fields };
  throw badLine({ number }, `this should be row ${index + 1}. Give one whole board, with all of its rows.`);
}

function rowOf(line: GridLine): Row {
  const cells = line.fields.join("");
  if (line.fields.length > 1 && cells.length > line.fields.length) {
    throw badLine(line, "only some cells are apart, so a space could be a cell. Part all of them, or none.");
  }
  return { place: `line ${line.number}`, cells };
}

/** Rows may be double-spaced, but a gap between only some of them may as well part two positions. */
function checkUnbroken(rows: readonly GridLine[]): void {
  const gapBefore = (index: number) => rows[index].number - rows[index - 1].number > 1;
  if (rows.every((_, index) => index === 0 || gapBefore(index))) return;
  const broken = rows.find((_, index) => index > 0 && gapBefore(index));
  if (broken) {
    throw badLine(
      broken,
      "the blank line above could start a second position. Remove it, or give several as JSON Lines.",
    );
  }
}
