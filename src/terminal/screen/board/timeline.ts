import type { Playback } from "../../../session/playback.js";
import type { Theme } from "../look/themes.js";
import type { Area, Canvas } from "../tty/canvas.js";

/** A game's length as a line, with its mistakes and the present marked. A click goes to that moment. */
export function drawTimeline(
  canvas: Canvas,
  theme: Theme,
  area: Area,
  playback: Playback,
  wind: (move: () => void) => void,
): void {
  const last = area.width - 1;
  const placeOf = (timeMs: number) => Math.round((timeMs / Math.max(playback.durationMs, 1)) * last);
  const now = placeOf(playback.timeMs);
  canvas.write(area.x, area.y, "─".repeat(area.width), theme.faint);
  canvas.write(area.x, area.y, `${"━".repeat(now)}●`, theme.key);
  for (const { timeMs } of playback.stops) canvas.write(area.x + placeOf(timeMs), area.y, "✗", theme.bad);

  const seek = (place: number) => {
    const stop = playback.stops.find(({ timeMs }) => placeOf(timeMs) === place);
    if (stop) playback.seekMove(stop.index);
    else playback.seekTime((place / last) * playback.durationMs);
  };
  canvas.buttons.push({ ...area, click: ({ x }) => wind(() => seek(x)) });
}
