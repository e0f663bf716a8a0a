import { SaperError } from "../base/error.js";
import type { BoardSpec } from "../board/levels.js";
import type { Grade, Mode } from "../board/modes.js";
import { checkBoard, type Refusal } from "../generator/limits.js";
import type { Messages } from "../i18n/en/index.js";

/** Why a board cannot be dealt, and what would work. A screen passes the names that it gives the modes. */
export function describeRefusal(
  { refusals, words }: Messages,
  refusal: Refusal,
  modes = words.modeNames,
): string {
  const { spec } = refusal;
  const mode = modes[refusal.mode];
  const size = `${spec.width}x${spec.height}`;
  const otherMode = refusal.otherMode && modes[refusal.otherMode];
  const orOtherMode = (why: string) => (otherMode ? refusals.orOtherMode(why, otherMode) : why);
  const orNoGrade = (why: string) => (otherMode ? refusals.orNoGrade(why, otherMode) : why);
  switch (refusal.reason) {
    case "size":
      return orOtherMode(refusals.size(size, mode, refusal.longestSide));
    case "mines":
      return orOtherMode(refusals.mines(size, mode, refusal.mostMines, spec.mines));
    case "odd-mines":
      return orOtherMode(refusals.oddMines(spec.mines - 1, spec.mines + 1));
    case "graded-mode":
      return refusals.gradedMode(mode, modes["no-guess"]);
    case "graded-size":
      return orNoGrade(refusals.gradedSize(size, refusal.shortestSide, refusal.longestSide));
    case "graded-mines":
      return orNoGrade(refusals.gradedMines(size, refusal.leastMines, refusal.mostMines, spec.mines));
  }
}

/** Throws, in the user's language, unless such a board can be dealt. */
export function requireDealable(messages: Messages, spec: BoardSpec, mode: Mode, grade?: Grade): void {
  const refusal = checkBoard(spec, mode, grade);
  if (refusal) throw new SaperError("impossible-board", describeRefusal(messages, refusal));
}
