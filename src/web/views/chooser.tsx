import type { TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openLinks } from "../../app/friends/incoming.js";
import { BoardChooser, CUSTOM_FIELDS } from "../../app/play/board-chooser.js";
import type { ScreenRoom } from "../../app/play/filling-board.js";
import { LEVELS } from "../../board/levels.js";
import { MODE_RULES } from "../../board/modes.js";
import type { PageApp } from "../app.js";
import { isTouchScreen } from "../device.js";
import { openCode, openFiles } from "../incoming.js";
import "../styles/forms.css";
import "../styles/chooser.css";
import { Button, Dialog, FileButton, Fold, OptionList } from "./controls.js";
import { useLoaded } from "./hooks.js";
import { Icon } from "./icons.js";

type Submit = TargetedSubmitEvent<HTMLFormElement>;

/** Today's board and the levels, with every other way to a new board folded away under them. */
export function Chooser({ app }: { app: PageApp }) {
  const { say, preferences } = app;
  const { play, words, web } = say;
  const chooser = new BoardChooser(app);
  const { mode, grade, levels } = chooser;
  const [problem, setProblem] = useState<{ at: "custom" | "filling" | "open"; text: string }>();
  const saved = useLoaded(() => chooser.saved(), []).value ?? [];

  const open = (work: Promise<void>) =>
    work.then(
      () => app.closeDialog(),
      (error: unknown) => setProblem({ at: "open", text: app.describeFailure(error) }),
    );
  const openCodeOrLink = async (text: string) => {
    if (!(await openLinks(app, text))) await openCode(app, text);
  };
  const showRefusal = (at: "custom" | "filling", text: string | undefined) => {
    if (text) setProblem({ at, text });
  };
  const onCustom = (event: Submit) => {
    const [width, height, mines] = CUSTOM_FIELDS.map((name) => Number(submitted(event, name)));
    showRefusal("custom", chooser.playCustom({ width, height, mines }));
  };
  const problemAt = (at: string) => problem?.at === at && <Problem problem={problem} />;
  const daily = levels.find(({ isUsual }) => isUsual) ?? levels[0];
  const room = isTouchScreen() ? roomForCells() : undefined;
  const isGraded = MODE_RULES[preferences.mode].isNoGuess;

  return (
    <Dialog say={say} title={play.actions.choose} onClose={() => app.closeDialog()}>
      {chooser.warning && <p>{chooser.warning}</p>}
      <button type="button" class="daily-board" onClick={() => chooser.playDaily(daily.level)}>
        <Icon name="calendar" />
        <span>
          <b>{play.menu.daily}</b> <span class="aside">{daily.label}</span>
        </span>
        <Icon name="right" />
      </button>
      <div class="levels">
        {levels.map(({ level, label, detail, isUsual }) => (
          <button
            key={level}
            type="button"
            aria-current={isUsual}
            autofocus={isUsual}
            onClick={() => chooser.playLevel(level)}
          >
            <i style={{ "--across": LEVELS[level].width, "--down": LEVELS[level].height }} />
            <b>{label}</b> <small>{detail}</small>
          </button>
        ))}
      </div>
      {room && (
        <fieldset>
          <legend>{web.chooser.fillScreen}</legend>
          <div class="levels filling">
            {chooser.fillingBoards(room).map(({ density, spec, isUsual }) => (
              <button
                key={density}
                type="button"
                aria-current={isUsual}
                onClick={() => showRefusal("filling", chooser.playFilling(spec))}
              >
                <b>{web.chooser.densities[density]}</b> <small>{words.board(spec)}</small>
              </button>
            ))}
          </div>
          {problemAt("filling")}
        </fieldset>
      )}
      {saved.length > 0 && (
        <fieldset class="saved">
          <legend>{web.chooser.saved}</legend>
          {saved.map(({ label, detail, choose }, at) => (
            <Button key={at} icon="play" label={`${label} · ${detail}`} onClick={() => open(choose())} />
          ))}
        </fieldset>
      )}
      <Fold
        title={play.more}
        note={`${mode.label}: ${mode.options[mode.chosen].label}`}
        startsOpen={chooser.usualLevel === "custom"}
      >
        <OptionList options={mode} />
        <label class="grade">
          {grade.label}
          <select
            disabled={!isGraded}
            onChange={({ currentTarget }) => grade.options[currentTarget.selectedIndex].choose()}
          >
            {grade.options.map(({ label }, at) => (
              <option key={label} selected={at === grade.chosen}>
                {at > 0 ? `${at}. ${label}` : label}
              </option>
            ))}
          </select>
          {grade.chosen > 0 && <span class="aside">{grade.options[grade.chosen].meaning}</span>}
        </label>
        <form onSubmit={onCustom}>
          <fieldset>
            <legend>{words.levels.custom}</legend>
            <div class="fields even">
              {CUSTOM_FIELDS.map((name) => (
                <label key={name}>
                  {play.custom[name]}
                  <input
                    name={name}
                    type="number"
                    required
                    min={name === "mines" ? 0 : 1}
                    defaultValue={preferences.custom[name]}
                  />
                </label>
              ))}
              <button type="submit" class="button">
                {play.menu.play}
              </button>
            </div>
            {problemAt("custom")}
          </fieldset>
        </form>
        <form class="fields" onSubmit={(event) => open(openCodeOrLink(submitted(event, "code")))}>
          <label>
            {web.chooser.codeOrLink}
            <input name="code" required autocomplete="off" spellcheck={false} />
          </label>
          <button type="submit" class="button">
            {web.chooser.open}
          </button>
        </form>
        <FileButton label={web.chooser.file} onFiles={(files) => open(openFiles(app, files))} />
        {problemAt("open")}
      </Fold>
    </Dialog>
  );
}

/** Undefined if there is no board on the page to measure by. */
function roomForCells(): ScreenRoom | undefined {
  const viewport = document.querySelector(".viewport");
  if (!viewport) return undefined;
  const { maxWidth, maxHeight } = getComputedStyle(viewport);
  return { across: Number.parseFloat(maxWidth), down: Number.parseFloat(maxHeight) };
}

/** It is scrolled to, as a phone shows only part of the dialog. */
function Problem({ problem }: { problem: { text: string } }) {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  return (
    <p class="problem" role="alert" ref={element}>
      {problem.text}
    </p>
  );
}

function submitted(event: Submit, name: string): string {
  event.preventDefault();
  return String(new FormData(event.currentTarget).get(name));
}
