// How each kind of input becomes a move.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CellIndex } from "../../board/size.js";
import type { Click } from "../../game/game.js";
import { flagOrFlagAround, openOrChord } from "../../game/shortcuts.js";
import type { Session } from "../../session/session.js";
import type { App } from "../app.js";
import { bindMouse } from "../board/mouse-input.js";
import type { Surface } from "../board/surface.js";
import { bindTouch } from "../board/touch-input.js";

/** Says whether there was anything to do. */
export function makeMove(session: Session, action: "open" | "flag", cell: CellIndex): boolean {
  if (!takesMoves(session)) return false;
  const clicks =
    action === "open" ? [openOrChord(session.board, cell)] : flagOrFlagAround(session.board, cell);
  for (const click of clicks) session.click(click);
  return clicks.length > 0;
}

function takesMoves({ phase, outcome }: Session): boolean {
  return phase !== "paused" && !outcome;
}

/** Lets the mouse and fingers play on the surface. */
export function usePointers(
  { table, settings }: App,
  surface: Surface | undefined,
  isFlagMode: boolean,
): void {
  const flagMode = useRef(isFlagMode);
  flagMode.current = isFlagMode;

  useLayoutEffect(() => {
    if (!surface) return undefined;
    const ending = new AbortController();
    const swaps = (cell: CellIndex) => flagMode.current && typeof table.session.board.face(cell) !== "number";
    const board = () => (takesMoves(table.session) ? table.session.board : undefined);
    const click = ({ action, cell }: Click) =>
      table.session.click({ action: action === "open" && swaps(cell) ? "flag" : action, cell });
    const tap = (cell: CellIndex) => makeMove(table.session, swaps(cell) ? "flag" : "open", cell);
    const hold = (cell: CellIndex) => makeMove(table.session, swaps(cell) ? "open" : "flag", cell);
    bindMouse(surface, { chordsOnNumber: settings.chordsOnNumber, board, click }, ending.signal);
    bindTouch(surface, { holdMs: settings.holdMs, tap, hold }, ending.signal);
    return () => ending.abort();
  }, [surface, settings]);
}
