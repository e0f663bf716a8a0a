// JSMinesweeper's `.mine`: a line such as `30x16x99`, then the rows as the player sees them.
import type { Line } from "../../base/text.js";
import { badLine, checkedSize } from "../checks.js";
import { fieldsOf, isTalk } from "./pasted-grid.js";
import { type Alphabet, type MarkedPosition, readRows } from "./position-rows.js";

const HEADER = /^"?(\d{1,9}) ?[x×] ?(\d{1,9}) ?[x×] ?(\d{1,9})[\s,;"]*$/i;

/** `?`, `M` and `I` claim a mine under the cover. Like a flag, that is not taken on trust. */
const ALPHABET: Alphabet = { covered: "Hh#?MI", flagged: "FfO" };

export function isMineHeader({ text }: Line): boolean {
  return HEADER.test(text);
}

/** Reads from the header on. */
export function parseMine([header, ...lines]: readonly Line[]): MarkedPosition {
  const [width, height, mines] = (HEADER.exec(header.text) ?? []).slice(1).map(Number);
  checkedSize(width, height);
  const promise = `the header promises ${height} rows of ${width} cells`;
  if (lines.length < height) throw badLine(header, `${promise}, and only ${lines.length} follow.`);
  const after = lines.at(height);
  if (after && !isTalk(after) && fieldsOf(after).join("").length === width) {
    throw badLine(after, `${promise}, and this is one more. Correct the header.`);
  }
  const rows = lines.slice(0, height).map((line) => {
    const cells = fieldsOf(line).join("");
    if (cells.length !== width) throw badLine(line, `${promise}, and this one has ${cells.length}.`);
    return { place: `line ${line.number}`, cells };
  });
  return readRows(rows, ALPHABET, mines);
}
