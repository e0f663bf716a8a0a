import { layoutRows } from "../board/layout.js";
import { type Cell, toCell } from "../board/size.js";
import type { Action } from "../game/game.js";
import type { Replay, Result } from "../game/replay.js";
import type { Review } from "../review/review.js";
import type { Verdict } from "../review/verdict.js";

/** A move that opened cells, judged from what the player could see then. */
export interface ReviewedMove {
  /** Milliseconds since the first opening. */
  timeMs: number;
  action: Action;
  cell: Cell;
  verdict: Verdict;
  /** The chance of a mine; for a chord, under the riskiest of its cells. */
  risk: number;
  /** False if the position was past the solver's budget, so that the risk is an estimate. */
  exact: boolean;
}

/** A judged game. `saper review --json` prints the same. */
export interface GameReview {
  result: Result;
  width: number;
  height: number;
  mines: number;
  /** From the first opening to the last move. */
  timeMs: number;
  /** 3BV: the fewest left clicks that clear the board. */
  bbbv: number;
  /** The part of the 3BV that was done. */
  solvedBbbv: number;
  leftClicks: number;
  rightClicks: number;
  chordClicks: number;
  /** Groups of zeros. */
  openings: number;
  /** Groups of numbers that touch no zero. */
  islands: number;
  /** The layout: `*` is a mine and `.` is not. */
  rows: string[];
  moves: ReviewedMove[];
}

export function publishReview({ layout }: Replay, { score, moves }: Review): GameReview {
  const { width, height, mines } = layout;
  return {
    width,
    height,
    mines,
    ...score,
    rows: layoutRows(layout),
    moves: moves.map(({ timeMs, action, cell, verdict, risk, isEstimate }) => ({
      timeMs,
      action,
      cell: toCell(layout, cell),
      verdict,
      risk,
      exact: !isEstimate,
    })),
  };
}
