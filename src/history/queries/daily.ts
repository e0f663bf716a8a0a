// The daily boards in a history: what became of each, and the streak. Nothing is stored for them but the
// games themselves, so an import from another device merges them. All dates are in UTC, as `2026-12-25`.
import { LEVEL_NAMES, type Level, levelOf } from "../../board/levels.js";
import { utcDate } from "../../generator/daily-start.js";
import { type GameSummary, isGuest, originOf } from "../record.js";

const DAY_MS = 86_400_000;

/** When a date begins, in milliseconds since 1970. */
export function startOfDay(date: string): number {
  return Date.parse(`${date}T00:00:00Z`);
}

export function addDays(date: string, days: number): string {
  return utcDate(startOfDay(date) + days * DAY_MS);
}

/** The Monday on or before a date. */
export function startOfWeek(date: string): string {
  const daysSinceMonday = (new Date(startOfDay(date)).getUTCDay() + 6) % 7;
  return addDays(date, -daysSinceMonday);
}

/** One of the player's own games on a daily board. */
export interface DailyTry {
  readonly game: GameSummary;
  readonly date: string;
  readonly level: Level;
  /** It was begun on the board's own date. It may have ended after midnight. */
  readonly isOnTime: boolean;
}

/** `won` and `lost` are of tries on the day itself. A day that was only won afterwards is `won-later`. */
export type DayResult = "won" | "won-later" | "lost";

export class DailyRecord {
  /** By date, and in the order that they were begun. */
  private readonly tries = new Map<string, DailyTry[]>();

  constructor(games: readonly GameSummary[]) {
    const own = games.filter((game) => game.daily !== undefined && !isGuest(game));
    for (const game of own.sort((a, b) => a.startedAt - b.startedAt)) {
      const date = game.daily;
      const level = levelOf(game);
      if (date === undefined || level === "custom") continue;
      const isOnTime = utcDate(game.startedAt) === date;
      this.tries.set(date, [...this.triesOn(date), { game, date, level, isOnTime }]);
    }
  }

  /** The first date whose board was played on time. No day before it was missed. */
  get firstDate(): string | undefined {
    return this.dates.find((date) => this.triesOn(date).some(({ isOnTime }) => isOnTime));
  }

  /** Each board's first try, if it was made on the board's own date. The oldest comes first. */
  get firstTries(): DailyTry[] {
    return this.dates.flatMap((date) => {
      const firsts = this.triesOn(date).filter(isFirstTry);
      // Two devices can each have made a first try before their histories were merged.
      const earliest = LEVEL_NAMES.map((level) => firsts.find((each) => each.level === level));
      return firsts.filter((each) => earliest.includes(each));
    });
  }

  triesOn(date: string): DailyTry[] {
    return this.tries.get(date) ?? [];
  }

  resultOn(date: string): DayResult | undefined {
    const tries = this.triesOn(date);
    const wins = tries.filter(({ game }) => game.result === "won");
    if (wins.some(({ isOnTime }) => isOnTime)) return "won";
    if (wins.length > 0) return "won-later";
    return tries.some(({ isOnTime }) => isOnTime) ? "lost" : undefined;
  }

  /** The days won in a row, up to `today` or, while that is still to be won, up to the day before. */
  streak(today: string): number {
    return this.winsUpTo(today) || this.winsUpTo(addDays(today, -1));
  }

  /** The days won in a row that end on this date. */
  winsUpTo(date: string): number {
    let days = 0;
    while (this.resultOn(addDays(date, -days)) === "won") days++;
    return days;
  }

  get bestStreak(): number {
    const lastDays = this.dates.filter(
      (date) => this.resultOn(date) === "won" && this.resultOn(addDays(date, 1)) !== "won",
    );
    return lastDays.reduce((best, date) => Math.max(best, this.winsUpTo(date)), 0);
  }

  private get dates(): string[] {
    return [...this.tries.keys()].sort();
  }
}

function isFirstTry({ game, isOnTime }: DailyTry): boolean {
  return isOnTime && originOf(game) !== "retry" && !game.unranked.includes("daily-again");
}
