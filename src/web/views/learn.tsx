import { type LearnEntry, loadOverview, type Overview, PROGRESS_COLUMNS } from "../../app/learn/overview.js";
import { addressOf } from "../../app/screens.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp } from "../app.js";
import { Fold } from "./controls.js";
import { Failure } from "./failure.js";
import "../styles/learn.css";
import { useStored } from "./hooks.js";
import { Icon } from "./icons.js";
import { useKeptScroll } from "./kept-scroll.js";

export function LearnPage({ app }: { app: PageApp }) {
  const { value: overview, error } = useStored(app, () => loadOverview(app));
  const words = CATALOGUES[app.language].learn;
  useKeptScroll(app, overview !== undefined);
  if (error !== undefined) return <Failure app={app} error={error} />;
  if (!overview) {
    return (
      <p class="empty late" role="status">
        {app.say.play.thinking}
      </p>
    );
  }
  const { today, drills, problems } = overview;
  return (
    <>
      <section class="card today">
        <p>{today.label}</p>
        <a class="button primary" href={linkOf(today)}>
          {words.start}
          <Icon name="right" />
        </a>
      </section>
      {problems.map((problem) => (
        <p key={problem} class="problem" role="alert">
          {problem}
        </p>
      ))}
      <div class="halves">
        <section class="card course">
          <div class="heading">
            <h2>{words.course}</h2>
            <a class="link" href={addressOf({ name: "pattern" })}>
              {app.say.proofs.title}
              <Icon name="right" />
            </a>
          </div>
          <Course overview={overview} finished={words.finished} />
        </section>
        <section class="card">
          <h2>{words.drills}</h2>
          <div class="choices">
            {drills.map((drill) => (
              <a key={drill.label} class="button" href={linkOf(drill)}>
                {drill.label}
              </a>
            ))}
          </div>
          {overview.hasProgress && (
            <>
              <Progress app={app} overview={overview} />
              <p class="aside">{overview.progressMeaning}</p>
            </>
          )}
        </section>
      </div>
    </>
  );
}

function Course({ overview, finished }: { overview: Overview; finished: string }) {
  return (
    <>
      {overview.chapters.map(({ title, lessonsDone, lessons }) => (
        <Fold key={title} title={title} note={lessonsDone} startsOpen={lessons.some(({ isNext }) => isNext)}>
          <ol class="choices">
            {lessons.map((lesson) => (
              <li key={lesson.label}>
                <a class="button" href={linkOf(lesson)} aria-current={lesson.isNext ? "step" : undefined}>
                  {lesson.isFinished && <Icon name="tick" />}
                  {lesson.label}
                  {lesson.isFinished && <span class="unseen">, {finished}</span>}
                </a>
              </li>
            ))}
          </ol>
        </Fold>
      ))}
    </>
  );
}

function Progress({ app, overview: { columns, topics } }: { app: PageApp; overview: Overview }) {
  return (
    <table class="progress" aria-label={CATALOGUES[app.language].learn.progress}>
      <thead>
        <tr>
          <th>{columns.topic}</th>
          {PROGRESS_COLUMNS.map((name) => (
            <th key={name}>{columns[name]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {topics.map((topic) => (
          <tr key={topic.topic}>
            <td>
              <div>
                <a class="link" href={linkOf(topic)}>
                  {topic.label}
                </a>
                {topic.topic !== "guess" && (
                  <a
                    class="link about"
                    href={addressOf({ name: "pattern", pattern: topic.topic })}
                    aria-label={app.say.hint.aboutPattern(topic.label)}
                    title={app.say.hint.aboutPattern(topic.label)}
                  >
                    <Icon name="help" />
                  </a>
                )}
              </div>
            </td>
            {PROGRESS_COLUMNS.map((name) => (
              <td key={name}>{topic.figures[name]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function linkOf({ to }: LearnEntry): string {
  return addressOf(to);
}
