// JSMinesweeper's `.mine`: a line such as `30x16x99`, then the rows as the player sees them.
import { errorsFrom } from "../../base/error.js";
import type { Line } from "../../base/text.js";
import { fieldsOf, isProse, type PastedLine } from "../../grid/lines.js";
import type { PositionWords } from "../../i18n/en/errors/position.js";
import { POSITION_ERRORS } from "../../i18n/errors.js";
import { checkedSize } from "../checks.js";
import { type MarkedPosition, readRows } from "./position-rows.js";

const HEADER = /^\s*"?(\d{1,9}) ?[x×] ?(\d{1,9}) ?[x×] ?(\d{1,9})[\s,;"]*$/i;

/** `?`, `M` and `I` claim a mine under the cover. Like a flag, that is not taken on trust. */
const ALPHABET = { covered: "Hh#?MI", flag: "FfO" };

export function isMineHeader({ text }: Line): boolean {
  return HEADER.test(text);
}

/** Reads from the header on. */
export function parseMine([header, ...rest]: readonly PastedLine[], isPart = false): MarkedPosition {
  const [width, height, mines] = (HEADER.exec(header.text) ?? []).slice(1).map(Number);
  checkedSize(width, height);
  const lines = rest
    .map((line) => ({ ...line, cells: [...fieldsOf(line).join("")] }))
    .filter(({ cells }) => cells.length > 0);
  if (lines.length < height) refuse(header, (say) => say.mineTooFewRows(width, height, lines.length));
  const after = lines.at(height);
  if (after && !isProse(after) && after.cells.length === width)
    refuse(after, (say) => say.mineExtraRow(width, height));
  const rows = lines.slice(0, height);
  const wrong = rows.find(({ cells }) => cells.length !== width);
  if (wrong) refuse(wrong, (say) => say.mineWrongWidth(width, height, wrong.cells.length));
  return readRows(rows, { alphabet: ALPHABET, mines: isPart ? undefined : mines });
}

function refuse({ number }: Line, word: (say: PositionWords) => string): never {
  throw errorsFrom(POSITION_ERRORS)("bad-input", (say) => say.at(number, word(say)));
}
