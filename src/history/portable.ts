import * as v from "valibot";
import { SaperError } from "../base/error.js";
import { MAX_FILE_BYTES } from "../base/limits.js";
import { printable } from "../base/text.js";
import { MODES } from "../board/modes.js";
import { cellCount, MAX_SIDE, NO_CELL, toIndex } from "../board/size.js";
import { type Replay, score } from "../game/replay.js";
import type { Findings } from "../review/verdict.js";
import { EXPORT_VERSION } from "./export-line.js";
import { unpackReplay } from "./packed-replay.js";
import {
  type GameRecord,
  type GameSummary,
  ID_PATTERN,
  LATEST_TIME_MS,
  MAX_NAME_LENGTH,
  type PlayedGame,
} from "./record.js";

export { exportLine } from "./export-line.js";

export interface PortableGame {
  readonly record: GameRecord;
  readonly findings?: Findings;
}

/** Reads what `exportLine` wrote. It trusts nothing: the line may come from anyone. */
export function parseExportLine(line: string): PortableGame {
  const { start: startCell, replay: packed, findings, ...summary } = parseFields(line);
  if (summary.mines > cellCount(summary)) throw invalid("it has more mines than cells");
  const start = startCell && toIndex(summary, startCell);
  if (start === NO_CELL) throw invalid("its start cell is outside its board");
  const replay = packed && unpackReplay(summary, packed);
  if (replay) checkClaims(summary, replay);
  return { record: { summary, replay, start }, findings };
}

/** A saved game is an export's line that has its moves. */
export function parseSave(line: string): PlayedGame {
  const { record } = parseExportLine(line);
  if (!record.replay) throw new SaperError("bad-input", "it has no moves.");
  return { ...record, replay: record.replay };
}

function parseFields(line: string) {
  if (line.length > MAX_FILE_BYTES) {
    throw new SaperError("over-limit", "over 32 MiB, the most that one exported game may be.");
  }
  const json = parseJson(line);
  const version = json instanceof Object && "version" in json ? json.version : undefined;
  if (typeof version === "number" && version > EXPORT_VERSION) {
    throw new SaperError("unsupported", `a newer Saper wrote it, in format ${version}. Update Saper.`);
  }
  if (version !== EXPORT_VERSION) {
    throw new SaperError("bad-input", 'it is not a game that "saper history export" wrote.');
  }
  schema ??= makeSchema();
  const fields = v.safeParse(schema, json, { abortEarly: true });
  if (!fields.success) throw invalid(`its "${v.getDotPath(fields.issues[0])}" is missing or impossible`);
  return fields.output;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw invalid("it is cut short, or is not JSON");
  }
}

let schema: ReturnType<typeof makeSchema> | undefined;

function makeSchema() {
  const whole = (least: number, most: number) =>
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
  const name = nameSchema();
  const reason = v.picklist(["hint", "undo", "seed", "given-board", "retry", "daily-again", "imported"]);
  return v.object({
    id: v.pipe(v.string(), v.regex(ID_PATTERN)),
    startedAt: v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), whole(0, LATEST_TIME_MS)),
    width: whole(1, MAX_SIDE),
    height: whole(1, MAX_SIDE),
    mines: whole(0, MAX_SIDE ** 2),
    mode: v.picklist(MODES),
    result: v.picklist(["won", "lost", "abandoned"]),
    timeMs: whole(0, LATEST_TIME_MS),
    unranked: v.pipe(v.array(reason), v.maxLength(reason.options.length)),
    bbbv: v.optional(whole(0, MAX_SIDE ** 2)),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    importedFrom: v.optional(name),
    player: v.optional(name),
    start: v.optional(v.strictTuple([v.number(), v.number()])),
    replay: v.optional(v.object({ layout: v.string(), moves: v.string() })),
    findings: v.optional(findingsSchema()),
  });
}

export function findingsSchema() {
  return v.object({
    lossCause: v.optional(v.picklist(["forced-guess", "needless-guess", "blunder"])),
    missed: v.pipe(v.array(nameSchema()), v.maxLength(MAX_SIDE ** 2)),
  });
}

function nameSchema() {
  return v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.transform(printable));
}

/** The ranking and the statistics read only the summary, so it must say what the moves show. */
function checkClaims(summary: GameSummary, replay: Replay): void {
  const { result, timeMs, bbbv } = score(replay);
  // The clock of an abandoned game ran on after its last move.
  const shownMs = result === "abandoned" ? Math.max(timeMs, summary.timeMs) : timeMs;
  const shown = { mines: replay.layout.mines, result, timeMs: shownMs, bbbv };
  for (const field of ["mines", "result", "timeMs", "bbbv"] as const) {
    if (summary[field] !== undefined && summary[field] !== shown[field]) {
      throw invalid(`its "${field}" is ${summary[field]}, but its replay shows ${shown[field]}`);
    }
  }
}

function invalid(cause: string): SaperError {
  return new SaperError("bad-input", `${cause}. Export the game again.`);
}
