import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { MINED, type Notes, UNSETTLED } from "./notes.js";
import { type Conclusion, GRADES, type Pattern, type Proof } from "./proof.js";

/** A proof from these clues, relying on all that is known around them. */
export function cite(notes: Notes, pattern: Pattern, clues: CellIndex[], { safe, mined }: Conclusion): Proof {
  const around =
    clues.length === 1 ? notes.around(clues[0]) : new Set(clues.flatMap((clue) => notes.around(clue)));
  const knownMined: CellIndex[] = [];
  const knownSafe: CellIndex[] = [];
  for (const cell of around) {
    if (notes.clues[cell] !== COVERED || notes.marks[cell] === UNSETTLED) continue;
    (notes.marks[cell] === MINED ? knownMined : knownSafe).push(cell);
  }
  return { pattern, grade: GRADES[pattern], clues, knownMined, knownSafe, safe, mined };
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
