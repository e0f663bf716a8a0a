import { useLayoutEffect } from "preact/hooks";
import { ReviewModel } from "../../app/review.js";
import { SaperError } from "../../base/error.js";
import type { PlayedGame } from "../../history/record.js";
import type { PageApp } from "../app.js";
import { Board, type BoardKey } from "../board/board.js";
import { CommentaryView } from "./commentary.js";
import { CommandButton } from "./controls.js";
import { useLoaded } from "./hooks.js";
import { Report } from "./report.js";
import { Timeline } from "./timeline.js";

export function ReviewPage({ app }: { app: PageApp }) {
  const { value: model, error } = useLoaded(async (signal) => {
    const fresh = new ReviewModel(app, await findGame(app, app.route.argument ?? ""));
    signal.addEventListener("abort", () => fresh.close());
    void fresh.load();
    return fresh;
  }, []);
  if (model?.playback) return <Reviewed app={app} model={model} />;

  const { waiting, notice } = model?.commentary ?? {};
  const failure = error ? app.causeOf(error) : notice;
  if (failure)
    return (
      <p class="empty" role="alert">
        {failure}
      </p>
    );
  return (
    <p class="empty late" role="status">
      {app.say.review.reviewing} <progress value={waiting?.fraction ?? 0} aria-hidden="true" />
    </p>
  );
}

async function findGame(app: PageApp, id: string): Promise<PlayedGame> {
  const record = app.reviewed?.summary.id === id ? app.reviewed : await app.store.load(id);
  if (!record?.replay) throw new SaperError("bad-input", app.say.web.replay.missing);
  const refusal = app.sizeRefusal(record.summary);
  if (refusal) throw new SaperError("over-limit", refusal);
  return { ...record, replay: record.replay };
}

function Reviewed({ app, model }: { app: PageApp; model: ReviewModel }) {
  const { say } = app;
  const { playback, control } = model;
  useLayoutEffect(() => {
    const frame = playback?.isPlaying ? requestAnimationFrame(() => model.wind()) : 0;
    return () => cancelAnimationFrame(frame);
  });
  if (!playback) return null;

  const onKey = ({ action, pageRows, isOnBoard }: BoardKey) => {
    if (!action) return false;
    // With the focus on the board, the arrows read it cell by cell.
    const isForBoard = isOnBoard && action !== "next" && action !== "previous";
    return (isForBoard && control.navigate(action, pageRows)) || model.act(action);
  };
  return (
    <>
      <div class="tape">
        <div class="card field">
          <Board app={app} picture={model.picture} control={control} onKey={onKey} />
        </div>
        <Timeline say={say} playback={playback} steer={(change) => model.wind(change)} />
        <div class="actions">
          {model.commands.map((command) => (
            <CommandButton
              key={command.action}
              app={app}
              command={command}
              act={(action) => model.act(action)}
            />
          ))}
        </div>
        <CommentaryView
          say={say}
          commentary={model.commentary}
          isHushed={playback.isPlaying}
          act={(action) => model.act(action)}
        />
      </div>
      <Report
        say={say}
        game={model.game}
        playback={playback}
        onSeek={(index) => model.wind(() => playback.seekMove(index))}
      />
    </>
  );
}
