import { SaperError } from "../base/error.js";
import type { BoardSpec } from "../board/levels.js";
import type { Mode } from "../board/modes.js";
import type { Refusal } from "../generator/limits.js";
import { checkBoard } from "../generator/limits.js";
import type { Messages } from "./en/index.js";

/** Why a board cannot be dealt, and what would work. */
export function describeRefusal({ refusals, words }: Messages, refusal: Refusal): string {
  const { spec, otherMode } = refusal;
  const mode = words.modes[refusal.mode];
  const size = `${spec.width}x${spec.height}`;
  const why =
    refusal.reason === "size"
      ? refusals.size(size, mode, refusal.longestSide)
      : refusal.reason === "mines"
        ? refusals.mines(size, mode, refusal.mostMines, spec.mines)
        : refusals.oddMines(spec.mines - 1, spec.mines + 1);
  return otherMode ? refusals.orOtherMode(why, words.modes[otherMode]) : why;
}

/** Throws, in the user's language, unless such a board can be dealt. */
export function requireDealable(messages: Messages, spec: BoardSpec, mode: Mode): void {
  const refusal = checkBoard(spec, mode);
  if (refusal) throw new SaperError("impossible-board", describeRefusal(messages, refusal));
}
