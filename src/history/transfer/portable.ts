// Reads the lines of an export. It trusts nothing: a line may come from anyone.
import { errorsFrom, type SaperError } from "../../base/error.js";
import { MAX_FILE_BYTES } from "../../base/limits.js";
import { jsonText, printable, quote } from "../../base/text.js";
import { MODE_RULES } from "../../board/modes.js";
import { type CellIndex, cellCount, NO_CELL, toIndex } from "../../board/size.js";
import { type Replay, score } from "../../game/replay.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";
import type { Findings } from "../../review/verdict.js";
import { parseDate } from "../queries/filter.js";
import {
  type GameRecord,
  type GameSummary,
  MAX_NAME_LENGTH,
  type PlayedGame,
  UNRANKED_REASONS,
} from "../record.js";
import { type Collection, isRow } from "../storage/collection.js";
import { check, FINDINGS, GAMES, isWhole, unknownField } from "../storage/collections.js";
import { unpackGame, unpackPointer } from "../storage/packed-replay.js";
import { EXPORT_VERSION } from "./export.js";

const failure = errorsFrom(HISTORY_ERRORS);
/** Fields that a later release may give new values. */
const OPEN_FIELDS = ["mode", "result", "unranked", "origin", "retryOf"];
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ]([01]\d|2[0-3]):\d\d:\d\d(\.\d{1,9})?(Z| ?[+-]\d\d(:?\d\d)?)$/;

type Fields = Readonly<Record<string, unknown>>;

export interface PortableGame {
  readonly record: GameRecord;
  readonly findings?: Findings;
  /** The player has said that it is someone else's, which its file did not. */
  readonly isDisowned?: boolean;
}

export interface PortableRecord {
  readonly collection: Collection<unknown>;
  readonly key: string;
  readonly value: unknown;
}

/** Reads what `exportLine` wrote. */
export function parseExportLine(line: string): PortableGame {
  return gameOfFields(parseFields(line));
}

/** A saved game is an export's line that has its moves, and perhaps question marks. */
export function parseSave(line: string): PlayedGame {
  const fields = parseFields(line);
  const { record } = gameOfFields(fields);
  if (!record.replay) throw failure("bad-input", (say) => say.noMoves);
  // A note that makes no sense is not worth refusing the game for.
  const noted: unknown[] = Array.isArray(fields.questionMarks) ? fields.questionMarks : [];
  const questionMarks = noted.map((cell) => cellOf(record.summary, cell)).filter((cell) => cell !== NO_CELL);
  return { ...record, replay: record.replay, ...(questionMarks.length > 0 && { questionMarks }) };
}

/** The JSON of a line that is in the export's format. */
export function parseFields(line: string): Fields {
  if (line.length > MAX_FILE_BYTES) throw failure("over-limit", (say) => say.lineTooLong);
  let fields: Fields;
  try {
    fields = Object(JSON.parse(line));
  } catch {
    throw invalid((say) => say.notJson);
  }
  const { version } = fields;
  if (typeof version === "number" && version > EXPORT_VERSION) {
    throw failure("unsupported", (say) => say.newerFormat(version));
  }
  if (version !== EXPORT_VERSION) throw failure("bad-input", (say) => say.notAGame);
  return fields;
}

export function gameOfFields(fields: Fields): PortableGame {
  const summary = summaryOf(fields);
  const start = fields.start === undefined ? undefined : startOf(summary, fields.start);
  const replay = fields.replay === undefined ? undefined : replayOf(summary, Object(fields.replay));
  const findings = fields.findings === undefined ? undefined : findingsOf(fields.findings);
  return { record: { summary, replay, start }, findings };
}

/** A line of an export that holds a record of another collection. */
export function recordOfFields(
  { collection: name, format, data }: Fields,
  known: readonly Collection<unknown>[],
): PortableRecord {
  const collection = known.find((each) => each.name === name);
  try {
    check(collection !== undefined && isRow(data) && isWhole(format, 1, collection.version));
    const [key, ...fields] = data;
    const value = collection.decode(fields, key, format);
    check(value !== undefined);
    return { collection, key, value };
  } catch {
    throw failure("unsupported", (say) => say.unknownRecord);
  }
}

