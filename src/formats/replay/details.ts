// Who played and when. Neither is worth failing for, so what makes no sense is left out.
import { decodeCodePage, printable } from "../../base/text.js";

export interface Details {
  readonly player?: string;
  /** Milliseconds since 1970. */
  readonly startedAt?: number;
}

const LONGEST_NAME = 100;
/** Outside these years, the clock was not set or the field holds something else. */
const EARLIEST = 631_152_000_000; // 1990
const LATEST = 7_258_118_400_000; // 2200

/** `17.4.2018.19:45:57:5503`, where the last three digits are milliseconds. */
const ARBITER_STAMP = /^(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)(?::(\d+))?$/;
const ISO_STAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?$/;

export function playerName(name: Uint8Array | string = ""): string | undefined {
  const text = typeof name === "string" ? name : decodeCodePage(name.subarray(0, 16 * LONGEST_NAME));
  const characters = [...text.trim().slice(0, 2 * LONGEST_NAME)].slice(0, LONGEST_NAME);
  return printable(characters.join("")) || undefined;
}

/** A count since 1970, in seconds, milliseconds or microseconds: only one of them gives a likely year. */
export function timeOfCount(count: number): number | undefined {
  return [count * 1000, count, Math.floor(count / 1000)].find(isLikely);
}

/** A time in any of the forms that replays have. One without a zone is taken as local. */
export function timeOfStamp(stamp = ""): number | undefined {
  if (/^\d+$/.test(stamp)) return timeOfCount(Number(stamp));
  const ms = ISO_STAMP.test(stamp) ? Date.parse(stamp.replace(" ", "T")) : timeOfArbiterStamp(stamp);
  return isLikely(ms) ? ms : undefined;
}

function timeOfArbiterStamp(stamp: string): number {
  const match = ARBITER_STAMP.exec(stamp);
  if (!match) return Number.NaN;
  const [day, month, year, hour, minute, second] = match.slice(1).map(Number);
  return new Date(year, month - 1, day, hour, minute, second, Number(match[7]?.slice(-3) ?? 0)).getTime();
}

function isLikely(ms: number): boolean {
  return ms >= EARLIEST && ms < LATEST;
}
