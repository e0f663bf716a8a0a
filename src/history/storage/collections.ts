// The history's own collections. Release 1 wrote the first three, and every release must read them.
import { clamp } from "../../base/clamp.js";
import { BOARD_GRADES, MODES } from "../../board/modes.js";
import { type CellIndex, MAX_SIDE } from "../../board/size.js";
import { HABITS, TIME_PARTS } from "../../review/time-parts.js";
import type { Findings } from "../../review/verdict.js";
import {
  type GameSummary,
  ID_PATTERN,
  LATEST_TIME_MS,
  MAX_NAME_LENGTH,
  ORIGINS,
  originOf,
  UNRANKED_REASONS,
} from "../record.js";
import type { Collection, Field } from "./collection.js";
import type { PackedReplay } from "./packed-replay.js";

const RESULTS = ["won", "lost", "abandoned"];
const LOSS_CAUSES = ["forced-guess", "needless-guess", "blunder"];
const SUMMARY_FIELDS = 15;
/** Shared, since most games have none. */
const NO_REASONS = Object.freeze([]);

export const GAMES: Collection<GameSummary> = {
  name: "games",
  version: 1,
  keeps: "first",
  encode(game) {
    const whole = (ms: number) => clamp(Math.round(ms) || 0, 0, LATEST_TIME_MS);
    const { width, height, mines, mode, result, bbbv, daily, importedFrom, player } = game;
    const unranked = game.unranked.length > 0 ? game.unranked : undefined;
    // Most origins follow from the other fields, and a shorter row is read sooner.
    const origin = game.origin === originOf({ ...game, origin: undefined }) ? undefined : game.origin;
    const fields = [whole(game.startedAt), width, height, mines, mode, result, whole(game.timeMs), bbbv];
    return trimmed([...fields, unranked, daily, importedFrom, player, origin, game.retryOf, game.grade]);
  },
  decode(fields, id) {
    const game = {
      id,
      startedAt: fields[0],
      width: fields[1],
      height: fields[2],
      mines: fields[3],
      mode: fields[4],
      result: fields[5],
      timeMs: fields[6],
      bbbv: fields[7] ?? undefined,
      unranked: fields[8] ?? NO_REASONS,
      daily: fields[9] ?? undefined,
      importedFrom: fields[10] ?? undefined,
      player: fields[11] ?? undefined,
      origin: fields[12] ?? undefined,
      retryOf: fields[13] ?? undefined,
      grade: fields[14] ?? undefined,
    };
    check(fields.length <= SUMMARY_FIELDS && unknownField(game) === undefined);
    game.origin ??= originOf(game as GameSummary);
    return game as GameSummary;
  },
};

/** Takes the place of a summary that proved wrong, as when a replay is imported again and shows a cheat. */
export const CORRECTIONS: Collection<GameSummary> = { ...GAMES, name: "corrections", keeps: "last" };

export type StoredReplay = PackedReplay & { readonly start?: CellIndex };

export const REPLAYS: Collection<StoredReplay> = {
  name: "replays",
  version: 1,
  // A replay is stored again only to mend it.
  keeps: "last",
  encode: ({ layout, moves, start }) => [layout, moves, start],
  decode([layout, moves, start, more]) {
    check(isText(layout) && isText(moves) && more === undefined);
    check(start == null || isWhole(start, 0, MAX_SIDE ** 2));
    return { layout, moves, start: start ?? undefined };
  },
};

/** A game's pointer, as `packPointer` gives it. It is apart from the moves, so that only a review reads it. */
export const POINTERS: Collection<string> = {
  name: "pointers",
  version: 1,
  keeps: "last",
  encode: (packed) => [packed],
  decode([packed, more]) {
    check(isText(packed) && more === undefined);
    return packed;
  },
};

