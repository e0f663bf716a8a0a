// A position copied from Saper's own full screen, where a panel stands beside the board.
import { errorsFrom } from "../../base/error.js";
import type { Line } from "../../base/text.js";
import type { GridRow } from "../../grid/cells.js";
import { isProse } from "../../grid/lines.js";
import { POSITION_ERRORS } from "../../i18n/errors.js";

/** Each kind of tile, and plain play's character for it. Marks, odds and the cursor sit on covered cells. */
const TILES: readonly (readonly [RegExp, string])[] = [
  [/^(?:[░■#✓+v!?@] |\[ ?\]|\d\d|\d\d?%|\p{No}{2})$/u, "#"],
  [/^[⚑F✱*✗][ !?@<✓+v]$/, "F"],
  [/^[ ∙._][ <'@✓+v]$/, "_"],
  [/^([1-8])[ <'@✓+v!?]$/, "$1"],
  [/^\(([1-8])\)$/, "$1"],
];

/** The narrowest cell. In a larger window the cells grow, and their signs stand in the middle. */
const NARROWEST = 2;

/** The rows in plain play's characters, or undefined if the lines are no such copy. */
export function screenRows(lines: readonly Line[]): GridRow[] | undefined {
  const top = lines.findIndex(({ text }) => /^\s*\d+(?: +\d+)+\s*$/.test(text));
  // The tallest cells have a line above their signs.
  const first = /^ *\d+ /.test(lines[top + 1]?.text ?? "") ? top + 1 : top + 2;
  const label = /^ *(\d+) /.exec(lines[first]?.text ?? "");
  if (top < 0 || !label) return undefined;
  const columns = lines[top].text.trim().split(/ +/).map(Number);
  // A wide board numbers only its odd columns.
  const step = columns[1] - columns[0];
  if ((step !== 1 && step !== 2) || columns.some((number, x) => number !== columns[0] + x * step))
    return undefined;

  const left = label[0].length;
  const pitch = step === 2 ? NARROWEST : pitchOf(lines[top].text);
  const labelOf = ({ text }: Line) => text.slice(0, left).trim();
  // A cell that is several lines high has its sign on one of them. The others hold only the panel.
  const isSpacer = ({ text }: Line) =>
    pitch > NARROWEST && text.slice(0, left + pitch * columns.length).trim() === "";
  const below = lines.slice(first).filter((line) => !isSpacer(line));
  const end = below.findIndex((line, y) => labelOf(line) !== `${Number(label[1]) + y}`);
  const body = below.slice(0, end < 0 ? undefined : end);
  const tile = (text: string, x: number) =>
    signIn(text.slice(left + pitch * x, left + pitch * (x + 1)), pitch);
  let width = columns[columns.length - 1] - columns[0] + 1;
  const startsOf = (x: number) => body.map(({ text }) => text[left + pitch * x] ?? " ").join("");
  if (step === 2 && /\S/.test(startsOf(width)) && !/[│|]/.test(startsOf(width))) width++;

  const rows = body.map(({ number, text }) => ({
    number,
    cells: Array.from({ length: width }, (_, x) => plainSign(tile(text, x))),
  }));
  // A grid that has nothing of the screen's own is read, and checked, as any other.
  const isScreen = step === 2 || body.some(({ text }) => /[^\d#F*?H_ ]|\S {2,}\S/.test(text));
  if (!isScreen || !isGame(rows) || /[^ │┃|#]/.test(startsOf(width))) return undefined;
  const hasScrollBar =
    /[│|]/.test(startsOf(width)) || /^(?=.*[━=])[─━=-]+$/.test(below[body.length]?.text.trim() ?? "");
  if (hasScrollBar || (step === 2 && (columns[0] !== 1 || label[1] !== "1"))) {
    throw errorsFrom(POSITION_ERRORS)("bad-input", (say) => say.scrolled);
  }
  const after = below.at(body.length);
  const isWhole = columns[0] === 1 && label[1] === "1" && (!after || isProse(after));
  return isWhole && startsOf(width).trim() === "" ? rows : undefined;
}

/** How far apart the columns' numbers stand. */
function pitchOf(header: string): number {
  const [first, second] = header.matchAll(/\d+/g);
  return Math.max(second.index - first.index, NARROWEST);
}

/** The two or three characters in the middle of a cell, or else all of it, which then matches no tile. */
function signIn(cell: string, pitch: number): string {
  const middle = (pitch - 1) >> 1;
  const sign = cell.trim();
  const start = sign.length > 2 ? middle - 1 : middle;
  const isInPlace = sign === "" || cell.indexOf(sign) === start;
  return isInPlace ? sign.padEnd(NARROWEST) : cell.padEnd(pitch);
}

function plainSign(tile: string): string {
  const [pattern, sign] = TILES.find(([known]) => known.test(tile)) ?? [/.*/, ""];
  return tile.replace(pattern, sign);
}

/** Another program's grid may be laid out alike, with blanks or dots that mean something else. */
function isGame(rows: readonly GridRow[]): boolean {
  const isCovered = (y: number, x: number) => rows[y]?.cells.slice(Math.max(x - 1, 0), x + 2).includes("#");
  const isRight = (sign: string, y: number, x: number) =>
    sign !== "" && (sign !== "_" || ![y - 1, y, y + 1].some((near) => isCovered(near, x)));
  return (
    rows.some(({ cells }) => cells.includes("#")) &&
    rows.every(({ cells }, y) => cells.every((sign, x) => isRight(sign, y, x)))
  );
}
