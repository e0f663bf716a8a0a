import { SaperError } from "../../base/error.js";
import { BLANK, pastedLines, unquoted } from "../../grid/lines.js";
import { pastedGrid } from "../../grid/pasted-grid.js";
import { parsePosition } from "./position.js";
import { type Alphabet, type MarkedPosition, UnknownSignError } from "./position-rows.js";

/** What must be asked before a pasted grid can be read: which kind of cell does this character stand for? */
export interface SignQuestion {
  readonly sign: string;
}

/** Reads a position for a front end that can ask the player. Any other fault is thrown. */
export function positionOrQuestion(text: string, alphabet: Alphabet): MarkedPosition | SignQuestion {
  try {
    return parsePosition(text, alphabet);
  } catch (error) {
    if (error instanceof UnknownSignError) return { sign: error.sign };
    if (error instanceof SaperError && hasBlankCells(text, alphabet) && !hasOneUnevenRow(text, alphabet))
      return { sign: BLANK };
    throw error;
  }
}

/** Rows that are uneven, or that have gaps, make a rectangle if their blanks are cells. */
function hasBlankCells(text: string, alphabet: Alphabet): boolean {
  try {
    parsePosition(text, { ...alphabet, empty: `${alphabet.empty ?? ""}${BLANK}` });
    return true;
  } catch (error) {
    return error instanceof UnknownSignError;
  }
}

/** One row that is shorter or longer than the rest is a slip, unless the grid shows a blank among its cells. */
function hasOneUnevenRow(text: string, alphabet: Alphabet): boolean {
  const signs = Object.values(alphabet).join("") + BLANK;
  const { rows } = pastedGrid(pastedLines(unquoted(text, signs), "#"), { signs, hasClues: true });
  const written = rows.map(({ cells }) => cells.slice(0, cells.findLastIndex((cell) => cell !== BLANK) + 1));
  if (written.some((cells) => cells.includes(BLANK))) return false;
  const widths = written.map((cells) => cells.length).sort((a, b) => a - b);
  const usualWidth = widths[widths.length >> 1];
  return widths.filter((width) => width !== usualWidth).length === 1;
}
