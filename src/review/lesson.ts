import type { Position } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import type { Game } from "../game/game.js";
import { type BestMove, bestMove } from "../solver/guess/best-move.js";
import { proveCell, proveSafeMove } from "../solver/proofs/explain.js";
import type { Proof } from "../solver/proofs/proof.js";
import type { Verdict } from "./verdict.js";

/** What there was to see at a move that was not safe. */
export interface Lesson {
  /** Why a blunder's cell was a mine. */
  readonly mine?: readonly Proof[];
  /** The easiest safe move that a mistake passed over. */
  readonly safe?: readonly Proof[];
  /** The best guess, where nothing was safe. */
  readonly best?: BestMove;
}

export function lessonFor(
  game: Game,
  position: Position,
  cell: CellIndex,
  verdict: Verdict,
  hasSafeCell: boolean,
): Lesson {
  const isFlagged = (mine: CellIndex) => game.face(mine) === "flag";
  const whyMine = verdict === "blunder" ? proveCell(position, cell) : undefined;
  const mine = whyMine && unseenSteps(whyMine, isFlagged);
  const justShown = new Set(mine?.flatMap((proof) => proof.mined));
  const whySafe = hasSafeCell && verdict !== "forced-guess" ? proveSafeMove(position, cell) : undefined;
  return {
    mine,
    safe: whySafe && unseenSteps(whySafe, (known) => isFlagged(known) || justShown.has(known)),
    best: hasSafeCell ? undefined : bestMove(position),
  };
}

/** A chain of proofs without the steps that only lead to mines which the player knows already. */
export function unseenSteps(proofs: readonly Proof[], isKnown: (cell: CellIndex) => boolean): Proof[] {
  const needed = new Set<CellIndex>();
  const kept: Proof[] = [];
  for (const proof of proofs.toReversed()) {
    if (kept.length > 0 && ![...proof.safe, ...proof.mined].some((cell) => needed.has(cell))) continue;
    kept.unshift(proof);
    for (const cell of proof.knownSafe) needed.add(cell);
    for (const cell of proof.knownMined) if (!isKnown(cell)) needed.add(cell);
  }
  return kept;
}
