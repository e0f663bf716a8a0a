import { type CellIndex, cellCount } from "../board/size.js";
import { makeCode } from "../formats/board/code.js";
import type { Replay } from "../game/replay.js";
import { findingsOf } from "../review/findings.js";
import { type JudgedMove, reviewGame } from "../review/review.js";
import type { Findings } from "../review/verdict.js";

/** Moves times cells. Past this a whole review takes seconds, so only the last move is judged unasked. */
const MAX_REVIEWED = 20_000_000;
/** A code has a character for every four cells; past this nobody would copy it. */
const MAX_CELLS_IN_CODE = 255 * 255;

/** What is worked out once a game is over. */
export interface GameReport {
  readonly findings: Findings;
  /** The move that lost the game, if one did. */
  readonly fatal?: JudgedMove;
  readonly code?: string;
}

export function conclude({ replay, start }: { replay: Replay; start?: CellIndex }): GameReport {
  const { layout, moves } = replay;
  const from = moves.length * cellCount(layout) > MAX_REVIEWED ? moves.length - 1 : 0;
  const review = reviewGame(replay, { from });
  return {
    findings: findingsOf(review),
    fatal: review.moves.find((move) => move.isFatal),
    code: cellCount(layout) <= MAX_CELLS_IN_CODE ? makeCode({ layout, start }) : undefined,
  };
}
