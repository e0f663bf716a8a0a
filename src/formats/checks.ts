import { SaperError } from "../base/error.js";
import { MAX_SIDE, type Size } from "../board/size.js";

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
  if (width < 1 || height < 1) throw badInput(`a board of ${width}x${height} has no cells.`);
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const limit = `${MAX_SIDE}x${MAX_SIDE}`;
    throw new SaperError("over-limit", `a board of ${width}x${height} is past the limit of ${limit}.`);
  }
  return { width, height };
}
