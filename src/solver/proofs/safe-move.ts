import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { Analysis } from "../analyse.js";
import { argue, type Step } from "./argument.js";
import { nearestFirst, proveSafeMove } from "./explain.js";
import type { Proof } from "./proof.js";

/** A safe cell, and the argument for it. */
export interface SafeMove {
  readonly cell: CellIndex;
  readonly proofs: readonly Proof[];
  readonly steps: readonly Step[];
}

interface Options {
  /** Where the player is looking. */
  readonly near?: CellIndex;
  /** Whether the player knows already that a cell is a mine. */
  readonly isKnown?: (mine: CellIndex) => boolean;
  /** Cells that are no use as a move. */
  readonly outside?: readonly CellIndex[];
  readonly analysis?: Analysis;
}

/** The easiest safe move, told without what the player knows already. */
export function safeMove(position: Position, options: Options = {}): SafeMove | undefined {
  const { near, isKnown = () => false, outside, analysis } = options;
  const ignored = new Set(outside);
  const all = proveSafeMove(position, near, { ignored, analysis });
  if (!all) return undefined;
  const proofs = unseenSteps(all, isKnown);
  const moves = proofs[proofs.length - 1].safe.filter((cell) => !ignored.has(cell));
  const [cell] = nearestFirst(position, moves, near ?? moves[0]);
  return { cell, proofs, steps: argue(position, proofs, cell) };
}

/** A chain of proofs without the steps that only lead to mines which the player knows already. */
export function unseenSteps(proofs: readonly Proof[], isKnown: (cell: CellIndex) => boolean): Proof[] {
  const needed = new Set<CellIndex>();
  const kept: Proof[] = [];
  for (const proof of proofs.toReversed()) {
    if (kept.length > 0 && ![...proof.safe, ...proof.mined].some((cell) => needed.has(cell))) continue;
    kept.push(proof);
    for (const cell of proof.knownSafe) needed.add(cell);
    for (const cell of proof.knownMined) if (!isKnown(cell)) needed.add(cell);
  }
  return kept.reverse();
}
