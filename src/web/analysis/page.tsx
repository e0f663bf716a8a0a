import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { analysisOf } from "../../app/analysis/kept-analysis.js";
import type { AnalysisModel } from "../../app/analysis/model.js";
import { commandFor } from "../../app/commands.js";
import type { PictureReading } from "../../picture/reading.js";
import type { PageApp } from "../app.js";
import { Board } from "../board/board.js";
import { openFiles } from "../incoming.js";
import "../styles/analysis.css";
import { CommentaryView } from "../views/commentary.js";
import { Button, CommandButton, Dialog, FileButton } from "../views/controls.js";
import { useListener, useLoaded } from "../views/hooks.js";
import { pictureOf } from "./analysed-picture.js";
import { BoardFields, Palette, TotalFields } from "./editing.js";
import { openPosition, openText } from "./open.js";

export function AnalysisPage({ app }: { app: PageApp }) {
  const board = analysisOf(app);
  const { model } = board;
  const picture = pictureOf(app);
  useLayoutEffect(() => {
    const { failure } = board;
    board.failure = undefined;
    if (failure !== undefined) app.tell(app.describeFailure(failure));
  });
  useLayoutEffect(() => {
    if (picture.wasLost && !picture.file) app.tell(model.say.pictureNotKept);
    picture.wasLost = false;
  }, []);
  return (
    <>
      {picture.file && <PictureCheck key={picture.file} app={app} file={picture.file} />}
      {app.dialog?.name !== "picture" && <Study app={app} model={model} />}
    </>
  );
}

/** It stays on the page, hidden, so that the player can come back to their corrections. */
function PictureCheck({ app, file }: { app: PageApp; file: Blob }) {
  const picture = pictureOf(app);
  const { value: loaded, error } = useLoaded(() => import("../picture/picture-reader.js"), []);
  const leave = () => {
    if (!picture.wasUsed) picture.forget();
    app.closeDialog();
  };
  const use = (reading: PictureReading) =>
    app.attempt(async () => {
      picture.use(reading);
      leave();
    });
  const isShown = app.dialog?.name === "picture";
  const check = useRef<HTMLDivElement>(null);
  // The button that shows it again is gone by then, and would take the keys with it.
  useLayoutEffect(() => {
    if (isShown) check.current?.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
  }, [isShown]);
  return (
    <div class="picture-check" ref={check} hidden={!isShown}>
      {loaded && (
        <loaded.PictureReader
          file={file}
          language={app.language}
          before={picture.progress}
          onProgress={(progress) => picture.noteProgress(progress)}
          onDone={use}
          onCancel={leave}
        />
      )}
      {error !== undefined && <p class="empty">{app.say.web.notLoaded}</p>}
    </div>
  );
}

function Study({ app, model }: { app: PageApp; model: AnalysisModel }) {
  const { say, editor } = model;
  const act: AnalysisModel["act"] = (action) => model.act(action);
  const commands = [
    commandFor(app.say, "hint"),
    commandFor(app.say, "odds", { isOn: model.showsOdds }),
    commandFor(app.say, "copy-position", { label: say.copy }),
  ];
  useUndoKeys(model);
  useEscape(app, model);
  const field = useRef<HTMLDivElement>(null);
  const { picture } = model;
  const { focus } = picture;
  // On a phone the page may have been scrolled past the cell that the answer points at.
  useLayoutEffect(() => {
    if (focus)
      field.current?.querySelectorAll("[role=gridcell]")[focus.cell]?.scrollIntoView({ block: "nearest" });
  }, [focus?.cell, focus?.asked]);
  return (
    <>
      <Sources app={app} model={model} />
      {app.dialog?.name === "text" && <TextDialog app={app} model={model} />}
      <div class="study">
        <div
          class="card field"
          ref={field}
          data-cut-off={editor.marked.cutOff?.join(" ")}
          data-tool={model.tool}
        >
          <Board
            app={app}
            picture={picture}
            commentary={model.commentary}
            control={model.control}
            onKey={({ name, action, pageRows }) => model.key(name, action, pageRows)}
          />
        </div>
        <Palette app={app} model={model} />
      </div>
      <div class="findings">
        <section class="card answer" aria-label={say.answer}>
          <CommentaryView say={app.say} commentary={model.commentary} act={act} />
          {!model.isBlank && (
            <div class="actions">
              {commands.map((command) => (
                <CommandButton key={command.action} app={app} command={command} act={act} />
              ))}
            </div>
          )}
          <TotalFields model={model} />
        </section>
        <BoardFields model={model} />
      </div>
    </>
  );
}

/** Esc first puts a hint away or stops the solver. It is caught early, since the shell would take it to leave the page. */
function useEscape(app: PageApp, model: AnalysisModel): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape" && !app.dialog && model.act("back")) event.preventDefault();
  };
  useListener("keydown", onKey, { capture: true });
}

function useUndoKeys(model: AnalysisModel): void {
  useListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, input:not([type=radio])");
    const key = event.key?.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    model.edit((editor) => (key === "y" || event.shiftKey ? editor.redo() : editor.undo()));
  });
}

function Sources({ app, model }: { app: PageApp; model: AnalysisModel }) {
  const { say, ownGame } = model;
  const picture = pictureOf(app);
  const recheck = () => app.openDialog({ name: "picture" });
  const clear = () => {
    picture.forget();
    model.clear();
  };
  return (
    <div class="actions sources">
      <FileButton
        isPrimary={model.isBlank}
        label={say.openPicture}
        onFiles={(files) => app.attempt(() => openFiles(app, files))}
      />
      <Button icon="text" label={say.pasteText} onClick={() => app.openDialog({ name: "text" })} />
      {picture.file && <Button icon="lens" label={say.checkPicture} onClick={recheck} />}
      {ownGame && <Button icon="board" label={say.ownGame} onClick={() => openPosition(app, ownGame)} />}
      {!model.isBlank && <Button icon="close" label={say.clear} onClick={clear} />}
    </div>
  );
}

function TextDialog({ app, model: { say } }: { app: PageApp; model: AnalysisModel }) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      openText(app, text);
    } catch (error) {
      setProblem(app.describeFailure(error));
    }
  };
  return (
    <Dialog say={app.say} title={say.pasteText} onClose={() => app.closeDialog()}>
      <form class="position-form" onSubmit={submit}>
        <label>
          <span class="aside">{say.textHelp}</span>
          <textarea
            autofocus
            rows={9}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={"# # # #\n1 2 F 1\n_ 1 1 1"}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit" class="button primary">
          {say.readText}
        </button>
      </form>
    </Dialog>
  );
}
