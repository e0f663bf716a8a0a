import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { KeyAction } from "../../app/actions.js";
import type { BoardControl } from "../../app/board/control.js";
import { type BoardDisplay, type Commentary, cornersOf, placesNamedIn } from "../../app/board/display.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import { sentences } from "../../wording/caption.js";
import type { PageApp } from "../app.js";
import { useBoardEffects } from "../feel/use-board-effects.js";
import { actionOf, keyName } from "../keys.js";
import { IconButton } from "../views/controls.js";
import { useListener, useLoaded } from "../views/hooks.js";
import { bindMouse } from "./mouse-input.js";
import { Surface } from "./surface.js";
import { bindTouch, bindZoom } from "./touch-input.js";
import type { ZoomAndPan } from "./viewport.js";

/** Only the keys that move the cursor act again while they are held down. */
const REPEATING_ACTIONS = /^(leap-)?(up|down|left|right|next|previous)$/;

export interface BoardKey {
  readonly name: string;
  readonly action?: KeyAction;
  /** How many rows are in sight. */
  readonly pageRows: number;
  /** The focus is on a cell. */
  readonly isOnBoard: boolean;
}

interface Props {
  readonly app: PageApp;
  readonly picture: BoardDisplay;
  /** What is said beside the board. The rows and columns that it names are numbered in the margin. */
  readonly commentary?: Commentary;
  readonly control: BoardControl;
  /** Given the keys of the whole page, unless what has the focus needs them. It says if it used one. */
  onKey?(key: BoardKey): boolean;
  /** Where the zoom and the place are kept while the board is off the page. */
  readonly view?: { current?: ZoomAndPan };
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

/**
 * A model's board, with the mouse, touch and keys reported to it. The frame is Preact's; the cells inside it
 * are the grid's own, as there may be ten thousand.
 */
export function Board({ app, picture, commentary = {}, control, onKey, view = {}, children }: Props) {
  const { say } = app;
  const { board, part, focus } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const shown = useRef<Surface | undefined>(undefined);
  const latestFocus = useRef(focus);
  latestFocus.current = focus;
  const [isCramped, setCramped] = useState(false);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const surface = new Surface(element, picture, control, say);
    const { grid, viewport } = surface;
    const ending = new AbortController();
    const { signal } = ending;
    const fit = () => {
      viewport.fit();
      setCramped(viewport.isCramped);
      surface.noteLayout();
    };
    const moved = () => {
      view.current = viewport.view;
      surface.noteScrolling();
    };
    fit();
    surface.draw();
    element.append(grid.element);
    if (!viewport.restore(view.current)) viewport.centreOn(grid.cells[control.cursor]);
    viewport.onZoom = moved;
    surface.noteLayout();
    surface.place.forget();
    // Words that take room from the board must not push their own cells out of sight.
    const room = new ResizeObserver(() => {
      if (latestFocus.current) surface.reveal(latestFocus.current.cell);
      surface.noteLayout();
      // A size must not change while it is being reported, nor under a player's finger.
      requestAnimationFrame(() => surface.control.takesMoves || viewport.squeeze());
    });
    room.observe(element);
    // A scroll bar that comes or goes moves the board without resizing it.
    const page = new ResizeObserver(() => surface.noteLayout());
    page.observe(document.body);
    addEventListener("resize", fit, { signal });
    addEventListener("scroll", moved, { signal, capture: true });
    bindMouse(surface, () => app.onChange(), signal);
    bindTouch(
      surface,
      () => app.preferences,
      () => app.onChange(),
      signal,
    );
    bindZoom(element, surface, signal);
    const hadFocus = shown.current !== undefined && document.activeElement === document.body;
    surface.drawCursor({ takesFocus: hadFocus });
    shown.current = surface;
    return () => {
      ending.abort();
      room.disconnect();
      page.disconnect();
      grid.element.remove();
    };
  }, [board.width, board.height, JSON.stringify(part), say]);

  // What was said of a move on one board is not true of the next.
  useLayoutEffect(() => status.current?.replaceChildren(), [control]);

  const focused = document.activeElement;
  useLayoutEffect(() => {
    const surface = shown.current;
    if (!surface) return;
    const isSameGame = surface.control === control;
    // The pointer has not moved, so it points at the same cell of the next game.
    if (!isSameGame) control.pointed = surface.control.pointed;
    surface.control = control;
    if (surface.viewport.isSqueezed && control.takesMoves) surface.viewport.fit();
    const changed = surface.draw(picture);
    if (isSameGame && control.takesMoves) announce(surface, changed);
    if (!isSameGame && picture.start !== undefined) surface.reveal(picture.start);
    // When the button that has the focus goes away or is disabled, the board takes the focus.
    const isFocusLost = focused && (!focused.isConnected || focused.matches(":disabled"));
    if (isFocusLost || !isSameGame) surface.drawCursor({ takesFocus: !app.dialog });
    surface.noteLayout();
    if (!isSameGame) surface.place.forget();
  });

  useBoardEffects(app, shown, control, picture);

  // A hint's first words come before its drawing, which gives this the time to load.
  const hasCaption = picture.caption !== undefined;
  const { value: drawArgument } = useLoaded(
    async () => (hasCaption ? (await import("./argument.js")).drawArgument : undefined),
    [hasCaption],
  );
  useLayoutEffect(() => {
    const overlay = shown.current?.grid.overlay;
    if (overlay) drawArgument?.(overlay, board, picture.caption);
  });

  useLayoutEffect(() => {
    if (focus) for (const cell of [...cornersOf(picture), focus.cell]) shown.current?.reveal(cell);
    shown.current?.noteLayout();
  }, [focus?.cell, focus?.asked]);

  /** Tells a screen reader what a move did. The end of a game is told by the commentary. */
  const announce = ({ grid }: Surface, changed: readonly CellIndex[]) => {
    if (changed.length === 0 || !status.current) return;
    const opened = changed.filter((cell) => typeof board.face(cell) === "number").length;
    status.current.textContent = sentences(
      changed.length === 1 && `${grid.labelOf(changed[0])}.`,
      opened > 1 && say.web.board.opened(opened),
      opened === 0 && `${say.play.minesLeft}: ${board.minesLeft}.`,
    );
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const surface = shown.current;
    if (event.key === "Tab") control.pointed = NO_CELL;
    if (surface && onKey && pressKey(app, surface, event, onKey)) event.preventDefault();
  };
  // The document hears a key before the window does, so Esc closes a hint before it can close the page.
  useListener("keydown", onKeyDown, { target: document });

  const { actions } = say.play;
  const places = placesNamedIn(commentary);
  return (
    <>
      {isCramped && (
        <div class="zoom">
          <IconButton
            icon="minus"
            label={actions["zoom-out"]}
            onClick={() => shown.current?.viewport.zoom(-1)}
          />
          <IconButton
            icon="whole"
            label={say.web.board.zoomWhole}
            onClick={() => shown.current?.viewport.showWhole()}
          />
          <IconButton
            icon="plus"
            label={actions["zoom-in"]}
            onClick={() => shown.current?.viewport.zoom(1)}
          />
        </div>
      )}
      <div class="stage">
        <Ruler places={places} axis={1} skipped={part?.left} />
        <Ruler places={places} axis={0} skipped={part?.top} />
        <div class="viewport" ref={frame} />
        {children}
      </div>
      <p class="unseen" role="status" ref={status} />
    </>
  );
}

