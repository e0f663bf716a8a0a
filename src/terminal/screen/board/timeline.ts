import type { ReviewModel } from "../../../app/review/model.js";
import type { Theme } from "../look/themes.js";
import type { Area, Canvas } from "../tty/canvas.js";

/** A game's length as a line, with its stops and the present marked. A click goes to that moment. */
export function drawTimeline(canvas: Canvas, theme: Theme, area: Area, model: ReviewModel): void {
  const { playback, stops } = model;
  const last = area.width - 1;
  const placeOf = (timeMs: number) => Math.round((timeMs / Math.max(playback.durationMs, 1)) * last);
  const now = placeOf(playback.timeMs);
  canvas.write(area.x, area.y, "─".repeat(area.width), theme.faint);
  canvas.write(area.x, area.y, `${"━".repeat(now)}●`, theme.key);
  for (const { timeMs, kind } of stops) {
    const isMild = kind === "slow" || kind === "wasted";
    const place = placeOf(timeMs);
    const style = isMild ? theme.warning : theme.bad;
    canvas.write(area.x + place, area.y, isMild ? "+" : "✗", place === now ? theme.selected : style);
  }

  const seek = (place: number) => {
    const stop = stops.find(({ timeMs }) => placeOf(timeMs) === place);
    if (stop) playback.seekMove(stop.index);
    else playback.seekTime((place / last) * playback.durationMs);
  };
  canvas.buttons.push({ ...area, click: ({ x }) => model.change(() => seek(x)) });
}
