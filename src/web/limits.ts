import type { BoardSpec } from "../board/levels.js";
import type { Mode } from "../board/modes.js";
import type { Size } from "../board/size.js";
import { checkBoard } from "../generator/limits.js";
import { describeRefusal } from "../i18n/describe-refusal.js";
import type { Wording } from "./wording.js";

/** Each cell is an element, which is what makes the board a grid to a screen reader. */
const MAX_BROWSER_SIDE = 100;

/** Why the page will not show a board of this size, if it will not. */
export function sizeRefusal({ web }: Wording, { width, height }: Size): string | undefined {
  if (Math.max(width, height) <= MAX_BROWSER_SIDE) return undefined;
  return web.board.tooLarge(`${width}x${height}`, MAX_BROWSER_SIDE);
}

/** Why this board cannot be dealt here, if it cannot. */
export function dealRefusal(say: Wording, spec: BoardSpec, mode: Mode): string | undefined {
  const refusal = checkBoard(spec, mode);
  return sizeRefusal(say, spec) ?? (refusal && describeRefusal(say, refusal));
}
