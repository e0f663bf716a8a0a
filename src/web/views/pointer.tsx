import { render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Replay } from "../../game/replay.js";
import { isOver } from "../../review/figures.js";
import type { Playback } from "../../session/playback.js";

const TRAIL_MS = 350;
/** An arrow with its tip at the origin, in cells. */
const ARROW = "M0 0v.72l.18-.16.13.29.12-.06-.13-.28h.24z";

/** Draws a game's pointer, with a short trail or its whole path, over the grid that is inside `frame`. */
export function usePointer(
  frame: { current: HTMLElement | null },
  playback: Playback,
  { hidesArrow, showsPath }: { hidesArrow: boolean; showsPath: boolean },
): void {
  const layer = useMemo(() => document.createElement("div"), []);
  const wholePath = useMemo(() => (showsPath ? pathOf(playback.replay) : undefined), [playback, showsPath]);
  useLayoutEffect(() => {
    const { layout, pointer } = playback.replay;
    // It lies inside the grid, so that it scrolls and zooms with the cells.
    const grid = frame.current?.querySelector(".grid");
    if (pointer && grid && layer.parentElement !== grid) grid.append(layer);
    const trail = playback.pointerTrail(playback.isPlaying ? TRAIL_MS : 0);
    const now = trail.at(-1);
    const points = trail.filter((sample) => isOver(layout, sample)).map(({ x, y }) => `${x},${y}`);
    const hasArrow = !hidesArrow && now !== undefined && isOver(layout, now);
    render(
      (hasArrow || wholePath) && (
        <svg class="pointer" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
          {wholePath && <path class="whole-path" d={wholePath} />}
          {hasArrow && <polyline points={points.join(" ")} />}
          {hasArrow && <path d={ARROW} transform={`translate(${now.x} ${now.y})`} />}
        </svg>
      ),
      layer,
    );
  });
}

/** The pointer's way from the first opening on, as an SVG path. It is broken where it left the board. */
function pathOf({ layout, pointer = [] }: Replay): string {
  const firstOpening = pointer.findLastIndex(({ timeMs }) => timeMs === 0);
  const played = pointer.slice(Math.max(firstOpening, 0));
  const legs = played.map((sample, at) => {
    if (!isOver(layout, sample)) return "";
    const goesOn = at > 0 && isOver(layout, played[at - 1]);
    return `${goesOn ? "L" : "M"}${sample.x} ${sample.y}`;
  });
  return legs.join("");
}
