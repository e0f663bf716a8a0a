// A game's result is mostly luck. So a rollout never hits a mine: it is credited with each guess's exact chance of
// surviving, and with an endgame's exact chance of winning. Its mean is the win rate, with half the deviation.

import { advance, untouched } from "../../src/autoplay/play-out.js";
import type { Layout } from "../../src/board/layout.js";
import type { BoardSpec } from "../../src/board/levels.js";
import type { Mode } from "../../src/board/modes.js";
import type { Position } from "../../src/board/position.js";
import type { CellIndex } from "../../src/board/size.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { analyseWithWorkings } from "../../src/solver/analyse.js";
import { Budget, DEFAULT_STEPS } from "../../src/solver/budget.js";
import { Propagator } from "../../src/solver/exact/propagator.js";
import type { BestMove, bestMove } from "../../src/solver/guess/best-move.js";
import { SolvedPosition } from "../../src/solver/guess/solved-position.js";
import { redeal } from "./redeal.js";

export type Policy = typeof bestMove;

/** A game in progress. It has no position once it is won. */
export interface State {
  readonly position: Position | undefined;
  readonly layout: Layout;
}

/** One policy's games on one seed. They often meet again, so its moves are remembered. */
export class Rollouts {
  private readonly policy: Policy;
  private readonly seed: string;
  private readonly moves = new Map<string, BestMove>();

  constructor(policy: Policy, seed: string) {
    this.policy = policy;
    this.seed = seed;
  }

  begin(spec: BoardSpec, mode: Mode): State {
    const start = this.policy(untouched(spec), { mode }).cell;
    const layout = dealAtRandom({ spec, mode, start, seed: this.seed });
    return { position: advance(untouched(spec), layout, start), layout };
  }

  /** The game after a cell has been opened and found safe. */
  after(position: Position, layout: Layout, cell: CellIndex): State {
    const safe = layout.mined[cell] ? redeal(solve(position), layout, cell, `${this.seed}/${cell}`) : layout;
    return { position: advance(position, safe, cell), layout: safe };
  }

  /** The credit for playing on. `onGuess` is told of each guess before the endgame, and the chance of getting there. */
  playOn(state: State, onGuess?: (position: Position, layout: Layout, reach: number) => void): number {
    let reach = 1;
    for (let { position, layout } = state; position; ) {
      const key = keyOf(position);
      const move = this.moves.get(key) ?? this.policy(position);
      this.moves.set(key, move);
      if (move.reason.kind === "endgame") return reach * move.reason.winChance;
      if (move.risk > 0 && move.reason.kind !== "fifty-fifty") onGuess?.(position, layout, reach);
      reach *= 1 - move.risk;
      ({ position, layout } = this.after(position, layout, move.cell));
    }
    return reach;
  }
}

export function solve(position: Position): SolvedPosition {
  const budget = new Budget(10 * DEFAULT_STEPS);
  const solved = SolvedPosition.of(position, analyseWithWorkings(position, budget), budget);
  if (!solved) throw new Error("a position was too hard to solve exactly");
  return solved;
}

/** The same for positions that differ only where they are finished. */
function keyOf(position: Position): string {
  const propagator = new Propagator(position);
  const open = position.clues.map((_, cell) => (propagator.isUndecided(cell) ? 9 : 0));
  for (const { clue, mines } of propagator.constraints()) open[clue] = mines;
  return `${Buffer.from(open).toString("latin1")}${propagator.mined.length}`;
}
