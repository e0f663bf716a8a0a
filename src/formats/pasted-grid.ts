// Finds the rows of a position in what people paste: a grid, perhaps numbered, with talk around it.
import { SaperError } from "../base/error.js";
import { MAX_SIDE } from "../board/size.js";
import { badLine, filledLines, type Line } from "./lines.js";
import type { Row } from "./position-rows.js";

/** A row of the widest board, generously padded. */
const LONGEST_LINE = 16 * MAX_SIDE;
/** The tallest board with its column numbers, and room for the lines around it. */
const MOST_LINES = 2 * MAX_SIDE;
/** A cell on an edge has five neighbours, so an edge that counts 1, 2, 3… this far is not made of clues. */
const SURELY_NUMBERING = 6;

interface GridLine {
  readonly number: number;
  readonly fields: readonly string[];
}

/** The lines that hold anything but separators. */
export function pastedLines(text: string): Line[] {
  const lines: Line[] = [];
  let count = 0;
  for (const line of filledLines(text)) {
    if (line.text.length > LONGEST_LINE || ++count > MOST_LINES) {
      const limit = `${MAX_SIDE}x${MAX_SIDE}`;
      throw new SaperError("over-limit", `line ${line.number}: the position is past the limit of ${limit}.`);
    }
    // NFKC undoes the full-width digits and signs of an East Asian keyboard.
    const plain = line.text.normalize("NFKC");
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
  if (grid.length === 0) return [];

  const rows = hasColumnNumbers(grid) ? grid.slice(1) : grid;
  if (hasRowNumbers(rows, rows === grid ? undefined : grid[0].fields.length)) return rows.map(withoutNumber);
  checkUnbroken(rows);
  return rows.map(({ number, fields }) => ({ place: `line ${number}`, cells: fields.join("") }));
}

/** A prompt, a status line, a title or a code fence. A row with a slip in it is not, so none is dropped unseen. */
export function isTalk({ text }: Line): boolean {
  if (/^(?:>|```|[-=]{3,}$)/.test(text)) return true;
  const letters = text.match(/[^\P{L}FfH]/gu) ?? [];
  return new Set(letters).size >= 2 && letters.length > (text.match(/[#_]/g) ?? []).length;
}

export function fieldsOf(line: Line): string[] {
  const fields = line.text.split(/[\s,;"]+/).filter(Boolean);
  if (/[^\s,;][ \t]*[,;][ \t]*[,;][\s,;]*[^\s,;]/.test(line.text)) {
    throw badLine(line, "a cell is blank, which could be covered or empty. Write # or _ in it.");
  }
  return fields;
}

function countsUp(fields: readonly string[]): boolean {
  return fields.every((field, index) => field === `${index + 1}`);
}

function hasColumnNumbers([header, first]: readonly GridLine[]): boolean {
  if (!first || !countsUp(header.fields)) return false;
  return header.fields.length >= SURELY_NUMBERING || isFirstNumberedRow(first, header.fields.length);
}

function hasRowNumbers(rows: readonly GridLine[], width: number | undefined): boolean {
  if (width !== undefined) return isFirstNumberedRow(rows[0], width);
  if (!rows.every(({ fields }, index) => fields.length > 1 && fields[0] === `${index + 1}`)) return false;
  return rows.length >= SURELY_NUMBERING || rows[0].fields[1].length > 1;
}

function isFirstNumberedRow({ fields }: GridLine, width: number): boolean {
  return fields.slice(1).join("").length === width && /^\d+$/.test(fields[0]);
}

function withoutNumber({ number, fields: [label, ...cells] }: GridLine, index: number): Row {
  if (label !== `${index + 1}`) {
    throw badLine({ number }, `this should be row ${index + 1}. Give one whole board, with all of its rows.`);
  }
  return { place: `line ${number}`, cells: cells.join("") };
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
