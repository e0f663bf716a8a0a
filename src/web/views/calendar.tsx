import { useLayoutEffect, useRef } from "preact/hooks";
import { DAY_RESULTS } from "../../app/today/calendar.js";
import type { TodayModel } from "../../app/today/model.js";
import { addDays } from "../../history/queries/daily.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { IconButton } from "./controls.js";

const DAYS_MOVED: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

/** A month of daily boards. Choosing a day shows that day's boards. */
export function Calendar({ app, model }: { app: PageApp; model: TodayModel }) {
  const words = CATALOGUES[app.language].today;
  const table = useRef<HTMLTableElement>(null);
  const isSteered = useRef(false);
  useLayoutEffect(() => {
    if (isSteered.current) table.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    isSteered.current = false;
  });
  const steer = (event: KeyboardEvent) => {
    const days = DAYS_MOVED[event.key];
    if (days === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    isSteered.current = true;
    model.pick(addDays(model.calendarDate, days));
  };
  const pick = (date: string) => {
    model.pick(date);
    // On a phone the day's boards are above the calendar, and may be out of sight.
    requestAnimationFrame(() => document.querySelector(".day-boards")?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <section class="card calendar">
      <div class="heading">
        <IconButton
          icon="left"
          label={words.earlierMonth}
          disabled={!model.canTurnMonth(-1)}
          onClick={() => model.turnMonth(-1)}
        />
        <h2 aria-live="polite">{model.monthName}</h2>
        <IconButton
          icon="right"
          label={words.laterMonth}
          disabled={!model.canTurnMonth(1)}
          onClick={() => model.turnMonth(1)}
        />
      </div>
      <table ref={table}>
        <thead>
          <tr>
            {words.weekdays.map((name) => (
              <th scope="col" key={name}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {model.weeks.map((week, row) => (
            <tr key={row}>
              {week.map((day, column) => (
                <td key={column}>
                  {day && (
                    <button
                      type="button"
                      class="day"
                      data-state={day.state}
                      aria-label={model.describeDay(day)}
                      aria-pressed={day.date === model.date}
                      aria-current={day.date === model.today ? "date" : undefined}
                      tabIndex={day.date === model.calendarDate ? 0 : -1}
                      disabled={day.state === "future"}
                      onClick={() => pick(day.date)}
                      onKeyDown={steer}
                    >
                      {day.number}
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="legend aside" aria-hidden="true">
        {DAY_RESULTS.map((state) => (
          <li key={state}>
            <span class="day" data-state={state} />
            {words.days[state]}
          </li>
        ))}
      </ul>
    </section>
  );
}
