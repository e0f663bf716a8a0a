import { useEffect, useMemo, useState } from "preact/hooks";
import { historyOf } from "../../app/history/kept-history.js";
import { type GroupModel, type StatisticsModel, statisticsOf } from "../../app/history/statistics.js";
import { addressOf } from "../../app/screens.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import { describeGroup } from "../../wording/history.js";
import {
  type CountedItem,
  describeDifferences,
  describeFigures,
  describeFootnotes,
  describeMonths,
  describeOneOff,
  describeTallies,
  describeTimeParts,
} from "../../wording/stats.js";
import type { PageApp, PageProps } from "../app.js";
import { Button, Figures } from "./controls.js";
import { Filters } from "./history-filters.js";
import { useStored } from "./hooks.js";
import { useKeptScroll } from "./kept-scroll.js";
import { TimePartsTable } from "./time-table.js";
import { TrendChart } from "./trend-chart.js";
import "../styles/stats.css";

const MONTH_COLUMNS = 8;

interface Props {
  readonly app: PageApp;
  readonly model: StatisticsModel;
}

export function StatsPage({ app, visit }: PageProps<"statistics">) {
  const history = historyOf(app, visit);
  const model = statisticsOf(app, visit);
  useStored(app, () => history.load());
  useEffect(() => {
    if (!history.isLoading) void model.show(history.games);
    return () => model.stop();
  }, [history.games]);
  const { messages, statistics } = model;
  useKeptScroll(app, statistics !== undefined);
  const problems = new Set([...history.problems, model.problem]);
  const isAwaited = !model.problem && (history.isLoading || history.problems.length === 0);
  const footnotes = statistics ? describeFootnotes(messages, statistics) : [];
  return (
    <>
      {history.hasGames && <Filters say={app.say} model={history} further={[history.choices.flags]} />}
      {[...problems].map(
        (problem) =>
          problem && (
            <p class="problem" key={problem}>
              {problem}
            </p>
          ),
      )}
      {!statistics && isAwaited && <p class="empty late">{history.words.loading}</p>}
      {statistics?.groups.length === 0 && (
        <div class="empty">
          <p>{history.hasGames ? messages.stats.noMatch : messages.stats.noGames}</p>
          {!history.hasGames && (
            <a class="link" href={addressOf({ name: "history" })}>
              {history.words.importFirst}
            </a>
          )}
        </div>
      )}
      {model.main.length > 0 && <Advice model={model} />}
      <Today model={model} />
      {model.mostPlayedFirst.map((group) => (
        <section class="card" key={group.key}>
          <h2>{describeGroup(messages, group.report.stats)}</h2>
          <Group app={app} model={model} group={group} />
        </section>
      ))}
      {model.oneOffs.length > 0 && (
        <details class="card one-offs">
          <summary>
            {messages.stats.oneOffs.title} ({model.oneOffs.length})
          </summary>
          {model.oneOffs.map((group) => (
            <OneOff key={group.key} app={app} model={model} group={group} />
          ))}
        </details>
      )}
      {footnotes.map((note) => (
        <p class="aside" key={note}>
          {note}
        </p>
      ))}
    </>
  );
}

function Advice({ model }: { model: StatisticsModel }) {
  const { advice, updating, messages } = model;
  const say = messages.stats.advice;
  const pattern = advice?.pattern;
  return (
    <section class={advice?.subject ? "card advice found" : "card advice"}>
      <div>
        <h2>{say.title}</h2>
        {updating && (
          <p>
            {messages.stats.updating(updating.done, updating.total)}
            <progress value={updating.done / updating.total} aria-hidden="true" />
          </p>
        )}
        <div role="status">
          {advice?.subject && (
            <p class="pattern-name">
              {pattern ? (
                <PatternLink model={model} pattern={pattern} name={advice.subject} />
              ) : (
                advice.subject
              )}
            </p>
          )}
          {advice && <p>{advice.text}</p>}
          {advice?.detail && <p class="aside">{advice.detail}</p>}
        </div>
      </div>
      {advice?.subject && (
        <div class="actions">
          {pattern && (
            <Button icon="cap" label={say.practise} isPrimary onClick={() => model.practise(pattern)} />
          )}
          {model.hasExample && (
            <Button
              icon="play"
              label={say.example}
              isPrimary={!pattern}
              onClick={() => model.showExample()}
            />
          )}
        </div>
      )}
    </section>
  );
}

function Today({ model }: { model: StatisticsModel }) {
  const today = useMemo(() => model.today, [model.statistics, model.messages.words.language]);
  if (!today) return null;
  return (
    <section class="card today">
      <h2>{today.title}</h2>
      {today.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}

function Group({ app, model, group }: Props & { group: GroupModel }) {
  const { messages } = model;
  const { report } = group;
  const { tallies, notes, timeTables } = useMemo(
    () => ({
      tallies: describeTallies(messages, report),
      notes: describeDifferences(messages, report),
      timeTables: [describeTimeParts(messages, report), describeMonths(messages, report, MONTH_COLUMNS)],
    }),
    [report, app.language],
  );
  return (
    <>
      <Figures figures={describeFigures(messages, report)} />
      <TrendChart app={app} messages={messages} group={group} />
      {timeTables.map((times) => times && <TimePartsTable key={times.title} table={times} />)}
      <div class="tallies">
        {tallies.map(([title, list]) => (
          <Bars key={title} model={model} title={title} tallies={list} />
        ))}
      </div>
      {notes.length > 0 && <p class="aside">{notes.join(" ")}</p>}
    </>
  );
}

/** Its figures are drawn only once it is opened, since there may be hundreds. */
function OneOff({ app, model, group }: Props & { group: GroupModel }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {describeGroup(model.messages, group.report.stats)}{" "}
        <span class="aside">{describeOneOff(model.messages, group.report)}</span>
      </summary>
      {isOpen && <Group app={app} model={model} group={group} />}
    </details>
  );
}

function Bars({
  model,
  title,
  tallies,
}: {
  model: StatisticsModel;
  title: string;
  tallies: readonly CountedItem[];
}) {
  const most = Math.max(...tallies.map(({ amount }) => amount));
  return (
    <div>
      <h3>{title}</h3>
      <dl class="bars">
        {tallies.map(({ name, pattern, amount, text, detail }) => (
          <div key={name} style={{ "--share": amount / most }}>
            <dt>{pattern ? <PatternLink model={model} pattern={pattern} name={name} /> : name}</dt>
            <dd>{text}</dd>
            {detail && <dd class="aside">{detail}</dd>}
          </div>
        ))}
      </dl>
    </div>
  );
}

function PatternLink({ model, pattern, name }: { model: StatisticsModel; pattern: Pattern; name: string }) {
  return (
    <button type="button" class="link" onClick={() => model.explain(pattern)}>
      {name}
    </button>
  );
}
