// The Today screen as text. The full screen draws the same calendar, in colour.
import { type CalendarDay, DAY_RESULTS, type DayState } from "../../app/today/calendar.js";
import type { TodayModel } from "../../app/today/model.js";
import type { Catalogues } from "../../i18n/en/all.js";
import { table } from "../text.js";

/** A day's number, its sign and a space. */
export const DAY_WIDTH = 4;

export const DAY_SIGNS: Readonly<Record<DayState, string>> = {
  won: "+",
  "won-later": "~",
  lost: "x",
  missed: ".",
  open: " ",
  future: " ",
};

export function dayText({ number, state }: CalendarDay, signs = DAY_SIGNS): string {
  return `${String(number).padStart(2)}${signs[state]}`;
}

/** The streak and the month. */
export function calendarLines(words: Catalogues["today"], model: TodayModel): string[] {
  const { title, detail } = model.streakText;
  const weeks = model.weeks.map((week) =>
    week.map((day) => (day ? dayText(day) : "").padEnd(DAY_WIDTH)).join(""),
  );
  return [
    title,
    detail,
    "",
    model.monthName,
    words.weekdays.join("  "),
    ...weeks.map((week) => week.trimEnd()),
    DAY_RESULTS.map((state) => `${DAY_SIGNS[state]} ${words.days[state]}`).join("   "),
  ];
}

/** What `saper daily` prints where there is no screen to play on. */
export function todayLines(words: Catalogues["today"], model: TodayModel): string[] {
  const rows = [...model.boards, ...model.entries].map(({ label, detail }) => [`  ${label}`, detail]);
  return [`${model.heading} (${model.date})`, ...table(rows), model.note, "", ...calendarLines(words, model)];
}
