import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../../base/clamp.js";
import { SaperError } from "../../base/error.js";
import { marking, sentences } from "../../i18n/caption.js";
import { describeMove } from "../../i18n/describe-review.js";
import type { Review } from "../../review/review.js";
import { Coach } from "../../session/coach.js";
import { Playback } from "../../session/playback.js";
import type { PlayedGame } from "../../session/services.js";
import type { App } from "../app.js";
import { Board } from "../board/board.js";
import type { Surface } from "../board/surface.js";
import type { KeyAction } from "../keys.js";
import { sizeRefusal } from "../limits.js";
import { Button } from "./controls.js";
import { useKeys, useLoaded, useRedraw } from "./hooks.js";
import { RemarkLine, useLesson } from "./lesson.js";
import { Report } from "./report.js";
import { Timeline } from "./timeline.js";

export function ReviewPage({ app, id }: { app: App; id: string }) {
  const [progress, setProgress] = useState(0);
  const { value, error } = useLoaded(async (signal) => {
    const game = await findGame(app, id);
    const job = app.jobs.run("review", game.replay, setProgress);
    signal.addEventListener("abort", job.cancel);
    const review = await job.result;
    return review && { game, review };
  }, []);

  if (value) return <Reviewed app={app} {...value} />;
  if (error)
    return (
      <p class="empty" role="alert">
        {app.causeOf(error)}
      </p>
    );
  return (
    <p class="empty late" role="status">
      {app.say.review.reviewing} <progress value={progress} aria-hidden="true" />
    </p>
  );
}

async function findGame({ reviewed, store, say }: App, id: string): Promise<PlayedGame> {
  const record = reviewed?.summary.id === id ? reviewed : await store.load(id);
  if (!record?.replay) throw new SaperError("bad-input", say.web.replay.missing);
  const refusal = sizeRefusal(say, record.summary);
  if (refusal) throw new SaperError("over-limit", refusal);
  return { ...record, replay: record.replay };
}

function Reviewed({ app, game, review }: { app: App; game: PlayedGame; review: Review }) {
  const { say } = app;
  const { replay } = game;
  const [surface, setSurface] = useState<Surface>();
  const [showsOdds, setShowsOdds] = useState(false);
  const { playback, steer } = usePlayback(game, review);
  const { upcoming, isPlaying, made } = playback;
  const odds = useOdds(app, playback, showsOdds);
  const lesson = useLesson(say, replay, isPlaying ? undefined : upcoming);
  const played = upcoming && marking({ played: [upcoming.cell] });

  const tryAgain = () =>
    app.attempt(async () => {
      await app.table.retry(game, playback.retryPoint);
      app.go({ page: "play" });
    });
  const commands: Partial<Record<KeyAction, () => void>> = {
    left: () => playback.seekMove(made - 1),
    right: () => playback.seekMove(made + 1),
    leftEdge: () => playback.seekMove(0),
    rightEdge: () => playback.seekMove(replay.moves.length),
    previous: () => playback.seekStop(-1),
    next: () => playback.seekStop(1),
    open: () => playback.togglePlaying(),
    pause: () => playback.togglePlaying(),
    odds: () => setShowsOdds(!showsOdds),
    hint: () => lesson.next?.act(),
    up: () => playback.changeSpeed(1),
    down: () => playback.changeSpeed(-1),
    retry: () => review.moves.length > 0 && tryAgain(),
    newGame: () => app.newGame(),
    help: () => app.go({ page: "help" }),
  };
  useKeys(app, surface, (action, { shiftKey }) => {
    // With the focus on the board, the arrows read it cell by cell.
    const isForBoard = surface?.hasFocus
      ? action !== "next" && action !== "previous"
      : action.startsWith("zoom");
    if (isForBoard && surface?.navigate(action, playback.game, shiftKey)) return true;
    steer(() => commands[action]?.());
    return action in commands;
  });

  return (
    <>
      <div class="tape">
        <div class="card field">
          <Board
            say={say}
            board={playback.game}
            marks={lesson.marks ?? played}
            chances={odds?.chances}
            onSurface={setSurface}
          />
        </div>
        <Timeline say={say} playback={playback} steer={steer} />
        <div class="actions">
          <Button
            icon="percent"
            label={say.web.actions.odds}
            isOn={showsOdds}
            onClick={() => setShowsOdds(!showsOdds)}
          />
          <Button
            icon="again"
            label={say.review.tryAgain}
            isPrimary
            disabled={review.moves.length === 0}
            onClick={tryAgain}
          />
        </div>
        <div class="commentary" aria-live={isPlaying ? "off" : "polite"}>
          {upcoming && (
            <p class={`judged ${upcoming.verdict}`}>{describeMove(say, replay.layout, upcoming)}</p>
          )}
          <RemarkLine
            {...lesson}
            text={sentences(lesson.text, odds?.exact === false && say.play.estimated)}
          />
        </div>
      </div>
      <Report
        say={say}
        game={game}
        playback={playback}
        onSeek={(index) => steer(() => playback.seekMove(index))}
      />
    </>
  );
}

/** The tape starts at the fatal move, or else the first mistake, or else the end. `steer` changes it and redraws. */
function usePlayback({ replay }: PlayedGame, review: Review) {
  const redraw = useRedraw();
  const playback = useMemo(() => {
    const tape = new Playback(replay, review);
    tape.seekMove(
      (tape.stops.find((move) => move.isFatal) ?? tape.stops.at(0))?.index ?? replay.moves.length,
    );
    return tape;
  }, [review]);
  const steer = (change: () => void) => {
    change();
    redraw();
  };

  useLayoutEffect(() => {
    if (!playback.isPlaying) return undefined;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick(now) {
      // A hidden tab draws no frames, and the tape waits for it.
      steer(() => playback.advance(clamp(now - last, 0, 250)));
      last = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playback.isPlaying]);
  return { playback, steer };
}

function useOdds(app: App, playback: Playback, showsOdds: boolean) {
  const redraw = useRedraw();
  const coach = useMemo(() => new Coach(app.jobs), []);
  useMemo(() => {
    coach.showsOdds = showsOdds;
    const current = () => (playback.game.status === "playing" ? playback.game : undefined);
    void app.attempt(() => coach.countOdds(current).then(redraw));
  }, [showsOdds, playback.made]);
  useLayoutEffect(() => () => coach.stop(), []);
  return coach.odds;
}
