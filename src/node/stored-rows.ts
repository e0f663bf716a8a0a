// The data of format 1, which every later release must read. Arrays, because they are short and quick to parse.
import type { Mode } from "../board/levels.js";
import type { CellIndex } from "../board/size.js";
import type { Replay, Result } from "../game/replay.js";
import { packReplay, unpackReplay } from "../history/packed-replay.js";
import type { GameRecord, GameSummary, UnrankedReason } from "../history/record.js";
import type { Findings, LossCause } from "../review/verdict.js";

type SummaryRow = [
  id: string,
  startedAt: number,
  width: number,
  height: number,
  mines: number,
  mode: Mode,
  result: Result,
  timeMs: number,
  bbbv?: number | null,
  unranked?: readonly UnrankedReason[] | null,
  daily?: string | null,
  importedFrom?: string | null,
  player?: string | null,
];

type ReplayRow = [id: string, layout: string, moves: string, start: CellIndex | null];

type FindingsRow = [id: string, lossCause: LossCause | null, missed: readonly string[]];

const NO_REASONS: readonly UnrankedReason[] = [];

export function summaryRow(game: GameSummary): SummaryRow {
  const { id, startedAt, width, height, mines, mode, result, timeMs } = game;
  const row: SummaryRow = [id, startedAt, width, height, mines, mode, result, timeMs];
  const unranked = game.unranked.length > 0 ? game.unranked : undefined;
  row.push(game.bbbv, unranked, game.daily, game.importedFrom, game.player);
  while (row.at(-1) === undefined) row.pop();
  return row;
}

export function parseSummaryRow(data: string): GameSummary {
  const row: SummaryRow = JSON.parse(data);
  return {
    id: row[0],
    startedAt: row[1],
    width: row[2],
    height: row[3],
    mines: row[4],
    mode: row[5],
    result: row[6],
    timeMs: row[7],
    bbbv: row[8] ?? undefined,
    unranked: row[9] ?? NO_REASONS,
    daily: row[10] ?? undefined,
    importedFrom: row[11] ?? undefined,
    player: row[12] ?? undefined,
  };
}

export function replayRow(id: string, replay: Replay, start: CellIndex | undefined): ReplayRow {
  const { layout, moves } = packReplay(replay);
  return [id, layout, moves, start ?? null];
}

export function parseReplayRow(data: string, summary: GameSummary): GameRecord {
  const [, layout, moves, start]: ReplayRow = JSON.parse(data);
  return { summary, replay: unpackReplay(summary, { layout, moves }), start: start ?? undefined };
}

export function findingsRow([id, { lossCause, missed }]: [string, Findings]): FindingsRow {
  return [id, lossCause ?? null, missed];
}

export function parseFindingsRow(data: string): [string, Findings] {
  const [id, lossCause, missed]: FindingsRow = JSON.parse(data);
  return [id, { lossCause: lossCause ?? undefined, missed }];
}

/** The id that any row starts with, without parsing the rest. */
export function idOfRow(data: string): string {
  return JSON.parse(data.slice(1, data.indexOf(",")));
}
