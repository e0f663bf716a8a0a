// The data of format 1, which every later release must read. Arrays, because they are short and quick to parse.
import { clamp } from "../../base/clamp.js";
import { SaperError } from "../../base/error.js";
import { quote } from "../../base/text.js";
import type { Mode } from "../../board/modes.js";
import type { CellIndex } from "../../board/size.js";
import type { GameResult, Replay } from "../../game/replay.js";
import { packReplay, unpackReplay } from "../../history/packed-replay.js";
import {
  type GameRecord,
  type GameSummary,
  ID_PATTERN,
  LATEST_TIME_MS,
  type UnrankedReason,
} from "../../history/record.js";
import type { Findings, LossCause } from "../../review/verdict.js";

type SummaryRow = [
  id: string,
  startedAt: number,
  width: number,
  height: number,
  mines: number,
  mode: Mode,
  result: GameResult,
  timeMs: number,
  bbbv?: number | null,
  ...TailRow,
];

type TailRow = [
  unranked?: readonly UnrankedReason[] | null,
  daily?: string | null,
  importedFrom?: string | null,
  player?: string | null,
];

export type SummaryTail = Pick<GameSummary, "unranked" | "daily" | "importedFrom" | "player">;

type ReplayRow = [id: string, layout: string, moves: string, start: CellIndex | null];

type FindingsRow = [id: string, lossCause: LossCause | null, missed: readonly string[]];

/** The id needs no escapes and the numbers are digits alone: `SummaryScanner` relies on it. */
export function summaryRow(game: GameSummary): SummaryRow {
  const { id, width, height, mines, mode, result } = game;
  if (!ID_PATTERN.test(id)) throw new SaperError("bad-input", `${quote(id)} cannot be a game's id.`);
  const whole = (ms: number) => clamp(Math.round(ms) || 0, 0, LATEST_TIME_MS);
  const row: SummaryRow = [id, whole(game.startedAt), width, height, mines, mode, result, whole(game.timeMs)];
  const unranked = game.unranked.length > 0 ? game.unranked : undefined;
  row.push(game.bbbv, unranked, game.daily, game.importedFrom, game.player);
  while (row.at(-1) === undefined) row.pop();
  return row;
}

/** Reads what follows the 3BV, up to and with the closing bracket. */
export function parseSummaryTail(text: string): SummaryTail {
  const [unranked, daily, importedFrom, player]: TailRow = JSON.parse(`[${text}`);
  return {
    unranked: unranked ?? [],
    daily: daily ?? undefined,
    importedFrom: importedFrom ?? undefined,
    player: player ?? undefined,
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
