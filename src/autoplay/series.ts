import type { Board } from "../board/layout.js";
import type { BoardSpec } from "../board/levels.js";
import { MODE_RULES, type Mode } from "../board/modes.js";
import { deal } from "../generator/deal.js";
import { bestStart } from "../solver/guess/start.js";
import { type PlayResult, playOut, playOutFairly } from "./play-out.js";

/** Numbered games. Each depends only on the seed and its number, so threads may share them out in any way. */
export interface Series {
  readonly spec: BoardSpec;
  readonly mode: Mode;
  readonly seed: string;
}

/** The board of a game, counted from 1, as it is dealt for the solver's first cell. */
export function boardOf({ spec, mode, seed }: Series, game: number): Required<Board> {
  const start = bestStart(spec, mode);
  return { layout: deal({ spec, mode, start, seed: `${seed}/${game - 1}` }), start };
}

/** Plays a game of the series. In fair mode, `board` has the mines where they lay at its end. */
export function playGame(series: Series, game: number): PlayResult & { board: Required<Board> } {
  const board = boardOf(series, game);
  if (!MODE_RULES[series.mode].isFair) return { ...playOut(board.layout, board.start), board };
  const { layout, ...played } = playOutFairly(board.layout, board.start, `${series.seed}/${game - 1}`);
  return { ...played, board: { ...board, layout } };
}
