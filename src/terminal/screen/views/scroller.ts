import type { KeyAction } from "../../../app/actions.js";
import { clamp } from "../../../base/clamp.js";
import { drawScrollBar } from "../look/scroll-bar.js";
import type { Theme } from "../look/themes.js";
import type { Canvas } from "../tty/canvas.js";

export const WHEEL_LINES = 3;

/** How many lines a key moves through a list; 0 for any other key. */
export function linesMoved(action: KeyAction | undefined, pageLines: number): number {
  const moves: Partial<Record<KeyAction, number>> = {
    up: -1,
    down: 1,
    "page-up": -pageLines,
    "page-down": pageLines,
    "leap-up": -pageLines,
    "leap-down": pageLines,
    top: -Infinity,
    bottom: Infinity,
    "first-cell": -Infinity,
    "last-cell": Infinity,
    "row-start": -Infinity,
    "row-end": Infinity,
  };
  return (action && moves[action]) ?? 0;
}

/** The part of a long list that is on show. */
export class Scroller {
  top = 0;
  height = 1;
  private total = 0;

  get overflows(): boolean {
    return this.total > this.height;
  }

  /** Draws the scroll bar beside the lines from `y` to `bottom`, and returns the indexes of those to show. */
  show(canvas: Canvas, theme: Theme, y: number, bottom: number, total: number): number[] {
    this.total = total;
    this.height = Math.max(bottom - y, 1);
    this.top = clamp(this.top, 0, total - this.height);
    drawScrollBar(canvas, theme, {
      x: canvas.width - 1,
      y,
      direction: "down",
      length: this.height,
      start: this.top,
      shown: this.height,
      total,
      scroll: (by) => this.move(by),
    });
    return Array.from({ length: Math.min(this.height, total) }, (_, at) => this.top + at);
  }

  move(lines: number): void {
    this.top = clamp(this.top + lines, 0, this.total - this.height);
  }
}
