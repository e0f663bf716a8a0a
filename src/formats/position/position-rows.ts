import { quote } from "../../base/text.js";
import { COVERED, type Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { badInput, checkedSize } from "../checks.js";

/** A position, and the covered cells that the player takes for mines. */
export interface MarkedPosition {
  readonly position: Position;
  readonly flags: CellIndex[];
}

export interface Row {
  /** Where to look for it, as in "line 3". */
  readonly place: string;
  /** A character for each cell. */
  readonly cells: string;
}

/** The characters that stand for cells that are not open. */
export interface Alphabet {
  readonly covered: string;
  readonly flagged: string;
}

/** Plain play's, where `*` is a mine shown after the end. The solver trusts it no more than a flag. */
export const PLAIN: Alphabet = { covered: "#H?", flagged: "Ff*" };

export function readRows(rows: readonly Row[], alphabet: Alphabet, mines?: number): MarkedPosition {
  if (rows.length === 0) throw badInput('there is no position. Give rows of cells, such as "# # 1 _".');
  const { width, height } = checkedSize(rows[0].cells.length, rows.length);
  const clues = new Int8Array(width * height).fill(COVERED);
  const flags: CellIndex[] = [];
  rows.forEach(({ place, cells }, y) => {
    for (let x = 0; x < cells.length && x < width; x++) {
      const sign = cells[x];
      if (alphabet.covered.includes(sign)) continue;
      if (sign >= "0" && sign <= "8") clues[y * width + x] = Number(sign);
      else if (sign === "_") clues[y * width + x] = 0;
      else if (alphabet.flagged.includes(sign)) flags.push(y * width + x);
      else throw badInput(`${place}, cell ${x + 1}: ${whyNoCell(sign)}`);
    }
    if (cells.length !== width) {
      throw badInput(
        `${place} has a width of ${cells.length}, but ${rows[0].place} has ${width}. ` +
          "Make the rows equally long, with _ for an empty cell.",
      );
    }
  });
  if (mines === undefined) return { position: { width, height, clues }, flags };
  if (!Number.isInteger(mines) || mines < 0 || mines > clues.length) {
    throw badInput(`the number of mines must be a whole number from 0 to ${clues.length}, not ${mines}.`);
  }
  return { position: { width, height, clues, mines }, flags };
}

function whyNoCell(sign: string): string {
  const cause = ".-".includes(sign) ? "could be a covered cell or an empty one" : "is not a cell";
  return `${quote(sign)} ${cause}. Write # for covered, _ or 0 for empty, 1 to 8, or F for a flag.`;
}
