import { type CellIndex, cellCount } from "../board/size.js";
import { makeCode } from "../formats/board/code.js";
import type { Replay } from "../game/replay.js";
import { findingsOf } from "../review/findings.js";
import { type JudgedMove, judgeGame, wasLeftToLuck, withExplanation } from "../review/review.js";
import type { Findings } from "../review/verdict.js";

/** A code has a character for every four cells; past this nobody would copy it. */
const MAX_CELLS_IN_CODE = 255 * 255;

/** What is worked out once a game is over. */
export interface GameReport {
  readonly findings: Findings;
  /** The move that lost the game, if one did. */
  readonly fatal?: JudgedMove;
  readonly code?: string;
  /** A guess in this fair game was past the solver's budget. */
  readonly wasLeftToLuck: boolean;
}

interface FinishedReplay {
  readonly replay: Replay;
  readonly start?: CellIndex;
  readonly isFair?: boolean;
}

export function gameReport({ replay, start, isFair }: FinishedReplay): GameReport {
  const { layout } = replay;
  const review = judgeGame(replay, { isFair, start });
  const fatal = review.moves.find((move) => move.isFatal);
  return {
    findings: findingsOf(review),
    fatal: fatal && withExplanation(replay, fatal),
    wasLeftToLuck: wasLeftToLuck(review),
    code: cellCount(layout) <= MAX_CELLS_IN_CODE ? makeCode({ layout, start }) : undefined,
  };
}
