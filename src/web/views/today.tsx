import { useEffect } from "preact/hooks";
import { type DailyBoard, type TodayEntry, type TodayModel, todayOf } from "../../app/today/model.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp, PageProps } from "../app.js";
import { DayTables } from "../friends/day-tables.js";
import { MissingName } from "../friends/name-form.js";
import "../styles/today.css";
import { Calendar } from "./calendar.js";
import { ChatLine } from "./chat-line.js";
import { Button } from "./controls.js";
import { useLoaded, useStored } from "./hooks.js";
import { Icon } from "./icons.js";

const BOARD_ICONS = { new: "play", begun: "pause", won: "tick", lost: "close" } as const;

export function TodayPage({ app, visit }: PageProps<"today">) {
  const words = CATALOGUES[app.language].today;
  const model = todayOf(app, visit);
  useStored(app, () => model.refresh());
  useEffect(() => {
    const timer = setTimeout(() => app.onChange(), model.msUntilChange);
    return () => clearTimeout(timer);
  });
  if (!model.isLoaded) return null;

  const { title, detail } = model.streakText;
  return (
    <>
      <header class="streak" data-state={model.streakState}>
        <span class="badge">
          <Icon name="flame" />
        </span>
        <div>
          <h2>{title}</h2>
          <p>{detail}</p>
        </div>
      </header>
      {model.problems.map((problem) => (
        <p class="problem" role="alert" key={problem}>
          {problem}
        </p>
      ))}
      <section class="card day-boards">
        <div class="heading">
          <h2 aria-live="polite">{model.heading}</h2>
          {!model.isToday && (
            <button type="button" class="link" onClick={() => model.pick(model.today)}>
              {words.backToToday}
            </button>
          )}
        </div>
        <ul>
          {model.boards.map((board) => (
            <BoardRow key={`${model.date} ${board.level}`} app={app} model={model} board={board} />
          ))}
        </ul>
        <p class="aside">
          {model.isToday && words.meaning} {model.note}
        </p>
      </section>
      <DayTables key={model.date} app={app} date={model.date} />
      <div class="day-extras">
        {model.entries.map((entry) => (
          <EntryCard key={entry.label} app={app} entry={entry} />
        ))}
      </div>
      <Calendar app={app} model={model} />
    </>
  );
}

function BoardRow({ app, model, board }: { app: PageApp; model: TodayModel; board: DailyBoard }) {
  const words = CATALOGUES[app.language].today;
  const { level, label, state, detail, invitation, tried } = board;
  const { value: line } = useLoaded(
    async () => tried && model.chatLine(tried),
    [tried, model.streak, app.language, app.preferences.name],
  );
  return (
    <li data-state={state}>
      <button type="button" class="day-board" onClick={() => model.play(level)}>
        <span class="badge">
          <Icon name={BOARD_ICONS[state]} />
        </span>
        <span class="names">
          <b>{label}</b> <span class="aside">{detail}</span>
        </span>{" "}
        <span class="invitation">{invitation}</span>
      </button>
      {tried && (
        <div class="actions">
          <Button icon="lens" label={words.review} onClick={() => model.review(tried)} />
          <ChatLine app={app} label={words.share} line={line}>
            <MissingName app={app} />
          </ChatLine>
        </div>
      )}
    </li>
  );
}

function EntryCard({ app, entry: { label, detail, isDone, to } }: { app: PageApp; entry: TodayEntry }) {
  const icon = to.name === "rush" ? "bolt" : "cap";
  return (
    <button
      type="button"
      class="card day-extra"
      data-state={isDone ? "won" : "new"}
      onClick={() => app.show(to)}
    >
      <span class="badge">
        <Icon name={isDone ? "tick" : icon} />
      </span>
      <span class="names">
        <b>{label}</b> <span class="aside">{detail}</span>
      </span>
      <Icon name="right" />
    </button>
  );
}
