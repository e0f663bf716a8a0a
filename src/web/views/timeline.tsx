import { useMemo } from "preact/hooks";
import type { KeyAction } from "../../app/actions.js";
import type { ReviewModel } from "../../app/review/model.js";
import type { Move } from "../../game/replay.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import { SPEEDS } from "../../session/playback.js";
import type { PageMessages } from "../messages.js";
import { IconButton } from "./controls.js";

/** More would hide the slider. */
const MAX_MARKS = 200;

/** A slider over the moves, with the pause before each drawn above it and the stops marked. */
export function Timeline({ say, model }: { say: PageMessages; model: ReviewModel }) {
  const { playback, stops } = model;
  const { made, isPlaying, replay, timeMs } = playback;
  const words = cataloguesOf(say).pages.replay;
  const count = replay.moves.length;
  const pauses = useMemo(() => pausesPath(replay.moves), [replay]);
  const place = (index: number) => ({ "--at": index / Math.max(count, 1) });
  const position = words.position(made, count);
  const does = (action: KeyAction) => () => model.act(action);
  const setSpeed = (speed: number) =>
    model.change(() => {
      playback.speed = speed;
    });

  return (
    <div class="timeline">
      <p class="pauses-meaning" aria-hidden="true">
        {words.pauses}
      </p>
      <div class="track" style={place(made)}>
        <svg viewBox={`0 0 ${Math.max(count, 1)} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={pauses} />
        </svg>
        {stops.slice(-MAX_MARKS).map(({ index, kind }) => (
          <i key={index} class={kind} style={place(index)} />
        ))}
        <input
          type="range"
          aria-label={words.timeline}
          aria-valuetext={position}
          max={count}
          value={made}
          onInput={({ currentTarget }) => model.change(() => playback.seekMove(currentTarget.valueAsNumber))}
        />
      </div>
      <div class="transport">
        <p>
          <b>{say.words.seconds(Math.round(timeMs))}</b> <small>{position}</small>
        </p>
        <div>
          <IconButton icon="first" label={model.say.toStart} onClick={does("row-start")} />
          <IconButton
            icon="earlier"
            label={model.say.previousStop}
            disabled={stops.length === 0}
            onClick={does("previous")}
          />
          <IconButton icon="left" label={words.back} onClick={does("left")} />
          <IconButton
            icon={isPlaying ? "pause" : "play"}
            label={isPlaying ? say.play.actions.pause : words.play}
            isPrimary
            onClick={does("pause")}
          />
          <IconButton icon="right" label={words.forward} onClick={does("right")} />
          <IconButton
            icon="later"
            label={model.say.nextStop}
            disabled={stops.length === 0}
            onClick={does("next")}
          />
        </div>
        <select
          aria-label={say.review.speed}
          value={playback.speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed < 1 ? say.words.decimal(speed) : speed}×
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

/** A bar for each move. Heights go by the square root, or one long think would flatten all the rest. */
function pausesPath(moves: readonly Move[]): string {
  const pauses = moves.map(({ timeMs }, index) => timeMs - (moves[index - 1]?.timeMs ?? 0));
  const longest = pauses.reduce((most, pause) => Math.max(most, pause), 1);
  return pauses
    .map((pause, index) => `M${index + 0.15} 1v-${Math.sqrt(pause / longest).toFixed(2)}h.7V1z`)
    .join("");
}
