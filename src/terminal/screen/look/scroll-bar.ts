import type { Canvas, CanvasPoint } from "../tty/canvas.js";
import type { Theme } from "./themes.js";

interface ScrollBar extends CanvasPoint {
  readonly direction: "across" | "down";
  readonly length: number;
  /** Of `total` lines or cells, `shown` are in view, from `start` on. */
  readonly start: number;
  readonly shown: number;
  readonly total: number;
  /** Moves the view, when the bar is clicked. */
  scroll(by: number): void;
}

const GLYPHS = { across: { track: "─", thumb: "━" }, down: { track: "│", thumb: "┃" } };

/** Draws nothing when all is in view. */
export function drawScrollBar(canvas: Canvas, theme: Theme, bar: ScrollBar): void {
  const { x, y, direction, length, start, shown, total } = bar;
  if (shown >= total) return;
  const isDown = direction === "down";
  const { track, thumb } = GLYPHS[direction];
  const size = Math.max(Math.floor((length * shown) / total), 1);
  const first = Math.round(((length - size) * start) / (total - shown));
  for (let at = 0; at < length; at++) {
    const [glyph, style] = at >= first && at < first + size ? [thumb, theme.key] : [track, theme.faint];
    canvas.write(isDown ? x : x + at, isDown ? y + at : y, glyph, style);
  }
  const click = (offset: CanvasPoint) => {
    const fraction = (isDown ? offset.y : offset.x) / Math.max(length - 1, 1);
    bar.scroll(Math.round(fraction * (total - shown)) - start);
  };
  canvas.buttons.push({ x, y, width: isDown ? 1 : length, height: isDown ? length : 1, click });
}