/** False for a key that is left to the browser. */
function pressKey(
  app: PageApp,
  surface: Surface,
  event: KeyboardEvent,
  onKey: (key: BoardKey) => boolean,
): boolean {
  const { control, viewport } = surface;
  const name = keyName(event);
  const isIn = (selector: string) =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const isAimedAtBoard = control.pointed !== NO_CELL || control.typed.isActive;
  const pressesButton =
    (name === "space" || name === "enter") && isIn("button, a, summary") && !isAimedAtBoard;
  const isInField = isIn("dialog, select, textarea, input:not([type=range], [type=radio])");
  if (!name || pressesButton || app.dialog || isInField) return false;

  const action = actionOf(app.keys, name, event);
  if (action === "zoom-in" || action === "zoom-out") {
    viewport.zoom(action === "zoom-in" ? 1 : -1);
    return true;
  }
  const isMove = (action === "open" || action === "flag") && control.takesMoves;
  if (event.repeat && action && !REPEATING_ACTIONS.test(action)) return true;
  // A key must not move on a cell that is out of sight, so the first press only brings it into view.
  if (isMove && !viewport.shows(surface.grid.cells[control.target])) return surface.reveal(control.target);

  const before = [control.cursor, control.pointed].join();
  const isUsed = onKey({ name, action, pageRows: viewport.rows, isOnBoard: surface.hasFocus });
  const isSteered = before !== [control.cursor, control.pointed].join();
  if (isSteered && control.pointed === NO_CELL) surface.reveal(control.cursor);
  if (isUsed && (isSteered || isMove || control.typed.isActive)) surface.drawCursor({ takesFocus: true });
  return isUsed;
}

interface RulerProps {
  readonly places: readonly (readonly number[])[];
  readonly axis: 0 | 1;
  /** How many lines of the board come before the one that is counted as the first. */
  readonly skipped?: number;
}

/** The numbers of the rows or columns that the words name, in the margin. */
function Ruler({ places, axis, skipped = 0 }: RulerProps) {
  const numbers = new Set(places.map((place) => place[axis]));
  return (
    <div class={axis === 0 ? "ruler rows" : "ruler columns"} aria-hidden="true">
      {Array.from(numbers, (number) => (
        <span key={number} style={{ "--at": skipped + number }} data-number={number} />
      ))}
    </div>
  );
}
