import type { BoardSpec } from "../board/levels.js";
import type { Mode } from "../board/modes.js";
import { deal } from "../generator/deal.js";
import { bestStart } from "../solver/guess/start.js";
import { playOut } from "./play-out.js";

/** Numbered games. Each depends only on the seed and its number, so threads may share them out in any way. */
export interface Series {
  readonly spec: BoardSpec;
  readonly mode: Mode;
  readonly seed: string;
}

export function winsGame({ spec, mode, seed }: Series, game: number): boolean {
  const start = bestStart(spec, mode);
  return playOut(deal({ spec, mode, start, seed: `${seed}/${game}` }), start);
}
