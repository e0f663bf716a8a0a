import { COVERED } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import { GRADES, type Pattern, type Proof, type SettledCells } from "./proof.js";
import { MINED, type ProofState, UNSETTLED } from "./proof-state.js";

/** A proof from these clues, relying on all that is known around them. */
export function cite(
  state: ProofState,
  pattern: Pattern,
  clues: CellIndex[],
  { safe, mined }: SettledCells,
): Proof {
  const around =
    clues.length === 1 ? state.around(clues[0]) : new Set(clues.flatMap((clue) => state.around(clue)));
  const knownMined: CellIndex[] = [];
  const knownSafe: CellIndex[] = [];
  for (const cell of around) {
    if (state.clues[cell] !== COVERED || state.marks[cell] === UNSETTLED) continue;
    (state.marks[cell] === MINED ? knownMined : knownSafe).push(cell);
  }
  return { pattern, grade: GRADES[pattern], clues, knownMined, knownSafe, safe, mined };
}

/** A cell that is known to be provable, and what it will turn out to be. */
export interface ProofGoal {
  readonly cell: CellIndex;
  readonly isMine: boolean;
}

export function goalsOf({ safe, mined }: SettledCells): ProofGoal[] {
  return [...safe.map((cell) => ({ cell, isMine: false })), ...mined.map((cell) => ({ cell, isMine: true }))];
}

export function conclusionOf(goals: readonly ProofGoal[]): SettledCells {
  const cells = (isMine: boolean) => goals.filter((goal) => goal.isMine === isMine).map((goal) => goal.cell);
  return { safe: cells(false), mined: cells(true) };
}
