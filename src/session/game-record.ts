import type { CellIndex } from "../board/size.js";
import type { Game } from "../game/game.js";
import type { MoveLog } from "../game/move-log.js";
import { resultOf, type Score, score } from "../game/replay.js";
import { newGameId } from "../history/id.js";
import type { GameReport } from "../jobs/game-report.js";
import type { PlayedGame } from "./services.js";
import type { GameSetup } from "./setup.js";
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
export interface FinishedGame {
  readonly record: PlayedGame;
  readonly score: Score;
  standing?: { readonly place: number; readonly of: number };
  conclusion?: GameReport;
}

export function recordOf(
  log: MoveLog,
  { id, startedAt, start }: Identity,
  setup: GameSetup,
  timeMs: number,
): PlayedGame {
  const { width, height, mines } = log.game;
  const { mode, daily, unranked } = setup;
  const result = resultOf(log.game);
  return {
    summary: { id, startedAt, width, height, mines, mode, result, timeMs, unranked, daily },
    replay: log.replay,
    start,
  };
}

export function setupOfRecord({ summary, start }: PlayedGame): GameSetup {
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
export function outcomeOf(record: PlayedGame, game: Game): FinishedGame {
  const final = score(record.replay, game);
  return { record: { ...record, summary: { ...record.summary, bbbv: final.bbbv } }, score: final };
}
