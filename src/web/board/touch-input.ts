import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Surface } from "./surface.js";

/** A finger that has moved this many pixels is panning. */
const SLOP = 10;

export interface TouchPlayer {
  readonly holdMs: number;
  tap(cell: CellIndex): void;
  /** Says whether the hold did anything. */
  hold(cell: CellIndex): boolean;
}

interface Press {
  readonly cell: CellIndex;
  readonly from: Touch;
  readonly timer: number;
}

/** Taps and holds, until `signal` aborts. Panning is left to the browser, which gives it momentum. */
export function bindTouch(surface: Surface, player: TouchPlayer, signal: AbortSignal): void {
  const { grid } = surface;
  let press: Press | undefined;

  const finish = () => {
    clearTimeout(press?.timer);
    press = undefined;
    grid.press([]);
  };
  const onStart = ({ touches, target }: TouchEvent) => {
    finish();
    const cell = grid.cellOf(target);
    if (touches.length > 1 || cell === NO_CELL) return;
    const hold = () => {
      finish();
      if (player.hold(cell)) navigator.vibrate?.(15);
    };
    press = { cell, from: touches[0], timer: setTimeout(hold, player.holdMs) };
    grid.press([cell]);
  };
  const onMove = ({ touches: [{ clientX, clientY }] }: TouchEvent) => {
    if (press && Math.hypot(clientX - press.from.clientX, clientY - press.from.clientY) > SLOP) finish();
  };
  const onEnd = (event: TouchEvent) => {
    const cell = press?.cell;
    finish();
    // A touch that the browser has used, as to stop a glide, cannot be cancelled and is no tap.
    if (!event.cancelable) return;
    // Otherwise mouse events would follow.
    event.preventDefault();
    if (cell === undefined) return;
    surface.point(NO_CELL);
    surface.moveCursor(cell, false);
    player.tap(cell);
  };

  grid.element.addEventListener("touchstart", onStart, { signal, passive: true });
  grid.element.addEventListener("touchmove", onMove, { signal, passive: true });
  grid.element.addEventListener("touchend", onEnd, { signal });
  grid.element.addEventListener("touchcancel", finish, { signal });
  signal.addEventListener("abort", finish);
}
