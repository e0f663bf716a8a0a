import { NO_CELL } from "../../board/size.js";
import type { Click } from "../../game/game.js";
import { Mouse } from "../../game/mouse.js";
import type { BoardView } from "../../game/view.js";
import type { Surface } from "./surface.js";

const BUTTONS = ["left", "middle", "right"] as const;
type Button = (typeof BUTTONS)[number];

export interface MousePlayer {
  readonly chordsOnNumber: boolean;
  /** Undefined while the board takes no moves. */
  board(): BoardView | undefined;
  click(click: Click): void;
}

/**
 * Feeds the shared mouse machine until `signal` aborts. It listens to mouse events because pointer
 * events do not report a second button, and on the window because a press may end off the board.
 */
export function bindMouse(surface: Surface, player: MousePlayer, signal: AbortSignal): void {
  const { grid } = surface;
  const mouse = new Mouse(player);
  /** What each held button counts as: on a Mac, Ctrl turns the left one into the right. */
  const held = new Map<number, Button>();
  let isOurMenu = false;

  const preview = (event: MouseEvent) => {
    const board = player.board();
    grid.press(board ? mouse.preview(grid.cellOf(event.target), board) : []);
  };
  const forget = () => {
    held.clear();
    mouse.reset();
    grid.press([]);
  };
  const feed = (name: Parameters<Mouse["handle"]>[0], event: MouseEvent) => {
    const board = player.board();
    if (!board) return forget();
    const click = mouse.handle(name, grid.cellOf(event.target), board);
    if (click) player.click(click);
    preview(event);
  };

  const onDown = (event: MouseEvent) => {
    const cell = grid.cellOf(event.target);
    const button = event.ctrlKey && event.button === 0 ? "right" : BUTTONS.at(event.button);
    isOurMenu = cell !== NO_CELL || held.size > 0;
    if (!button || !isOurMenu) return;
    // No selecting of text, and no scrolling by the middle button.
    event.preventDefault();
    held.set(event.button, button);
    surface.point(cell);
    if (cell !== NO_CELL) surface.moveCursor(cell);
    feed(button === "left" && event.shiftKey ? "shift-left-down" : `${button}-down`, event);
  };
  const onUp = (event: MouseEvent) => {
    const button = held.get(event.button);
    held.delete(event.button);
    if (button) feed(`${button}-up`, event);
  };
  const onMove = (event: MouseEvent) => {
    surface.point(grid.cellOf(event.target));
    if (held.size > 0 && event.buttons === 0) forget();
    else if (held.size > 0) preview(event);
  };
  const onMenu = (event: MouseEvent) => {
    if (isOurMenu || grid.cellOf(event.target) !== NO_CELL) event.preventDefault();
  };

  addEventListener("mousedown", onDown, { signal });
  addEventListener("mouseup", onUp, { signal });
  addEventListener("mousemove", onMove, { signal });
  addEventListener("contextmenu", onMenu, { signal });
  addEventListener("blur", forget, { signal });
  // The board may scroll under a pointer that stays still.
  grid.element.addEventListener("mouseover", (event) => surface.isPointedAt && onMove(event), { signal });
  grid.element.addEventListener("mouseleave", () => surface.point(NO_CELL), { signal });
}
