import { useLayoutEffect, useRef } from "preact/hooks";
import { LessonModel } from "../../app/learn/lesson.js";
import type { Device, PracticeModel } from "../../app/learn/practice.js";
import { practiceOf } from "../../app/learn/practice-model.js";
import type { PageApp, PageProps } from "../app.js";
import { Board, type BoardKey } from "../board/board.js";
import { MarksKey } from "../board/marks-key.js";
import { isTouchScreen } from "../device.js";
import { IS_EMBEDDED } from "../embed/is-embedded.js";
import { practiceOffers } from "../friends/offers.js";
import { keyLabel } from "../keys.js";
import { Failure } from "./failure.js";
import "../styles/learn.css";
import { CommentaryView, nextButton } from "./commentary.js";
import { Button, CommandButton } from "./controls.js";
import { useListener, useLoaded } from "./hooks.js";
import { Icon } from "./icons.js";

/** A lesson, a drill or a puzzle. */
export function PracticePage({ app, visit }: PageProps<"lesson" | "drill" | "puzzle">) {
  const { value: model, error } = useLoaded(async () => {
    // A game that has just been lost may still be on its way to the history.
    await app.outbox.send();
    const model = practiceOf(app, visit, () => app.showInstead({ name: "learn" }));
    model.device = isTouchScreen() ? "touch" : "mouse";
    model.keyLabel = (key) => keyLabel(app.say, key);
    return model;
  }, []);
  useLayoutEffect(() => app.addressBar.follow(), [model]);
  if (error !== undefined) return <Failure app={app} error={error} />;
  return model ? <Practice app={app} model={model} /> : null;
}

function Practice({ app, model }: { app: PageApp; model: PracticeModel }) {
  const { say } = app;
  const { current, title, commentary } = model;
  const { remark } = commentary;
  // The toolbar's button leads through a reason, so the words need none of their own.
  const wordsAlone = { ...commentary, remark: remark && { ...remark, next: undefined } };
  const commands = model.commands.map((command) =>
    command.action === "hint" && remark?.next
      ? { ...command, label: nextButton(say, remark).label }
      : command,
  );
  const drawing = remark?.caption.drawing;
  const hasLabels = drawing !== undefined && drawing.groups.length + drawing.reduced.size > 0;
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
    else app.leave({ name: "learn" });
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
  const offers = model instanceof LessonModel || IS_EMBEDDED ? [] : practiceOffers(app, model);
  const isPlaying = current?.task.takesMoves;
  const ending = commentary.verdict?.tone === "good" ? "won" : "over";
  const phase = isPlaying ? "playing" : ending;
  return (
    <>
      {current && (
        <div
          class="card field game practice-field"
          data-phase={phase}
          data-flag-mode={current.control.isFlagMode || undefined}
        >
          <div class="hud">
            <p class="counter mines-left" style={{ visibility: model.showsMinesLeft ? undefined : "hidden" }}>
              <Icon name="flag" />
              <small>{say.play.minesLeft} </small>
              <b>{current.task.board.minesLeft}</b>
            </p>
            <h2>{title[0]}</h2>
            <p class="aside">{title[1]}</p>
          </div>
          <Board
            app={app}
            picture={current.task.picture}
            commentary={commentary}
            control={current.control}
            onKey={onKey}
          />
        </div>
      )}
      <CommentaryView say={say} commentary={wordsAlone} act={(action) => model.act(action)}>
        {hasLabels && <MarksKey app={app} />}
      </CommentaryView>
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
        {offers.length > 0 && (
          <Button
            icon="share"
            label={say.play.actions.code}
            onClick={() => app.openDialog({ name: "links", offers })}
          />
        )}
      </div>
    </>
  );
}
