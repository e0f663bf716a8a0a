import { useLayoutEffect, useRef } from "preact/hooks";
import type { CommandName } from "../../app/commands.js";
import { reviewOf } from "../../app/review/kept-review.js";
import type { ReviewModel } from "../../app/review/model.js";
import type { ReviewStory } from "../../app/review/story.js";
import { SaperError } from "../../base/error.js";
import type { PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { PageApp, PageProps } from "../app.js";
import { Board, type BoardKey } from "../board/board.js";
import { findOpened, keepOpened } from "../storage/opened-games.js";
import "../styles/review.css";
import { CommentaryView } from "./commentary.js";
import { Button, CommandButton, PositionLinks } from "./controls.js";
import { useListener } from "./hooks.js";
import { usePointer } from "./pointer.js";
import { Report } from "./report.js";
import { Timeline } from "./timeline.js";

export function ReviewPage({ app, visit }: PageProps<"review">) {
  const { model, failure: error } = reviewOf(app, visit, (id) => findGame(app, id));
  useLayoutEffect(() => {
    const { game } = visit.screen;
    if (typeof game !== "string" && game.summary.importedFrom) keepOpened(game);
  }, []);
  if (model?.story) return <Reviewed app={app} model={model} story={model.story} />;

  const { waiting, notice } = model?.commentary ?? {};
  const failure = error ? app.describeFailure(error) : notice;
  const tryAgain = model?.tryAgainCommand;
  if (failure)
    return (
      <div class="empty">
        <p role="alert">{failure}</p>
        {tryAgain && <CommandButton app={app} command={tryAgain} act={(action) => model.act(action)} />}
      </div>
    );
  return (
    <p class="empty late" role="status">
      {app.say.review.reviewing} <progress value={waiting?.fraction ?? 0} aria-hidden="true" />
    </p>
  );
}

async function findGame(app: PageApp, id: string): Promise<PlayedGame> {
  const record = findOpened(id) ?? (await app.store.load(id));
  if (!record?.replay) throw new SaperError("bad-input", CATALOGUES[app.language].pages.replay.missing);
  return { ...record, replay: record.replay };
}

function Reviewed({ app, model, story }: { app: PageApp; model: ReviewModel; story: ReviewStory }) {
  const { playback, control } = model;
  const field = useRef<HTMLDivElement>(null);
  useKeysAfterPointer();
  const { picture, commentary, friendsLink } = model;
  // The pointer would cover the numbers that an explanation speaks of.
  const hidesArrow = playback.isAtEnd || Boolean(commentary.remark?.caption.marks.size);
  usePointer(field, playback, { hidesArrow, showsPath: model.showsPath });
  useLayoutEffect(() => {
    const frame = playback.isPlaying ? requestAnimationFrame(() => model.catchUp()) : 0;
    return () => cancelAnimationFrame(frame);
  });

  const act = (action: CommandName) => model.act(action);
  const onKey = ({ name, action, pageRows, isOnBoard }: BoardKey) => {
    const choosesSection =
      /^(left|right|up|down)$/.test(name) && document.activeElement?.matches("[type=radio]");
    if (!action || choosesSection) return false;
    // With the focus on the board, the arrows read it cell by cell.
    const isForBoard = isOnBoard && action !== "next" && action !== "previous";
    return (isForBoard && control.navigate(action, pageRows)) || act(action);
  };
  return (
    <>
      <div class="tape">
        <div class="card field" ref={field}>
          <Board app={app} picture={picture} commentary={commentary} control={control} onKey={onKey} />
        </div>
        <Timeline say={app.say} model={model} />
        <div class="actions">
          {model.commands.map((command) => (
            <CommandButton
              key={command.isPrimary ? "primary" : command.action}
              app={app}
              command={command}
              act={act}
            />
          ))}
          {playback.replay.pointer && (
            <Button
              icon="scan"
              label={model.say.showPath}
              isOn={model.showsPath}
              onClick={() => model.togglePath()}
            />
          )}
        </div>
        <CommentaryView
          say={app.say}
          commentary={model.commentaryBesideReport}
          isHushed={playback.isPlaying}
          act={act}
        >
          <div class="aside onward" aria-live="off">
            {model.drill && (
              <button type="button" class="link" onClick={() => act("practise")}>
                {app.say.play.actions.practise}
              </button>
            )}
            <button type="button" class="link" onClick={friendsLink.follow}>
              {friendsLink.label}
            </button>
            <PositionLinks app={app} act={act} />
          </div>
        </CommentaryView>
      </div>
      <Report app={app} model={model} story={story} />
    </>
  );
}

/** A control that was clicked keeps the focus, and would take the keys that are meant for the replay. */
function useKeysAfterPointer(): void {
  const isFocusByPointer = useRef(false);
  useListener("pointerdown", () => {
    isFocusByPointer.current = true;
  });
  const passToPage = (event: KeyboardEvent) => {
    if (event.key === "Tab") isFocusByPointer.current = false;
    const page = event.target instanceof Element ? event.target.parentElement?.closest("main") : undefined;
    if (
      !isFocusByPointer.current ||
      !page ||
      event.key === "Shift" ||
      document.querySelector(":is(dialog[open], select:open)")
    )
      return;
    page.focus({ preventScroll: true });
    event.stopPropagation();
    if (!page.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  };
  useListener("keydown", passToPage, { capture: true });
}
