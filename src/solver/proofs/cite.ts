import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { type Mark, MINED, type Notes, SAFE } from "./notes.js";
import { type Conclusion, GRADES, type Pattern, type Proof } from "./proof.js";

/** A proof from these clues, relying on all that is known around them. */
export function cite(notes: Notes, pattern: Pattern, clues: CellIndex[], { safe, mined }: Conclusion): Proof {
  const around = [...new Set(clues.flatMap((clue) => notes.around(clue)))];
  const known = (mark: Mark) =>
    around.filter((cell) => notes.marks[cell] === mark && notes.clues[cell] === COVERED);
  return {
    pattern,
    grade: GRADES[pattern],
    clues,
    knownMines: known(MINED),
    knownSafe: known(SAFE),
    safe,
    mined,
  };
}

/** A cell that is known to be provable, and what it will turn out to be. */
export interface Goal {
  readonly cell: CellIndex;
  readonly isMine: boolean;
}

export function conclusionOf(goals: readonly Goal[]): Conclusion {
  const cells = (isMine: boolean) => goals.filter((goal) => goal.isMine === isMine).map((goal) => goal.cell);
  return { safe: cells(false), mined: cells(true) };
}
