import { statistics } from "../../history/stats.js";
import { describeGroup } from "../../i18n/describe-history.js";
import { describeFigures, describeTallies, type Tally } from "../../i18n/describe-stats.js";
import type { PageApp } from "../app.js";
import type { Wording } from "../wording.js";
import { Figures } from "./controls.js";
import { useStored } from "./hooks.js";

export function StatsPage({ app }: { app: PageApp }) {
  const { say, store } = app;
  const { noGames } = say.stats;
  const { value, error } = useStored(app, async () =>
    statistics((await store.list()).games, await store.findings()),
  );
  if (error) return <p class="problem">{say.web.history.unread(app.causeOf(error))}</p>;
  if (value?.groups.length === 0) return <p class="empty">{noGames}</p>;
  return (
    <>
      {value?.groups.map((group) => (
        <section class="card" key={describeGroup(say, group.stats)}>
          <h2>{describeGroup(say, group.stats)}</h2>
          <Figures figures={describeFigures(say, group)} />
          <div class="charts">
            <TimesChart say={say} timesMs={group.stats.recentTimesMs} />
            {describeTallies(say, group).map(([title, tallies]) => (
              <Bars key={title} title={title} tallies={tallies} />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

/** The latest wins from left to right, with the fastest picked out. */
function TimesChart({ say: { words, stats }, timesMs }: { say: Wording; timesMs: readonly number[] }) {
  if (timesMs.length < 2) return null;
  const fastest = Math.min(...timesMs);
  const slowest = Math.max(...timesMs);
  const points = timesMs.map((ms, index) => ({
    ms,
    x: (100 * index) / (timesMs.length - 1),
    y: slowest > fastest ? (100 * (slowest - ms)) / (slowest - fastest) : 100,
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <div class="times">
      <h3>{stats.figures.time}</h3>
      <div class="plot" role="img" aria-label={timesMs.map(words.seconds).join("; ")}>
        <p>
          <span>{slowest > fastest && words.seconds(slowest)}</span>
          <span>{words.seconds(fastest)}</span>
        </p>
        <div>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,100 ${line} 100,100`} />
            <polyline points={line} />
          </svg>
          {points.map(({ ms, x, y }) => (
            <i
              key={x}
              class={ms === fastest ? "best" : undefined}
              title={words.seconds(ms)}
              style={{ left: `${x}%`, top: `${y}%` }}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

function Bars({ title, tallies }: { title: string; tallies: readonly Tally[] }) {
  if (tallies.length === 0) return null;
  const most = Math.max(...tallies.map(({ amount }) => amount));
  return (
    <div>
      <h3>{title}</h3>
      <dl class="bars">
        {tallies.map(({ name, amount, text }) => (
          <div key={name} style={{ "--share": amount / most }}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