/** Findings from outside, checked by the codec that stores them. */
export function findingsOf(fields: unknown): Findings {
  try {
    // Names come to be shown, so nothing may be left in them that a terminal would obey.
    const cleaned = JSON.parse(JSON.stringify(FINDINGS.encode(fields as Findings)), (_, value) =>
      typeof value === "string" ? printable(value) : value,
    );
    return FINDINGS.decode(cleaned, "", FINDINGS.version) as Findings;
  } catch {
    throw invalid((say) => say.impossible("findings"));
  }
}

export function isCalendarDate(text: string): boolean {
  return parseDate(text) === text;
}

function summaryOf(fields: Fields): GameSummary {
  const stamp = TIMESTAMP.exec(typeof fields.startedAt === "string" ? fields.startedAt : "");
  const claimed = { ...fields, startedAt: stamp && isCalendarDate(stamp[1]) && Date.parse(stamp[0]) };
  const unknown = unknownField(claimed);
  if (unknown && OPEN_FIELDS.includes(unknown) && fields[unknown] !== undefined) {
    const value = quote(jsonText(fields[unknown]).replace(/["[\]]/g, ""));
    throw failure("unsupported", (say) => say.unknownValue(unknown, value));
  }
  if (unknown) throw invalid((say) => say.impossible(unknown));
  const game = claimed as GameSummary;
  if (game.mines > cellCount(game)) throw invalid((say) => say.tooManyMines);
  const impossible = impossibleField(game, fields.replay !== undefined);
  if (impossible) throw invalid((say) => say.impossible(impossible));
  const { importedFrom, player } = game;
  const cleaned = {
    ...game,
    importedFrom: importedFrom && printable(importedFrom),
    player: player && printable(player),
  };
  // By way of the codec, which leaves out the line's other fields and derives a missing origin.
  return GAMES.decode(GAMES.encode(cleaned), game.id, GAMES.version) as GameSummary;
}

/** The first field whose value no game can have. A replay gives a closer check of the 3BV. */
function impossibleField(game: GameSummary, hasReplay: boolean): keyof GameSummary | undefined {
  const { bbbv, daily, unranked, origin } = game;
  const safeCells = cellCount(game) - game.mines;
  if (!hasReplay && bbbv !== undefined && (bbbv > safeCells || bbbv < Math.min(safeCells, 1))) return "bbbv";
  if (daily !== undefined && !isCalendarDate(daily)) return "daily";
  if (unranked.length > UNRANKED_REASONS.length) return "unranked";
  if ((origin === "given" || origin === "retry") && unranked.length === 0) return "unranked";
  if (game.grade !== undefined && !MODE_RULES[game.mode].isNoGuess) return "grade";
  return (["importedFrom", "player"] as const).find((name) => (game[name]?.length ?? 0) > MAX_NAME_LENGTH);
}

function cellOf(summary: GameSummary, cell: unknown): CellIndex {
  const isCell = Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  return isCell ? toIndex(summary, [cell[0], cell[1]]) : NO_CELL;
}

function startOf(summary: GameSummary, cell: unknown): CellIndex {
  const start = cellOf(summary, cell);
  if (start === NO_CELL) throw invalid((say) => say.startOutside);
  return start;
}

/** The ranking and the statistics read only the summary, so it must say what the moves show. */
function replayOf(summary: GameSummary, { layout, moves, pointer }: Fields): Replay {
  if (typeof layout !== "string" || typeof moves !== "string")
    throw invalid((say) => say.impossible("replay"));
  const replay = unpackGame(summary, { layout, moves });
  const { result, timeMs, bbbv } = score(replay);
  const shown = { mines: replay.layout.mines, result, timeMs, bbbv };
  for (const field of ["mines", "result", "timeMs", "bbbv"] as const) {
    if (summary[field] !== undefined && summary[field] !== shown[field]) {
      throw invalid((say) => say.contradicted(field, String(summary[field]), String(shown[field])));
    }
  }
  if (pointer === undefined) return replay;
  if (typeof pointer !== "string" || pointer === "") throw invalid((say) => say.impossible("pointer"));
  return { ...replay, pointer: unpackPointer(pointer) };
}

function invalid(cause: (say: typeof HISTORY_ERRORS.en) => string): SaperError {
  return failure("bad-input", (say) => say.exportAgain(cause(say)));
}
