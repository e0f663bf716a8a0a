import type { Position } from "../board/position.js";
import { type CellIndex, neighbours } from "../board/size.js";
import type { Game } from "../game/game.js";
import { type BestMove, bestMove } from "../solver/guess/best-move.js";
import { argue, type Step } from "../solver/proofs/argument.js";
import { proveCell } from "../solver/proofs/explain.js";
import type { Proof } from "../solver/proofs/proof.js";
import { safeMove, unseenSteps } from "../solver/proofs/safe-move.js";
import type { Verdict } from "./verdict.js";

/** What there was to see at a move. */
export interface Explanation {
  /** Why a blunder's cell, or a flag's, was a mine. */
  readonly mineSteps?: readonly Step[];
  /** The easiest safe move that a mistake passed over. For a safe move, that move itself. */
  readonly safeCell?: CellIndex;
  readonly safe?: readonly Proof[];
  readonly safeSteps?: readonly Step[];
  /** The best guess, where nothing was safe. */
  readonly best?: BestMove;
  /** The flags with no mine under them that a chord may have trusted to open the cell. */
  readonly wrongFlags: readonly CellIndex[];
}

export function explanationFor(
  game: Game,
  position: Position,
  cell: CellIndex,
  verdict: Verdict,
  hasSafeCell: boolean,
): Explanation {
  const isFlagged = (near: CellIndex) => game.face(near) === "flag";
  const inReach = new Set(neighbours(game, cell).flatMap((clue) => neighbours(game, clue)));
  const wrongFlags = [...inReach].filter((near) => isFlagged(near) && !game.layout.mined[near]);
  const proven = verdict === "blunder" || verdict === "safe" ? proveCell(position, cell) : undefined;
  const proofs = proven && unseenSteps(proven, isFlagged);
  const steps = proofs && argue(position, proofs, cell);
  if (verdict === "safe") return { safeCell: proofs && cell, safe: proofs, safeSteps: steps, wrongFlags };

  const justShown = new Set(steps?.flatMap((step) => (step.isFact ? step.mined : [])));
  const isKnown = (mine: CellIndex) => isFlagged(mine) || justShown.has(mine);
  const move =
    hasSafeCell && verdict !== "forced-guess" ? safeMove(position, { near: cell, isKnown }) : undefined;
  return {
    mineSteps: steps,
    safeCell: move?.cell,
    safe: move?.proofs,
    safeSteps: move && untold(move.steps, steps),
    best: hasSafeCell ? undefined : bestMove(position),
    wrongFlags,
  };
}

/** Why a flag was right. */
export function explanationOfFlag(game: Game, position: Position, cell: CellIndex): Explanation {
  const proven = proveCell(position, cell);
  const proofs = proven && unseenSteps(proven, (near) => game.face(near) === "flag");
  return { mineSteps: proofs && argue(position, proofs, cell), wrongFlags: [] };
}

/** Where one pattern shows both the mine and the safe cell, its second argument goes on from the first. */
function untold(steps: readonly Step[], told: readonly Step[] = []): readonly Step[] {
  const nameOf = ({ kind, pattern, clues }: Step) => [kind, pattern, clues].join();
  const names = new Set(told.map(nameOf));
  const firstNew = steps.findIndex((step) => step.kind === "known" || !names.has(nameOf(step)));
  return steps.slice(Math.max(firstNew, 0));
}
