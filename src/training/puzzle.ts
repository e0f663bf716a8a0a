import { errorsFrom } from "../base/error.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import { LINK_ERRORS } from "../i18n/errors.js";
import { analyse } from "../solver/analyse.js";
import { proveSafeMove } from "../solver/proofs/explain.js";
import { hardest } from "../solver/proofs/proof.js";
import { coveredCells, type Puzzle } from "./exercise.js";

const failure = errorsFrom(LINK_ERRORS);

/** A whole board as an exercise. If nothing in it is safe, the answer is "I must guess". */
export function makePuzzle(marked: MarkedPosition): Puzzle {
  const { position, flags, cutOff = [] } = marked;
  // An exercise has no way to draw the cells beyond a cut, so they would pass for cells that can be answered.
  if (cutOff.length > 0) throw failure("unsupported", (say) => say.puzzleIsPart);
  const { safe, mined, exact } = analyse(position);
  if (!exact) throw failure("over-limit", (say) => say.puzzleTooHard);
  if (coveredCells(position).length === mined.length) throw failure("bad-input", (say) => say.puzzleIsDone);

  const proofs = proveSafeMove(position) ?? [];
  const proven = new Set(mined);
  return {
    topic: proofs.length > 0 ? hardest(proofs).pattern : "guess",
    find: "safe",
    position,
    // An exercise takes its flags for known mines, so one that the numbers do not prove is taken off.
    flags: flags.filter((cell) => proven.has(cell)),
    safe,
    mined,
    proofs,
  };
}
