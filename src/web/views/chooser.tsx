import type { TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type BoardSpec, LEVEL_NAMES, LEVELS, type Level, levelOf } from "../../board/levels.js";
import { MODES, type Mode } from "../../board/modes.js";
import { utcDate } from "../../generator/daily-start.js";
import type { App } from "../app.js";
import { openCode, openFiles } from "../incoming.js";
import { dealRefusal } from "../limits.js";
import { Button, Dialog, FileButton, Segments } from "./controls.js";
import { useLoaded } from "./hooks.js";

const CUSTOM_FIELDS = ["width", "height", "mines"] as const;

type Submit = TargetedSubmitEvent<HTMLFormElement>;

/** Every way to a new board. */
export function Chooser({ app, onClose }: { app: App; onClose(): void }) {
  const { say, settings, table } = app;
  const { play, words, web } = say;
  const [problem, setProblem] = useState<{ at: "custom" | "open"; text: string }>();
  const waiting = useLoaded(() => app.saves.waiting(), []).value ?? [];
  const date = utcDate(Date.now());

  const chooseMode = (mode: Mode) => {
    app.change({ mode });
    const { phase, setup } = table.session;
    if (phase === "ready" && !setup.isGiven && !setup.daily) app.newGame();
  };
  const deal = (spec: BoardSpec) => {
    const text = dealRefusal(say, spec, settings.mode);
    if (text) return setProblem({ at: "custom", text });
    app.change({ spec });
    app.newGame();
    onClose();
  };
  const dealDaily = (level: Level) => {
    app.newGame({ kind: "daily", level, date });
    onClose();
  };
  const open = (work: Promise<void>) =>
    work.then(onClose, (error: unknown) => setProblem({ at: "open", text: app.causeOf(error) }));
  const onCustom = (event: Submit) => {
    const [width, height, mines] = CUSTOM_FIELDS.map((name) => Number(submitted(event, name)));
    deal({ width, height, mines });
  };
  const problemAt = (at: string) => problem?.at === at && <Problem problem={problem} />;

  return (
    <Dialog say={say} title={web.actions.choose} onClose={onClose}>
      {table.session.phase === "paused" && <p>{play.willAbandon}</p>}
      {waiting.length > 0 && (
        <Button icon="play" label={web.chooser.saved} onClick={() => open(table.continueWaiting())} />
      )}
      <div>
        <Segments
          label={play.mode}
          options={MODES}
          chosen={settings.mode}
          nameOf={(mode) => words.modes[mode]}
          onChoose={chooseMode}
        />
        <p class="aside meaning">{play.modeMeanings[settings.mode]}</p>
      </div>
      <div class="levels">
        {LEVEL_NAMES.map((level) => (
          <button
            key={level}
            type="button"
            aria-current={level === levelOf(settings.spec)}
            autofocus={level === levelOf(settings.spec)}
            onClick={() => deal(LEVELS[level])}
          >
            <i style={{ "--across": LEVELS[level].width, "--down": LEVELS[level].height }} />
            <b>{words.levels[level]}</b> <small>{words.board(LEVELS[level])}</small>
          </button>
        ))}
      </div>
      <fieldset>
        <legend>
          {play.menu.daily} <time>{date}</time>
        </legend>
        <div class="fields even">
          {LEVEL_NAMES.map((level) => (
            <button key={level} type="button" class="button" onClick={() => dealDaily(level)}>
              {words.levels[level]}
            </button>
          ))}
        </div>
        <p class="aside">{play.dailyMeaning}</p>
      </fieldset>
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
                  defaultValue={settings.spec[name]}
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
      <form class="fields" onSubmit={(event) => open(openCode(app, submitted(event, "code")))}>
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
    </Dialog>
  );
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
