import { NO_CELL } from "../../board/size.js";
import type { ButtonEvent } from "../../game/mouse.js";
import type { Surface } from "./surface.js";

const BUTTONS = ["left", "middle", "right"] as const;
/** How far, in pixels, a mouse may slip between the halves of a double click. */
const REACH = 16;

/**
 * Reports the mouse to the board's control until `signal` aborts. It listens to mouse events because pointer
 * events do not report a second button, and on the window because a press may end off the board.
 */
export function bindMouse(surface: Surface, changed: () => void, signal: AbortSignal): void {
  const { grid } = surface;
  /** What each held button counts as: Ctrl turns the left one into the right. */
  const held = new Map<number, (typeof BUTTONS)[number]>();
  /** The last press was on the board, or joined one that was. */
  let isOurPress = false;

  const forget = () => {
    held.clear();
    surface.control.release();
    surface.drawCursor();
  };
  // The cell's own box is measured, so that the place is in the cell that a click would open.
  const track = (event: MouseEvent) => {
    const { x, y } = event;
    const cell = grid.cellUnder(event);
    const box = cell === NO_CELL ? undefined : grid.cells[cell].getBoundingClientRect();
    if (!box?.width || !box.height) surface.control.track(NO_CELL, 0, 0);
    else surface.control.track(cell, (x - box.left) / box.width, (y - box.top) / box.height);
  };
  const report = (name: ButtonEvent, event: MouseEvent) => {
    const { x, y, timeStamp } = event;
    track(event);
    const waitedMs = performance.now() - timeStamp;
    surface.control.button(name, grid.cellUnder(event), { x, y, reach: REACH, waitedMs });
    surface.drawCursor({ takesFocus: name.endsWith("down") });
    changed();
  };
  const onDown = (event: MouseEvent) => {
    const button = event.ctrlKey && event.button === 0 ? "right" : BUTTONS.at(event.button);
    isOurPress = grid.cellUnder(event) !== NO_CELL || held.size > 0;
    if (!button || !isOurPress) return;
    // No selecting of text, and no scrolling by the middle button.
    event.preventDefault();
    if (!surface.control.takesMoves) {
      // After a result it starts the next game, in which its release must not count as a chord.
      if (button === "middle") report("middle-down", event);
      return;
    }
    if (held.size === 0 && surface.place.hasJustChangedAt(event)) return;
    held.set(event.button, button);
    surface.pointer = { x: event.x, y: event.y };
    report(button === "left" && event.shiftKey ? "shift-left-down" : `${button}-down`, event);
  };
  // On Linux the middle button pastes whatever is selected, even when it has just missed the board.
  const stopPasting = (event: MouseEvent) => {
    const isWanted = event.target instanceof Element && event.target.closest("a, input, textarea") !== null;
    if (BUTTONS[event.button] === "middle" && (isOurPress || !isWanted)) event.preventDefault();
  };
  const onUp = (event: MouseEvent) => {
    stopPasting(event);
    const button = held.get(event.button);
    held.delete(event.button);
    if (button) report(`${button}-up`, event);
  };
  const point = (cell: number) => {
    surface.control.pointed = cell;
    surface.drawCursor();
  };
  const onMove = (event: MouseEvent) => {
    if (held.size > 0 && event.buttons === 0) forget();
    surface.pointer = { x: event.x, y: event.y };
    track(event);
    point(grid.cellUnder(event));
  };
  const onMenu = (event: MouseEvent) => {
    if (isOurPress || grid.cellUnder(event) !== NO_CELL) event.preventDefault();
  };

  addEventListener("mousedown", onDown, { signal });
  addEventListener("mouseup", onUp, { signal });
  addEventListener("auxclick", stopPasting, { signal });
  addEventListener("mousemove", onMove, { signal });
  addEventListener("contextmenu", onMenu, { signal });
  addEventListener("blur", forget, { signal });
  // The board may scroll under a pointer that stays still. This must not forget held buttons, as a move does:
  // when a fast hand lets go over another cell, this event comes first and already shows no button down.
  grid.element.addEventListener(
    "mouseover",
    (event) => surface.control.pointed !== NO_CELL && point(grid.cellUnder(event)),
    { signal },
  );
  grid.element.addEventListener("mouseleave", () => point(NO_CELL), { signal });
}
