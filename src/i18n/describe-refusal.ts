import type { Refusal } from "../generator/limits.js";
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
