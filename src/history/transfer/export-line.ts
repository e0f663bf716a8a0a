// Writes a game as a line of an export, which is also the form of a saved game. portable.ts reads such lines.
import { levelOf } from "../../board/levels.js";
import { type CellIndex, toCell } from "../../board/size.js";
import type { Findings } from "../../review/verdict.js";
import { type GameRecord, type GameSummary, isRanked, originOf } from "../record.js";
import { type PackedReplay, packPointer, packReplay } from "../storage/packed-replay.js";

export const EXPORT_VERSION = 1;

/** A whole game as one line of JSON, with no line end. */
export function exportLine(
  { summary, replay, start, questionMarks }: GameRecord,
  findings?: Findings,
): string {
  const pointer = replay?.pointer && packPointer(replay.pointer);
  return packedExportLine(
    summary,
    replay && { ...packReplay(replay), pointer },
    start,
    findings,
    questionMarks,
  );
}

export function packedExportLine(
  summary: GameSummary,
  replay?: PackedReplay & { readonly pointer?: string },
  start?: CellIndex,
  findings?: Findings,
  questionMarks: readonly CellIndex[] = [],
): string {
  return JSON.stringify(
    Object.assign({ version: EXPORT_VERSION }, publicSummary(summary), {
      origin: originOf(summary),
      retryOf: summary.retryOf,
      start: start === undefined ? undefined : toCell(summary, start),
      replay: replay && { layout: replay.layout, moves: replay.moves, pointer: replay.pointer },
      findings,
      questionMarks:
        questionMarks.length > 0 ? questionMarks.map((cell) => toCell(summary, cell)) : undefined,
    }),
  );
}

/** A game as scripts see it: in JSON, in CSV and in an export. */
export function publicSummary(game: GameSummary) {
  return {
    id: game.id,
    startedAt: new Date(game.startedAt).toISOString(),
    level: levelOf(game),
    width: game.width,
    height: game.height,
    mines: game.mines,
    mode: game.mode,
    result: game.result,
    timeMs: game.timeMs,
    ranked: isRanked(game),
    unranked: game.unranked,
    bbbv: game.bbbv,
    daily: game.daily,
    importedFrom: game.importedFrom,
    player: game.player,
    grade: game.grade,
  };
}
