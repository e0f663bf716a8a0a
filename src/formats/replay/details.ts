// What a replay says about its game. A name or a date is not worth failing for, so one that makes no sense
// is left out.
import { decodeCodePage, printable } from "../../base/text.js";
import type { Mode } from "../../board/modes.js";
import { replayError } from "../bytes.js";

export interface Details {
  readonly player?: string;
  /** Milliseconds since 1970. */
  readonly startedAt?: number;
  /** How the mines were dealt, if the file says. */
  readonly mode?: Mode;
  /** Why its time is no record. `other-rules` is such as moving the mines to save a guess. */
  readonly unfair?: "known-board" | "cheat" | "other-rules";
}

type Rules = Pick<Details, "mode" | "unfair">;

/** The modes by RAWVF's words, of which the first is written, and by the numbers that EVF and RMV share. */
const MODES: readonly { rules: Rules; words: readonly string[]; numbers: readonly number[] }[] = [
  { rules: { unfair: "known-board" }, words: ["UPK"], numbers: [1] },
  { rules: { unfair: "cheat" }, words: ["Cheat"], numbers: [2] },
  // These move the mines during play, so that a guess which had to be made never loses.
  { rules: { unfair: "other-rules" }, words: ["Nonstandard"], numbers: [7, 8, 9, 10] },
  { rules: { mode: "classic" }, words: ["Classic", "Density", "Standard", "Normal"], numbers: [0, 3] },
  { rules: { mode: "modern" }, words: ["Win7", "Modern"], numbers: [4] },
  { rules: { mode: "no-guess" }, words: ["NoGuess", "NoGuessing", "NG"], numbers: [5, 6] },
  { rules: { mode: "fair" }, words: ["Fair"], numbers: [] },
];

/** In the modes past these, chords or flags set off further moves, which cannot be played back. */
export function rulesOfNumber(mode: number): Rules {
  const known = MODES.find(({ numbers }) => numbers.includes(mode));
  if (!known) throw replayError("unsupported", (say) => say.variantMode(mode));
  return known.rules;
}

/** A mode that is not known here is not taken for the standard one. */
export function rulesOfWord(mode = ""): Rules {
  const word = mode.replace(/[\s_-]/g, "").toLowerCase();
  if (!word) return {};
  const known = MODES.find(({ words }) => words.some((each) => each.toLowerCase() === word));
  return known?.rules ?? { unfair: "other-rules" };
}

export function modeWord({ mode, unfair }: Rules): string | undefined {
  if (!mode && !unfair) return undefined;
  return MODES.find(({ rules }) => (unfair ? rules.unfair === unfair : rules.mode === mode))?.words[0];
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
