import { errorsFrom, SaperError } from "../base/error.js";
import { MAX_SIDE, type Size } from "../board/size.js";
import { BOARD_ERRORS } from "../i18n/errors/board.js";

export const boardError = errorsFrom(BOARD_ERRORS);

export function badInput(message: string): SaperError {
  return new SaperError("bad-input", message);
}

export function badLine({ number }: { readonly number: number }, message: string): SaperError {
  return badInput(`line ${number}: ${message}`);
}

export function unsupported(message: string): SaperError {
  return new SaperError("unsupported", message);
}

/** A size that a file claims. Nothing is allocated for a board before it has passed here. */
export function checkedSize(width: number, height: number): Size {
  const size = `${width}x${height}`;
  if (width < 1 || height < 1) throw boardError("bad-input", (say) => say.noCells(size));
  if (width > MAX_SIDE || height > MAX_SIDE)
    throw boardError("over-limit", (say) => say.tooLarge(size, MAX_SIDE));
  return { width, height };
}
