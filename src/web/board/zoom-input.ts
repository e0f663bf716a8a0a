import type { Point, Viewport } from "./viewport.js";

/** How far a wheel turns, in pixels, to double the size of a cell. */
const WHEEL_TO_DOUBLE = 300;

interface Pinch {
  readonly middle: Point;
  readonly span: number;
}

/** Pinching, and Ctrl with the wheel, which is also how a touchpad reports a pinch. */
export function bindZoom(frame: HTMLElement, viewport: Viewport, signal: AbortSignal): void {
  let last: Pinch | undefined;
  /** The side asked for. The viewport rounds it, which alone would swallow a slow gesture. */
  let wanted = 0;

  const zoomBy = (factor: number, around: Point) => {
    wanted = (Math.abs(wanted - viewport.side) < 1 ? wanted : viewport.side) * factor;
    viewport.zoomTo(wanted, around);
  };
  const onTouch = (event: TouchEvent) => {
    const pinch = event.touches.length === 2 ? pinchOf(event.touches) : undefined;
    if (pinch && event.cancelable) event.preventDefault();
    if (pinch && last && event.type === "touchmove") {
      viewport.pan({ x: last.middle.x - pinch.middle.x, y: last.middle.y - pinch.middle.y });
      zoomBy(pinch.span / last.span, pinch.middle);
    }
    last = pinch;
  };
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), event);
  };

  frame.addEventListener("touchstart", onTouch, { signal, passive: false });
  frame.addEventListener("touchmove", onTouch, { signal, passive: false });
  frame.addEventListener("wheel", onWheel, { signal, passive: false });
}

function pinchOf([one, other]: TouchList): Pinch {
  return {
    middle: { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 },
    span: Math.max(Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY), 1),
  };
}
