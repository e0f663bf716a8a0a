// A month of daily boards, as rows of weeks. Dates are in UTC, as `2026-12-25`, and weeks begin on Monday.
import { addDays, type DailyRecord, type DayResult, startOfWeek } from "../../history/queries/daily.js";

/** A day is `open` if it is today and still to be won, or is from before the player's first daily board. */
export type DayState = DayResult | "missed" | "open" | "future";

/** The states that a legend explains, in its order. */
export const DAY_RESULTS = ["won", "lost", "missed", "won-later"] as const;

export interface CalendarDay {
  readonly date: string;
  /** The day of the month. */
  readonly number: number;
  readonly state: DayState;
}

/** Seven days, of which those in another month are undefined. */
export type CalendarWeek = readonly (CalendarDay | undefined)[];

/** The weeks of the month that holds `date`. */
export function weeksAround(date: string, today: string, record: DailyRecord): CalendarWeek[] {
  const month = monthOf(date);
  const firstPlayed = record.firstDate ?? today;
  const stateOn = (day: string): DayState => {
    if (day > today) return "future";
    const isMissed = day >= firstPlayed && day < today;
    return record.resultOn(day) ?? (isMissed ? "missed" : "open");
  };
  const weeks: CalendarWeek[] = [];
  for (let monday = startOfWeek(`${month}-01`); monthOf(monday) <= month; monday = addDays(monday, 7)) {
    const days = Array.from({ length: 7 }, (_, offset) => addDays(monday, offset));
    weeks.push(
      days.map((day) =>
        monthOf(day) === month ? { date: day, number: Number(day.slice(8)), state: stateOn(day) } : undefined,
      ),
    );
  }
  return weeks;
}

/** As `2026-12`. */
export function monthOf(date: string): string {
  return date.slice(0, 7);
}

/** The last day of the month before, or the first of the month after. */
export function nearestInMonth(date: string, direction: -1 | 1): string {
  const first = `${monthOf(date)}-01`;
  return direction < 0 ? addDays(first, -1) : `${monthOf(addDays(first, 31))}-01`;
}
