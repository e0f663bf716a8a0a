import { useLayoutEffect, useRef } from "preact/hooks";
import { DrillModel, type RoundScore } from "../../app/learn/drill.js";
import { LessonModel } from "../../app/learn/lesson.js";
import type { Device, PracticeModel } from "../../app/learn/practice.js";
import { type PracticeScreen, practiceModel } from "../../app/learn/practice-model.js";
import type { Language } from "../../i18n/languages.js";
import { TOPICS } from "../../training/exercise.js";
import type { PageApp } from "../app.js";
import { Board, type BoardKey } from "../board/board.js";
import { isTouchScreen } from "../device.js";
import { keyLabel } from "../keys.js";
import { makeRoute, type Route } from "../route.js";
import "../styles/learn.css";
import { CommentaryView } from "./commentary.js";
import { Button, CommandButton } from "./controls.js";
import { useListener, useLoaded } from "./hooks.js";
import { Icon } from "./icons.js";

/** Back from a pattern's page finds the lesson or the round as it was left. */
let latest: { readonly model: PracticeModel; readonly language: Language; address: string } | undefined;

/** A lesson or a drill. */
export function PracticePage({ app }: { app: PageApp }) {
  const { route } = app;
  // The course keeps the address on its lesson, for a reload. That is no request for a new model.
  const written = useRef("");
  const asked = useRef(route);
  if (makeRoute(route) !== written.current) asked.current = route;
  const { value: model } = useLoaded(async () => {
    const address = makeRoute(route);
    if (app.previousPage === "pattern" && latest?.address === address && latest.language === app.language)
      return latest.model;
    // A game that has just been lost may still be on its way to the history.
    await app.outbox.send();
    const leave = () => app.go({ page: "learn" }, "replace");
    const fresh = practiceModel(app, screenOf(route), leave, keptScore());
    fresh.device = isTouchScreen() ? "touch" : "mouse";
    fresh.keyLabel = (key) => keyLabel(app.say, key);
    latest = { model: fresh, language: app.language, address };
    return fresh;
  }, [asked.current]);

  const id = model instanceof LessonModel ? model.lesson?.id : undefined;
  useLayoutEffect(() => {
    if (!id) return;
    written.current = makeRoute({ page: "lesson", argument: id });
    if (latest) latest.address = written.current;
    app.go({ page: "lesson", argument: id }, "replace");
  }, [id, model]);

  const score = model instanceof DrillModel ? model.score : undefined;
  useLayoutEffect(() => {
    if (score) history.replaceState({ score }, "");
  }, [score?.answered]);
  return model ? <Practice app={app} model={model} /> : null;
}

/** A round's score is kept with its entry in the browser's history, so a reload or Back goes on with the round. */
function keptScore(): RoundScore | undefined {
  const state: { score?: RoundScore } | null = history.state;
  return state?.score;
}

function screenOf({ page, argument = "" }: Route): PracticeScreen {
  if (page === "lesson") return { name: "lesson", id: argument };
  const parts = argument.split(",");
  const [, game, move] = /([\w-]{1,64}):(\d{1,9})$/.exec(argument) ?? [];
  return {
    name: "drill",
    topic: TOPICS.find((topic) => parts.includes(topic)),
    mistakes: parts.includes("mistakes"),
    moment: game ? { game, move: Number(move) } : undefined,
  };
}

function Practice({ app, model }: { app: PageApp; model: PracticeModel }) {
  const { say } = app;
  const { current, title, commentary, commands } = model;
  const use = (device: Device) => {
    if (model.device === device) return;
    model.device = device;
    app.onChange();
  };
  // Not before the press ends: other words could move the board from under it.
  useListener("pointerup", ({ pointerType }) => use(pointerType === "mouse" ? "mouse" : "touch"));
  useListener("keydown", ({ key }) => key.startsWith("Arrow") && use("keys"));

  const onKey = ({ name, action, pageRows }: BoardKey) => {
    if (model.key(name, action, pageRows)) return true;
    if (action !== "back") return false;
    if (model instanceof LessonModel) app.show({ name: "learn" });
    else app.leave("learn");
    return true;
  };
  const toggleFlagMode = () => {
    if (current) current.control.isFlagMode = !current.control.isFlagMode;
    app.onChange();
  };
  // Each click brings other buttons, so the second half of a double click would skip a lesson or give up an exercise.
  const lastClicked = useRef<Element | null>(null);
  const dropSecondClick = (event: MouseEvent) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const isStepping = button === lastClicked.current && button?.querySelector(".bulb-icon");
    if (event.detail > 1 && !isStepping) event.stopPropagation();
    else lastClicked.current = button;
  };
  const isPlaying = current?.task.takesMoves;
  const phase = isPlaying ? "playing" : commentary.verdict?.tone === "good" ? "won" : "over";
  return (
    <>
      {current && (
        <div
          class="card field practice-field"
          data-phase={phase}
          data-flag-mode={current.control.isFlagMode || undefined}
        >
          <div class="hud">
            <p class="counter mines-left">
              <Icon name="flag" />
              <span class="unseen">{say.play.minesLeft} </span>
              <b>{current.task.board.minesLeft}</b>
            </p>
            <h2>{title[0]}</h2>
            <p class="aside">{title[1]}</p>
          </div>
          <Board app={app} picture={current.task.picture} control={current.control} onKey={onKey} />
        </div>
      )}
      <CommentaryView say={say} commentary={commentary} act={(action) => model.act(action)} />
      <div class="toolbar" onClickCapture={dropSecondClick}>
        {commands.map((command) => (
          <CommandButton
            key={command.action}
            app={app}
            command={command}
            act={(action) => model.act(action)}
          />
        ))}
        {isPlaying && !current.task.isBeforeFlags && (
          <Button
            icon="flag"
            label={say.web.flagMode}
            isOn={current.control.isFlagMode}
            onClick={toggleFlagMode}
          />
        )}
      </div>
    </>
  );
}
