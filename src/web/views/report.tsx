import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ReviewModel, ReviewSection } from "../../app/review/model.js";
import type { KeyMoment, ReviewStory } from "../../app/review/story.js";
import { clamp } from "../../base/clamp.js";
import { setupOfRecord } from "../../session/game-record.js";
import { describeDate, describeNotes, describeOwner } from "../../wording/history.js";
import type { ExplainedFigure } from "../../wording/report.js";
import { describeScore, describeSetup, describeTime } from "../../wording/session.js";
import type { PageApp } from "../app.js";
import { CommandButton, Figures, OptionBar } from "./controls.js";
import { KeepGame } from "./keep-game.js";
import { TimePartsTable } from "./time-table.js";
import "../styles/report.css";

/** A game of wild clicking has thousands of moments, and a list shows this many around the present. */
const MAX_LISTED = 100;

interface Props {
  readonly app: PageApp;
  readonly model: ReviewModel;
  readonly story: ReviewStory;
}

const SECTIONS: Readonly<Record<ReviewSection, (props: Props) => ComponentChildren>> = {
  mistakes: Mistakes,
  time: Time,
  clicks: Clicks,
  figures: AllFigures,
};

/** The story of a game, beside its board: the verdict and the main figures, then one section at a time. */
export function Report(props: Props) {
  const { app, model, story } = props;
  const { say } = app;
  const { summary } = model.game;
  // The line above the notes names a daily board already.
  const notes = describeNotes(say, { ...summary, daily: undefined });
  const owner = describeOwner(say, summary);
  // The expert's figures have a section too, where each has its meaning beside it.
  const { score } = story.review;
  const figures = app.preferences.expertFigures ? describeScore(say, score) : [describeTime(say, score)];
  const Section = SECTIONS[model.section];
  const about = useMemo(
    () => [...describeSetup(say, setupOfRecord(model.game)), describeDate(say, summary)].join(" · "),
    [summary],
  );
  return (
    <div class="card report">
      <div>
        {owner && <h2>{owner}</h2>}
        <h2>{story.headline}</h2>
        <p class="aside">{about}</p>
        {notes && <p class="aside">{notes}</p>}
      </div>
      <KeepGame app={app} game={model.game} />
      <Figures figures={figures} />
      <OptionBar options={model.sections} />
      <Section {...props} />
    </div>
  );
}

/** On a phone the report lies below the board, which must be in sight for what it is asked to show. */
function onBoard(show: () => void): void {
  show();
  document.querySelector(".tape .field")?.scrollIntoView({ block: "nearest" });
}

function Mistakes({ model, story: { mistakes, forcedGuesses } }: Props) {
  return (
    <>
      {mistakes.length > 0 ? <Moments model={model} moments={mistakes} /> : <p>{model.say.noMistakes}</p>}
      <Moments model={model} moments={forcedGuesses} title={model.say.forcedGuesses} />
    </>
  );
}

function Time({ app, model, story }: Props) {
  const { say } = model;
  const { bestTime } = model;
  const times = useMemo(() => story.report.timeTable(bestTime), [story, bestTime]);
  const patterns = useMemo(() => story.report.slowPatterns, [story]);
  if (!times) return <p>{say.timeUnmeasured}</p>;
  return (
    <>
      <TimePartsTable table={times} />
      <Moments model={model} moments={story.slowMoments} title={say.slowMoments} />
      {patterns.length > 0 && (
        <div>
          <h3>{say.slowPatterns}</h3>
          <dl class="slow-patterns">
            {patterns.map(({ pattern, label, value }) => (
              <div key={pattern}>
                <dt>
                  <button type="button" class="link" onClick={() => app.show({ name: "pattern", pattern })}>
                    {label}
                  </button>
                </dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
    </>
  );
}

function Clicks({ app, model, story }: Props) {
  const { say, clickFigures } = model;
  const { report, review } = story;
  return (
    <>
      <Explained figures={report.clicks(clickFigures ?? "coming")} />
      {clickFigures?.par === null ? (
        <p class="aside">{say.noPar}</p>
      ) : (
        // The second half of a double click would stop what the first has started.
        <div class="actions" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
          <CommandButton
            app={app}
            command={model.parCommand}
            act={(action) => onBoard(() => model.act(action))}
          />
          {review.score.result !== "won" && <p class="aside">{say.forWholeBoard}</p>}
        </div>
      )}
      {report.waste && <p>{report.waste}</p>}
    </>
  );
}

function AllFigures({ story: { report } }: Props) {
  return <Explained figures={useMemo(() => [...report.mainFigures, ...report.moreFigures], [report])} />;
}

function Explained({ figures }: { figures: readonly ExplainedFigure[] }) {
  return (
    <dl class="explained">
      {figures.map(({ label, value, meaning }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          <dd class="aside">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

function Moments({
  model,
  moments,
  title,
}: {
  model: ReviewModel;
  moments: readonly KeyMoment[];
  title?: string;
}) {
  const made = model.showsPar ? -1 : model.playback.made;
  const current = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    // Only the list scrolls. On a phone, scrollIntoView would take the board out of sight.
    const item = current.current;
    const list = item?.parentElement;
    if (!item || !list) return;
    const isInSight =
      item.offsetTop >= list.scrollTop &&
      item.offsetTop + item.offsetHeight <= list.scrollTop + list.clientHeight;
    if (!isInSight) list.scrollTo(0, item.offsetTop - 2 * item.offsetHeight);
  }, [made]);
  if (moments.length === 0) return null;

  const passed = moments.findLastIndex(({ index }) => index <= made);
  const first = clamp(passed - MAX_LISTED / 2, 0, moments.length - MAX_LISTED);
  return (
    <div>
      {title && <h3>{title}</h3>}
      <ul class="moves">
        {moments.slice(first, first + MAX_LISTED).map(({ index, kind, title: name, details, text }) => (
          <li key={index} ref={index === made ? current : undefined}>
            <button
              type="button"
              class={kind}
              aria-description={text}
              aria-current={index === made}
              onClick={() => onBoard(() => model.seek(index))}
            >
              <b>{name}</b>
              {details.map((detail) => (
                <span key={detail}> {detail}</span>
              ))}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
