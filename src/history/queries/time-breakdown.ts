// Where the time of a player's wins goes, beside their own best games and from month to month.
import { TIME_PARTS, type TimePartName } from "../../review/time-parts.js";
import { UNKNOWN_DATE } from "../record.js";
import type { ReviewedGame } from "./pattern-costs.js";

/** With fewer wins, a best quarter would be mere luck. */
export const FEWEST_WINS = 10;
/** Older games say little about what the player can do today. */
export const RECENT_GAMES = 300;
/** The mean of fewer wins would show chance as if it were a trend. */
const FEWEST_WINS_IN_PERIOD = 5;
const BEST_SHARE = 1 / 4;
/** The lengths of a period, in months. The shortest that gives few enough periods is taken. */
const PERIOD_MONTHS = [1, 2, 3, 4, 6, 12, 24, 60, 1200, 120_000];

/** A part of the time, as `saper stats --json` gives it. Each figure is a mean for one win. */
export interface MeanTimePart {
  readonly part: TimePartName;
  readonly count: number;
  readonly ms: number;
  /** In the player's best games. */
  readonly bestMs: number;
}

/** The mean of some wins. The parts add up to `timeMs`. */
export interface MeanWin {
  readonly wins: number;
  readonly timeMs: number;
  readonly partMs: Readonly<Record<TimePartName, number>>;
  readonly partCounts: Readonly<Record<TimePartName, number>>;
}

/** The quarter of the recent wins that were the fastest for their 3BV. */
export interface BestGames extends MeanWin {
  readonly bbbv: number;
  /** What one more unit of 3BV adds to the player's time. */
  readonly msForEachBbbv: number;
}

/** The wins of some whole months. A month is a count of months since the start of year 0, in local time. */
export interface Period extends MeanWin {
  readonly firstMonth: number;
}

/** The wins whose time has been split into parts. */
export function timedWins(wins: readonly ReviewedGame[]): ReviewedGame[] {
  return wins.filter(({ findings }) => findings?.timeParts !== undefined);
}

/** Empty where there are too few. Here and below, `wins` are timed, of one group and in the order of play. */
export function meanTimeParts(wins: readonly ReviewedGame[]): MeanTimePart[] {
  const best = bestGames(wins);
  if (!best) return [];
  const { partCounts, partMs } = meanWin(wins);
  return TIME_PARTS.map((part) => ({
    part,
    count: partCounts[part],
    ms: partMs[part],
    bestMs: best.partMs[part],
  }));
}

export function bestGames(wins: readonly ReviewedGame[]): BestGames | undefined {
  if (wins.length < FEWEST_WINS) return undefined;
  const recent = wins.slice(-RECENT_GAMES);
  const msForEachBbbv = slopeOfTime(recent);
  const beyondBbbv = (win: ReviewedGame) => win.game.timeMs - msForEachBbbv * bbbvOf(win);
  recent.sort((a, b) => beyondBbbv(a) - beyondBbbv(b));
  const best = recent.slice(0, Math.ceil(recent.length * BEST_SHARE));
  return { ...meanWin(best), bbbv: meanOf(best, bbbvOf), msForEachBbbv };
}

/** What the best games would take on a board of this 3BV, with every part scaled alike. */
export function bestGameAt(best: BestGames, bbbv: number): Pick<MeanWin, "timeMs" | "partMs"> {
  const onLineMs = best.timeMs + best.msForEachBbbv * (bbbv - best.bbbv);
  // A line through a few games can be steep enough to reach zero, so it may not outrun a plain proportion.
  const inProportionMs = (best.timeMs * bbbv) / best.bbbv;
  const timeMs = bbbv < best.bbbv ? Math.max(onLineMs, inProportionMs) : Math.min(onLineMs, inProportionMs);
  const scale = best.timeMs > 0 ? timeMs / best.timeMs : 0;
  return { timeMs, partMs: forEachPart((at) => best.partMs[TIME_PARTS[at]] * scale) };
}

/** Oldest first. A period with few wins is left out. */
export function periodsOf(all: readonly ReviewedGame[], most: number): Period[] {
  const wins = all.filter(({ game }) => game.startedAt !== UNKNOWN_DATE);
  const months = wins.map(({ game }) => {
    const date = new Date(game.startedAt);
    return date.getFullYear() * 12 + date.getMonth();
  });
  const distinct = [...new Set(months)];
  const startOf = (month: number, length: number) => month - (month % length);
  const fits = (length: number) => new Set(distinct.map((each) => startOf(each, length))).size <= most;
  const length = PERIOD_MONTHS.find(fits) ?? 1;
  const starts = new Set(distinct.map((month) => startOf(month, length)));
  return Array.from(starts, (start) => {
    const isInside = (month: number) => startOf(month, length) === start;
    const inside = wins.filter((_, at) => isInside(months[at]));
    return { ...meanWin(inside), firstMonth: distinct.find(isInside) ?? start };
  }).filter((period) => period.wins >= FEWEST_WINS_IN_PERIOD);
}

export function meanWin(wins: readonly ReviewedGame[]): MeanWin {
  const sums = new Float64Array(2 * TIME_PARTS.length);
  for (const { findings } of wins) {
    const parts = findings?.timeParts ?? [];
    for (let at = 0; at < parts.length; at++) sums[at] += parts[at];
  }
  return {
    wins: wins.length,
    timeMs: meanOf(wins, ({ game }) => game.timeMs),
    partCounts: forEachPart((at) => sums[2 * at] / wins.length),
    partMs: forEachPart((at) => sums[2 * at + 1] / wins.length),
  };
}

/** The slope of the least-squares line of time on 3BV. A harder board is never taken to be quicker. */
function slopeOfTime(wins: readonly ReviewedGame[]): number {
  const meanBbbv = meanOf(wins, bbbvOf);
  const variance = meanOf(wins, (win) => (bbbvOf(win) - meanBbbv) ** 2);
  const covariance = meanOf(wins, (win) => (bbbvOf(win) - meanBbbv) * win.game.timeMs);
  return variance > 0 ? Math.max(covariance / variance, 0) : 0;
}

function bbbvOf({ game }: ReviewedGame): number {
  return game.bbbv ?? 0;
}

function meanOf(wins: readonly ReviewedGame[], figureOf: (win: ReviewedGame) => number): number {
  return wins.reduce((sum, win) => sum + figureOf(win), 0) / wins.length;
}

function forEachPart(valueAt: (at: number) => number): Record<TimePartName, number> {
  return Object.fromEntries(TIME_PARTS.map((part, at) => [part, valueAt(at)])) as Record<
    TimePartName,
    number
  >;
}
