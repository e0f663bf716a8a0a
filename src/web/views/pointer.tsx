import { render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isOver } from "../../review/figures.js";
import type { Playback } from "../../session/playback.js";

const TRAIL_MS = 350;
/** An arrow with its tip at the origin, in cells. */
const ARROW = "M0 0v.72l.18-.16.13.29.12-.06-.13-.28h.24z";

/** Draws a replay file's pointer, with a short trail, over the grid that is inside `frame`. */
export function usePointer(
  frame: { current: HTMLElement | null },
  playback: Playback,
  isHidden: boolean,
): void {
  const layer = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    const { layout, pointer } = playback.replay;
    // It lies inside the grid, so that it scrolls and zooms with the cells.
    const grid = frame.current?.querySelector(".grid");
    if (pointer && grid && layer.parentElement !== grid) grid.append(layer);
    const trail = playback.pointerTrail(playback.isPlaying ? TRAIL_MS : 0);
    const now = trail.at(-1);
    const points = trail.filter((sample) => isOver(layout, sample)).map(({ x, y }) => `${x},${y}`);
    render(
      !isHidden && now && isOver(layout, now) && (
        <svg class="pointer" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
          <polyline points={points.join(" ")} />
          <path d={ARROW} transform={`translate(${now.x} ${now.y})`} />
        </svg>
      ),
      layer,
    );
  });
}