/** Release 1 stored only the first two fields. Version 2 added the last two. */
export const FINDINGS: Collection<Findings> = {
  name: "findings",
  version: 2,
  keeps: "last",
  encode({ lossCause, missed, clicks, solvedBbbv, flags, lossPattern, patternTimes, timeParts, habits }) {
    const times = patternTimes && Object.entries(patternTimes);
    return trimmed([lossCause, missed, clicks, solvedBbbv, flags, lossPattern, times, timeParts, habits]);
  },
  decode([lossCause, missed, clicks, solvedBbbv, flags, lossPattern, times, timeParts, habits, more]) {
    check(lossCause == null || isOneOf(LOSS_CAUSES, lossCause));
    check(Array.isArray(missed) && missed.every(isName) && more === undefined);
    check(isCountOrNone(clicks) && isCountOrNone(solvedBbbv) && isCountOrNone(flags));
    check(lossPattern == null || isName(lossPattern));
    check(times == null || (Array.isArray(times) && times.every(isPatternTime)));
    check(timeParts == null || (isListOf(timeParts, 2 * TIME_PARTS.length) && timeParts.every(isCount)));
    check(habits == null || (isListOf(habits, 2 * HABITS.length) && habits.every(Number.isSafeInteger)));
    return {
      lossCause: lossCause ?? undefined,
      missed,
      clicks: clicks ?? undefined,
      solvedBbbv: solvedBbbv ?? undefined,
      flags: flags ?? undefined,
      lossPattern: lossPattern ?? undefined,
      patternTimes: times ? Object.fromEntries(times) : undefined,
      timeParts: timeParts ?? undefined,
      habits: habits ?? undefined,
    } as Findings;
  },
};

/** Whether a game is removed. Its other records stay, so that it can be restored. */
export const REMOVED: Collection<boolean> = {
  name: "removed",
  version: 1,
  keeps: "last",
  encode: (isRemoved) => [isRemoved],
  decode([isRemoved, more]) {
    check(typeof isRemoved === "boolean" && more === undefined);
    return isRemoved;
  },
};

/** The first field of a stored or exported summary that is missing, or holds what this release does not know. */
export function unknownField(game: Partial<Record<keyof GameSummary, unknown>>): string | undefined {
  const { id, bbbv, unranked, daily, importedFrom, player, origin, retryOf, grade } = game;
  if (!isText(id) || !ID_PATTERN.test(id)) return "id";
  if (!isWhole(game.startedAt, 0, LATEST_TIME_MS)) return "startedAt";
  if (!isWhole(game.width, 1, MAX_SIDE)) return "width";
  if (!isWhole(game.height, 1, MAX_SIDE)) return "height";
  if (!isWhole(game.mines, 0, MAX_SIDE ** 2)) return "mines";
  if (!isOneOf(MODES, game.mode)) return "mode";
  if (!isOneOf(RESULTS, game.result)) return "result";
  if (!isWhole(game.timeMs, 0, LATEST_TIME_MS)) return "timeMs";
  if (bbbv !== undefined && !isWhole(bbbv, 0, MAX_SIDE ** 2)) return "bbbv";
  if (!Array.isArray(unranked) || !unranked.every(isReason)) return "unranked";
  if (daily !== undefined && !isText(daily)) return "daily";
  if (importedFrom !== undefined && !isText(importedFrom)) return "importedFrom";
  if (player !== undefined && !isText(player)) return "player";
  if (origin !== undefined && !isOneOf(ORIGINS, origin)) return "origin";
  if (retryOf !== undefined && (retryOf === "retry" || !isOneOf(ORIGINS, retryOf))) return "retryOf";
  if (grade !== undefined && !isOneOf(BOARD_GRADES, grade)) return "grade";
  return undefined;
}

function trimmed(fields: Field[]): Field[] {
  while (fields.length > 0 && fields.at(-1) === undefined) fields.pop();
  return fields;
}

export function check(isKnown: boolean): asserts isKnown {
  if (!isKnown) throw new TypeError("it holds a value that this release does not know.");
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isName(value: unknown): boolean {
  return isText(value) && value.length <= MAX_NAME_LENGTH;
}

function isCountOrNone(value: unknown): boolean {
  return value == null || isCount(value);
}

function isCount(value: unknown): boolean {
  return isWhole(value, 0, Number.MAX_SAFE_INTEGER);
}

function isListOf(value: unknown, length: number): value is unknown[] {
  return Array.isArray(value) && value.length === length;
}

function isPatternTime([pattern, time]: unknown[]): boolean {
  return isName(pattern) && Array.isArray(time) && time.length === 2 && time.every(Number.isFinite);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

export function isOneOf(known: readonly unknown[], value: unknown): boolean {
  return known.includes(value);
}

function isReason(value: unknown): boolean {
  return isOneOf(UNRANKED_REASONS, value);
}
