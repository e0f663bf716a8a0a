import { SaperError } from "../../base/error.js";
import { BLANK } from "../../grid/lines.js";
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
    if (error instanceof SaperError && hasBlankCells(text, alphabet)) return { sign: BLANK };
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
