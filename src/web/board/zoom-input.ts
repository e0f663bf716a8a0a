import type { Point, Viewport } from "./viewport.js";

/** How far a wheel turns, in pixels, to double the size of a cell. */
const WHEEL_TO_DOUBLE = 300;
/** A wheel that has been still for this long has finished. */
const WHEEL_REST_MS = 120;

interface Pinch {
  readonly middle: Point;
  readonly span: number;
}

/** Pinching, and Ctrl with the wheel, which is also how a touchpad reports a pinch. */
export function bindZoom(frame: HTMLElement, viewport: Viewport, signal: AbortSignal): void {
  let last: Pinch | undefined;
  let rest: number | undefined;

  const onTouch = (event: TouchEvent) => {
    const pinch = event.touches.length === 2 ? pinchOf(event.touches) : undefined;
    if (pinch && event.cancelable) event.preventDefault();
    if (pinch && last) viewport.stretch(pinch.span / last.span, last.middle, pinch.middle);
    else viewport.settle();
    last = pinch;
  };
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    viewport.stretch(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), event, event);
    clearTimeout(rest);
    rest = setTimeout(() => viewport.settle(), WHEEL_REST_MS);
  };

  for (const name of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    frame.addEventListener(name, onTouch, { signal, passive: false });
  }
  frame.addEventListener("wheel", onWheel, { signal, passive: false });
  signal.addEventListener("abort", () => clearTimeout(rest));
}

function pinchOf([one, other]: TouchList): Pinch {
  return {
    middle: { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 },
    span: Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1),
  };
}
