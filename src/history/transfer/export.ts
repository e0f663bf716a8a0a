// Writes exports. A game's line is also the form in which it is saved. portable.ts reads the lines back.
import { levelOf } from "../../board/levels.js";
import { type CellIndex, toCell } from "../../board/size.js";
import type { Findings } from "../../review/verdict.js";
import { type GameRecord, type GameSummary, isRanked, originOf } from "../record.js";
import { inBatches } from "../storage/batches.js";
import { type Collection, encodeRow } from "../storage/collection.js";
import { FINDINGS, POINTERS } from "../storage/collections.js";
import { checkPacked, type PackedReplay, packPointer, packReplay } from "../storage/packed-replay.js";
import type { Store } from "../storage/store.js";

export const EXPORT_VERSION = 1;

/** An export, in pieces of whole lines: each game with its replay, pointer and findings, then the other collections. */
export async function* exportText(
  store: Store,
  games: AsyncIterable<readonly GameSummary[]> | Iterable<readonly GameSummary[]>,
  collections: readonly Collection<unknown>[] = [],
  onProgress?: (games: number) => void,
): AsyncGenerator<string> {
  let done = 0;
  for await (const some of games) {
    for (const batch of inBatches(some)) {
      yield await linesOf(store, batch);
      done += batch.length;
      onProgress?.(done);
    }
  }
  for (const collection of collections) {
    const head = { version: EXPORT_VERSION, collection: collection.name, format: collection.version };
    const lineOf = ([key, value]: [string, unknown]) =>
      `${JSON.stringify({ ...head, data: encodeRow(collection, key, value) })}\n`;
    yield Array.from(await store.all(collection), lineOf).join("");
  }
}

async function linesOf(store: Store, games: readonly GameSummary[]): Promise<string> {
  const ids = games.map(({ id }) => id);
  const findings = await store.some(FINDINGS, ids);
  const pointers = await store.some(POINTERS, ids);
  // Unpacking each replay and packing it again would take most of the time.
  const replays = await store.replaysOf(games, (game, stored) => {
    checkPacked(game, stored);
    return stored;
  });
  const lineOf = (game: GameSummary) => {
    const replay = replays.get(game.id);
    const withPointer = replay && { ...replay, pointer: pointers.get(game.id) };
    return `${packedExportLine(game, withPointer, replay?.start, findings.get(game.id))}\n`;
  };
  return games.map(lineOf).join("");
}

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

function packedExportLine(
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
