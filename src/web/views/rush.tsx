import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { CommandName } from "../../app/commands.js";
import { type RushModel, rushOf } from "../../app/rush/model.js";
import { toCell } from "../../board/size.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { RUSH_BOARD } from "../../training/rush/rules.js";
import { sentences } from "../../wording/caption.js";
import type { PageApp, PageProps } from "../app.js";
import { Board, type BoardKey } from "../board/board.js";
import "../styles/rush.css";
import { CommandButton } from "./controls.js";
import { useListener } from "./hooks.js";
import { Icon, type IconName } from "./icons.js";
import { BestScores, RushOutcome, SecondLookView } from "./rush-result.js";

const TICK_MS = 100;
/** How long the last answer is marked over the next board. The style sheet fades it out within this time. */
const FEEDBACK_MS = 900;
/** With this many right in a row, the board glows as brightly as it can. */
const HOTTEST = 20;
const ICONS: Partial<Record<CommandName, IconName>> = { "last-rush": "lens", "end-rush": "close" };

export function RushPage({ app, visit }: PageProps<"rush">) {
  const model = rushOf(app, visit);
  const { phase, result, look } = model;
  const isTicking = phase === "running" || model.isSettling;
  useEffect(() => {
    const timer = isTicking ? setInterval(() => app.onChange(), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isTicking]);
  // The shell leaves the page at Escape. It must first put away a second look, or a cell that is being typed.
  const dismiss = (event: KeyboardEvent) => {
    const hasSomethingOpen = model.look !== undefined || model.control.typed.isActive;
    if (event.key !== "Escape" || !hasSomethingOpen || app.dialog) return;
    event.stopPropagation();
    model.key("escape", "back", 0);
  };
  useListener("keydown", dismiss, { capture: true });
  // A second look has an entry in the browser's history, as a dialog has, so that Back leads to the result.
  useLayoutEffect(() => {
    if (look) app.addressBar.enterDialog();
    else if (!app.dialog) app.addressBar.leaveDialog();
  }, [look !== undefined]);
  useListener("popstate", () => {
    if (app.navigation.current === visit && !app.addressBar.isInDialog) model.act("close-stumble");
  });
  if (phase === "loading") return null;
  if (!result) return <Run app={app} model={model} />;
  return look ? (
    <SecondLookView app={app} model={model} look={look} result={result} />
  ) : (
    <RushOutcome app={app} model={model} result={result} />
  );
}

function Run({ app, model }: { app: PageApp; model: RushModel }) {
  const words = CATALOGUES[app.language].rush;
  const { attempt, gauges, phase } = model;
  const { score, clock, timeShare, isHurried, inARow, isOnARoll, steps, stepsLabel, grade } = gauges;
  const feedback = model.feedback && model.feedback.ageMs < FEEDBACK_MS ? model.feedback : undefined;
  const tone = feedback && (feedback.isRight ? "good" : "bad");
  const [row, column] = feedback ? toCell(RUSH_BOARD, feedback.cell) : [];
  const beside = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollTo(0, 0), [attempt]);
  useLayoutEffect(() => {
    // The rules go at the first answer. If the page then grew shorter, it could scroll the board from under the finger.
    const element = beside.current;
    if (element && phase === "ready") element.style.minHeight = `${element.offsetHeight}px`;
  });
  const onKey = ({ name, action, pageRows }: BoardKey) => model.key(name, action, pageRows);
  return (
    <div class="rush-run">
      <div
        class="card field"
        data-hurried={isHurried || undefined}
        style={{ "--heat": Math.min(inARow / HOTTEST, 1) }}
      >
        <div class="gauges">
          <p class="score">
            <span class="aside">{words.score}</span> <b key={score}>{score}</b>
          </p>
          <div class="in-a-row">
            <p class="steps" aria-hidden="true">
              {steps.map((isLit, step) => (
                <i key={step} data-lit={isLit || undefined} />
              ))}
            </p>
            <p class={isOnARoll ? "aside is-hot" : "aside"}>
              {isOnARoll && <Icon name="flame" />}
              {stepsLabel}
            </p>
          </div>
          <p class="time" role="timer">
            <span class="aside">{words.timeLeft}</span> <b>{clock}</b>
            {feedback?.change && (
              <span key={feedback.number} class={`change ${tone}`} aria-hidden="true">
                {feedback.change}
              </span>
            )}
          </p>
        </div>
        <div class="time-bar" aria-hidden="true" style={{ "--share": timeShare }} />
        <Board app={app} picture={{ board: attempt.board }} control={model.control} onKey={onKey}>
          {feedback && (
            <span
              key={feedback.number}
              class={`answer-mark ${tone}`}
              style={{ "--row": row, "--column": column }}
              aria-hidden="true"
            >
              <Icon name={feedback.isRight ? "tick" : "close"} />
            </span>
          )}
        </Board>
        <div class="under-board aside">
          <p class="mines">
            <Icon name="flag" />
            {app.say.play.minesLeft}: <strong>{attempt.board.minesLeft}</strong>
          </p>
          <p>{words.level(grade)}</p>
        </div>
      </div>
      <div class="beside" ref={beside}>
        <p
          class="prompt"
          aria-live="polite"
          data-counting={attempt.exercise?.topic === "mine-count" || undefined}
        >
          {model.prompt}
        </p>
        <p class="unseen" role="status">
          {model.feedback && `${model.feedback.text} ${words.board(attempt.index + 1)}`}
        </p>
        {phase === "ready" && (
          <p class="rules">
            <b>{model.title}</b>
            <br />
            {sentences(...model.rules)}
          </p>
        )}
        {model.problems.map((problem) => (
          <p class="problem" role="alert" key={problem}>
            {problem}
          </p>
        ))}
        {phase === "ready" && <BestScores app={app} model={model} />}
        {model.commands.map((command) => (
          <CommandButton
            key={command.action}
            app={app}
            command={command}
            icon={ICONS[command.action]}
            act={(action) => model.act(action)}
          />
        ))}
      </div>
    </div>
  );
}
