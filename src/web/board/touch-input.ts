import type { Preferences } from "../../app/preferences.js";
import { IS_EMBEDDED } from "../embed/is-embedded.js";
import { vibrate } from "../feel/vibration.js";
import type { Surface } from "./surface.js";
import type { Point } from "./viewport.js";

/** A finger that has moved this many pixels is panning. */
const SLOP = 10;
/** How far a finger may land from where it did in the first half of a double tap. */
const REACH = 32;
/** How far a wheel turns, in pixels, to double the size of a cell. */
const WHEEL_TO_DOUBLE = 300;
/** A wheel that has been still for this long has finished. */
const WHEEL_REST_MS = 120;

/** Reports taps and holds to the board's control until `signal` aborts. The browser pans, with momentum. */
export function bindTouch(
  surface: Surface,
  preferences: () => Preferences,
  changed: () => void,
  signal: AbortSignal,
): void {
  const { grid } = surface;
  let press: { readonly from: Point; readonly timer: number } | undefined;

  const finish = () => {
    if (!press) return;
    clearTimeout(press.timer);
    press = undefined;
    surface.control.release();
    surface.draw();
  };
  const hold = () => {
    if (surface.control.touchHeld() && preferences().vibration) vibrate("held");
    surface.draw();
  };
  const onStart = ({ touches, target, cancelable, timeStamp }: TouchEvent) => {
    finish();
    if (touches.length > 1 || !grid.element.contains(target as Node)) return;
    // The browser has used this touch already, to stop a glide.
    if (!cancelable) surface.control.boardMoved();
    const from = pointOf(touches[0]);
    if (surface.place.hasJustChangedAt(from)) return;
    press = { from, timer: setTimeout(hold, preferences().holdMs) };
    surface.control.touchDown(grid.cellUnder(touches[0]), {
      ...from,
      reach: REACH,
      waitedMs: performance.now() - timeStamp,
    });
    surface.drawCursor();
  };
  const onMove = ({ touches }: TouchEvent) => {
    if (press && distance(press.from, pointOf(touches[0])) > SLOP) finish();
  };
  const onEnd = (event: TouchEvent) => {
    // A touch that the browser has used to pan cannot be cancelled, and is no tap.
    if (event.cancelable) {
      // Otherwise mouse events would follow.
      event.preventDefault();
      surface.control.touchUp();
      changed();
    }
    finish();
  };

  // On the window, to hear of a second finger wherever it lands.
  addEventListener("touchstart", onStart, { signal, passive: false });
  grid.element.addEventListener("touchmove", onMove, { signal, passive: true });
  grid.element.addEventListener("touchend", onEnd, { signal });
  grid.element.addEventListener("touchcancel", finish, { signal });
  signal.addEventListener("abort", finish);
}

/** Pinching with at least one finger on the board, and Ctrl with the wheel, which is how a touchpad pinches. */
export function bindZoom(frame: HTMLElement, surface: Surface, signal: AbortSignal): void {
  const { viewport } = surface;
  let last: { readonly middle: Point; readonly span: number } | undefined;
  let rest: number | undefined;

  const onTouch = (event: TouchEvent) => {
    const touches = [...event.touches];
    const isOurs = touches.length === 2 && touches.some(({ target }) => frame.contains(target as Node));
    const [one, other] = touches.map(pointOf);
    const pinch = isOurs
      ? {
          middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
          span: Math.max(distance(one, other), 1),
        }
      : undefined;
    if ((pinch || last) && event.cancelable) event.preventDefault();
    if (pinch && last) viewport.stretch(pinch.span / last.span, last.middle, pinch.middle);
    else if (last) viewport.settle();
    last = pinch;
  };
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey || (IS_EMBEDDED && !document.hasFocus())) return;
    event.preventDefault();
    viewport.stretch(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), event, event);
    surface.noteScrolling();
    clearTimeout(rest);
    rest = setTimeout(() => viewport.settle(), WHEEL_REST_MS);
  };

  for (const name of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    addEventListener(name, onTouch, { signal, passive: false });
  }
  frame.addEventListener("wheel", onWheel, { signal, passive: false });
  signal.addEventListener("abort", () => clearTimeout(rest));
}

function pointOf({ clientX, clientY }: Touch): Point {
  return { x: clientX, y: clientY };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
