// A position link: `#position=` and `1.WIDTH.HEIGHT.MINES.SIDES.CELLS`, as docs/formats.md describes.
// A puzzle link has the same text after `#puzzle=`.
// Links are kept for good, so this form never changes; another would start with another number.
import { errorsFrom } from "../../base/error.js";
import { COVERED, SIDES } from "../../board/position.js";
import { cellCount } from "../../board/size.js";
import { POSITION_ERRORS } from "../../i18n/errors.js";
import { checkedSize } from "../checks.js";
import { type MarkedPosition, withTotal } from "./position-rows.js";

const failure = errorsFrom(POSITION_ERRORS);

const FORM = /^1\.(\d{1,9})\.(\d{1,9})\.(\d{0,9})\.(t?r?b?l?)\.([1-9a-zA-Z]+)$/;
const FLAG = "9";
/** The first letter is one such cell, the second two, and so on. */
const COVERED_RUNS = "abcdefghijklmnopqrstuvwxyz";
const EMPTY_RUNS = COVERED_RUNS.toUpperCase();

/** What follows `#position=`. Only what the player sees goes in. */
export function positionArgument({ position, flags, cutOff = [] }: MarkedPosition): string {
  const { width, height, mines = "", clues } = position;
  const signs = Array.from(clues, (clue): string => (clue === COVERED ? "#" : `${clue}`));
  for (const cell of flags) signs[cell] = FLAG;
  const cells = signs
    .join("")
    .replace(/#{1,26}|0{1,26}/g, (run) => (run[0] === "#" ? COVERED_RUNS : EMPTY_RUNS)[run.length - 1]);
  const sides = SIDES.filter((side) => cutOff.includes(side)).map((side) => side[0]);
  return [1, width, height, mines, sides.join(""), cells].join(".");
}

/** Whether the text is meant as a position link, be it valid or not. */
export function looksLikePositionLink(text: string): boolean {
  return /(?:^|#|%23)(?:position|puzzle)(?:=|%3d)/i.test(text.trim());
}

export function looksLikePuzzleLink(text: string): boolean {
  return /(?:^|#|%23)puzzle(?:=|%3d)/i.test(text.trim());
}

/** Reads a link alone or in a sentence, or one that a paste has broken over lines. */
export function parsePositionLink(text: string, isPart = false): MarkedPosition {
  const [, rest = ""] = text.split(/(?:position|puzzle)(?:=|%3d)/i, 2);
  if (/^(?!1\.)\d+\./.test(rest)) throw failure("unsupported", (say) => say.newerLink);
  const unbroken = [rest, rest.replace(/\s+/g, "")];
  for (const each of unbroken) {
    const marked = decode(/^[\w.]*/.exec(each)?.[0].replace(/\.$/, "") ?? "", isPart);
    if (marked) return marked;
  }
  throw failure("bad-input", (say) => say.damagedLink);
}

function decode(text: string, isPart: boolean): MarkedPosition | undefined {
  const [, width, height, mines, sides, cells] = FORM.exec(text) ?? [];
  if (cells === undefined) return undefined;
  const size = checkedSize(Number(width), Number(height));
  const clues = new Int8Array(cellCount(size)).fill(COVERED);
  const flags = [];
  let cell = 0;
  for (const sign of cells) {
    const empties = EMPTY_RUNS.indexOf(sign) + 1;
    const covered = COVERED_RUNS.indexOf(sign) + 1;
    if (cell >= clues.length) return undefined;
    if (empties > 0) clues.fill(0, cell, cell + empties);
    else if (sign === FLAG) flags.push(cell);
    else if (covered === 0) clues[cell] = Number(sign);
    cell += empties || covered || 1;
  }
  if (cell !== clues.length) return undefined;
  // The total of a whole board may be more than the cells of a part, which does not use it.
  const isTotalDropped = isPart || (sides !== "" && Number(mines) > clues.length);
  const position = withTotal({ ...size, clues }, mines && !isTotalDropped ? Number(mines) : undefined);
  return { position, flags, ...(sides && { cutOff: SIDES.filter((side) => sides.includes(side[0])) }) };
}
