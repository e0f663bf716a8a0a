import type { Board } from "../board/layout.js";
import type { BoardSpec } from "../board/levels.js";
import type { Mode } from "../board/modes.js";
import { deal } from "../generator/deal.js";
import { bestStart } from "../solver/guess/start.js";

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
