import type { CellIndex } from "../board/size.js";
import type { Game } from "../game/game.js";
import type { MoveLog } from "../game/move-log.js";
import { resultOf, type Score, score } from "../game/replay.js";
import type { BoardGrade } from "../generator/grade.js";
import { originOf, type PlayedGame } from "../history/record.js";
import { newGameId } from "../history/storage/id.js";
import type { GameReport } from "../jobs/game-report.js";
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
  report?: GameReport;
  /** Only for a no-guess board. */
  grade?: BoardGrade;
}

export function recordOf(
  log: MoveLog,
  { id, startedAt, start }: Identity,
  setup: GameSetup,
  timeMs: number,
): PlayedGame {
  const { width, height, mines } = log.game;
  const { mode, grade, origin, retryOf, daily, unranked } = setup;
  const result = resultOf(log.game);
  return {
    summary: {
      id,
      startedAt,
      width,
      height,
      mines,
      mode,
      grade,
      origin,
      retryOf,
      result,
      timeMs,
      unranked,
      daily,
    },
    replay: log.replay,
    start,
  };
}

export function setupOfRecord({ summary, start }: PlayedGame): GameSetup {
  const { width, height, mines, mode, grade, daily, unranked } = summary;
  const origin = originOf(summary);
  // Release 1 did not note what a retry was of, but an undone loss kept its earlier reasons.
  const retryOf =
    summary.retryOf ?? (origin === "retry" && unranked.includes("given-board") ? "given" : undefined);
  return { spec: { width, height, mines }, mode, grade, origin, retryOf, start, daily, unranked };
}

/** 3BV is counted only here, at the end: it takes a pass over the whole board. */
export function finishedGameOf(record: PlayedGame, game: Game): FinishedGame {
  const final = score(record.replay, game);
  return { record: { ...record, summary: { ...record.summary, bbbv: final.bbbv } }, score: final };
}
