import type { CellIndex } from "../board/size.js";
import type { Game } from "../game/game.js";
import { resultOf, type Score, score } from "../game/replay.js";
import { newGameId } from "../history/id.js";
import type { Terms } from "./choice.js";
import type { Conclusion } from "./conclusion.js";
import type { Round } from "./round.js";
import type { PlayedGame } from "./services.js";
import type { Clock } from "./stopwatch.js";

/** What a game gains when its first cell opens. */
export interface Identity {
  readonly id: string;
  readonly startedAt: number;
  readonly start?: CellIndex;
}

export function freshIdentity(clock: Clock): Identity {
  return { id: newGameId(), startedAt: clock.date() };
}

/** A game that is over. The optional parts arrive a moment later. */
export interface Outcome {
  readonly record: PlayedGame;
  readonly score: Score;
  standing?: { readonly place: number; readonly of: number };
  conclusion?: Conclusion;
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
  return {
    spec: { width, height, mines },
    mode,
    start,
    daily,
    unranked,
    isGiven: unranked.includes("given-board"),
  };
}

/** 3BV is counted only here, at the end: it takes a pass over the whole board. */
export function outcomeOf(record: PlayedGame, game: Game): Outcome {
  const final = score(record.replay, game);
  return { record: { ...record, summary: { ...record.summary, bbbv: final.bbbv } }, score: final };
}
