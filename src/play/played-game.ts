import type { CellIndex } from "../board/size.js";
import type { Game } from "../game/game.js";
import { resultOf, score } from "../game/replay.js";
import type { Terms } from "./choice.js";
import type { Outcome } from "./keeper.js";
import type { Round } from "./round.js";
import type { PlayedGame } from "./services.js";

/** What a game gains when its first cell opens. */
export interface Identity {
  readonly id: string;
  readonly startedAt: number;
  readonly start?: CellIndex;
}

export function recordOf(
  round: Round,
  { id, startedAt, start }: Identity,
  terms: Terms,
  timeMs: number,
): PlayedGame {
  const { width, height, mines } = round.game;
  const { mode, daily, unranked } = terms;
  const result = resultOf(round.game);
  return {
    summary: { id, startedAt, width, height, mines, mode, result, timeMs, unranked, daily },
    replay: round.replay,
    start,
  };
}

export function termsOfRecord({ summary, start }: PlayedGame): Terms {
  const { width, height, mines, mode, daily, unranked } = summary;
  return { spec: { width, height, mines }, mode, start, daily, unranked };
}

/** 3BV is counted only here, at the end: it takes a pass over the whole board. */
export function outcomeOf(record: PlayedGame, game: Game): Outcome {
  const final = score(record.replay, game);
  return { record: { ...record, summary: { ...record.summary, bbbv: final.bbbv } }, score: final };
}
