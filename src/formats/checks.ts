import { errorsFrom } from "../base/error.js";
import { MAX_SIDE, type Size } from "../board/size.js";
import { BOARD_ERRORS } from "../i18n/errors.js";

export const boardError = errorsFrom(BOARD_ERRORS);

/** A size that a file claims. Nothing is allocated for a board before it has passed here. */
export function checkedSize(width: number, height: number): Size {
  const size = `${width}x${height}`;
  if (width < 1 || height < 1) throw boardError("bad-input", (say) => say.noCells(size));
  if (width > MAX_SIDE || height > MAX_SIDE)
    throw boardError("over-limit", (say) => say.tooLarge(size, MAX_SIDE));
  return { width, height };
}
