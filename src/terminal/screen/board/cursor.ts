import { clamp } from "../../../base/clamp.js";
import { type CellIndex, NO_CELL } from "../../../board/size.js";
import { nextFrontierCell } from "../../../game/shortcuts.js";
import type { BoardView } from "../../../game/view.js";
import type { KeyAction } from "../../../node/settings-keys.js";

const LEAP = 5;

/** Where a key takes the cursor; undefined for a key that does not move it. */
export function moveCursor(
  board: BoardView,
  cursor: CellIndex,
  action: KeyAction,
  pageRows: number,
): CellIndex | undefined {
  if (action === "next" || action === "previous") {
    const cell = nextFrontierCell(board, cursor, action === "next" ? 1 : -1);
    return cell === NO_CELL ? cursor : cell;
  }
  const { width, height } = board;
  const steps: Partial<Record<KeyAction, readonly [down: number, across: number]>> = {
    up: [-1, 0],
    down: [1, 0],
    left: [0, -1],
    right: [0, 1],
    "leap-up": [-LEAP, 0],
    "leap-down": [LEAP, 0],
    "leap-left": [0, -LEAP],
    "leap-right": [0, LEAP],
    "page-up": [-pageRows, 0],
    "page-down": [pageRows, 0],
    top: [-height, 0],
    bottom: [height, 0],
    "row-start": [0, -width],
    "row-end": [0, width],
  };
  const step = steps[action];
  if (!step) return undefined;
  const row = clamp(Math.floor(cursor / width) + step[0], 0, height - 1);
  return row * width + clamp((cursor % width) + step[1], 0, width - 1);
}
