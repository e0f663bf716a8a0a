import type { Layout } from "../board/layout.js";
import { COVERED, type Position } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import type { Click, Game } from "../game/game.js";
import { Propagator } from "../solver/exact/propagator.js";

/** A click in a fair game that may be a guess, as plain data for the referee. */
export interface PossibleGuess {
  readonly layout: Layout;
  readonly position: Position;
  /** The cells that the click opens: one, or several for a chord. */
  readonly targets: readonly CellIndex[];
  /** The game's seed, from which the mines are laid again. */
  readonly seed: string;
}

/**
 * Undefined for a click that needs no referee: it opens nothing, it opens the first cell, or single numbers
 * prove it safe. That is most clicks, so most are made at once and without the solver.
 */
export function possibleGuess(game: Game, click: Click, seed: string): PossibleGuess | undefined {
  const targets = game.targets(click);
  if (targets.length === 0) return undefined;
  const position = game.position();
  if (position.clues.every((clue) => clue === COVERED)) return undefined;
  const plain = new Propagator(position);
  if (!targets.some((cell) => plain.isUndecided(cell))) return undefined;
  return { layout: game.layout, position, targets, seed };
}
