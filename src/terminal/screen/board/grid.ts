import type { CellIndex } from "../../../board/size.js";
import type { BoardView } from "../../../game/view.js";
import type { Mark } from "../../../i18n/caption.js";
import type { Theme } from "../look/themes.js";
import { TILE_WIDTH, tile } from "../look/tile.js";
import type { Canvas } from "../tty/canvas.js";
import { chanceShown } from "./odds.js";
import type { Viewport } from "./viewport.js";

/** A board, and all that is shown on top of it. */
export interface Grid {
  readonly board: BoardView;
  readonly cursor?: CellIndex;
  readonly marks?: ReadonlyMap<CellIndex, Mark>;
  readonly chances?: Float64Array;
  /** Cells held down by the mouse. */
  readonly pressed?: readonly CellIndex[];
}

/** The columns that the row numbers take. */
export function gutterWidth({ height }: BoardView): number {
  return String(height).length + 1;
}

/** The cells in view, with their numbers above and to the left, and a scroll bar wherever there are more. */
export function drawGrid(canvas: Canvas, theme: Theme, viewport: Viewport, grid: Grid): void {
  const { board, cursor, marks, chances, pressed } = grid;
  const { area, top, left, rows, columns } = viewport;
  for (let row = top; row < top + rows; row++) {
    const y = area.y + row - top;
    canvas.write(area.x - String(row + 1).length - 1, y, String(row + 1), theme.faint);
    for (let column = left; column < left + columns; column++) {
      const cell = row * board.width + column;
      const state = {
        face: pressed?.includes(cell) ? 0 : board.face(cell),
        mark: marks?.get(cell),
        chance: chances && chanceShown(board, chances, cell),
        hasCursor: cell === cursor,
        shade: (row + column) & 1,
      };
      const [text, style] = tile(state, theme.palette);
      canvas.writePair(area.x + (column - left) * TILE_WIDTH, y, text, style);
    }
  }
  for (let column = left; column < left + columns; column++) {
    const x = (column - left) * TILE_WIDTH;
    const number = String(column + 1);
    // Numbers of two digits would touch, so a wide board has only the odd ones.
    const isShown = (board.width < 10 || column % 2 === 0) && x + number.length <= area.width;
    if (isShown) canvas.write(area.x + x, area.y - 1, number, theme.faint);
  }
  drawScrollBars(canvas, theme, viewport, board);
}

function drawScrollBars(canvas: Canvas, theme: Theme, viewport: Viewport, board: BoardView): void {
  const { area, top, left, rows, columns } = viewport;
  if (rows < board.height) {
    const x = area.x + area.width;
    for (const [at, isThumb] of track(area.height, top, rows, board.height).entries()) {
      canvas.write(x, area.y + at, isThumb ? "┃" : "│", isThumb ? theme.key : theme.faint);
    }
    const jump = (at: number) =>
      Math.round((at / Math.max(area.height - 1, 1)) * (board.height - rows)) - top;
    canvas.buttons.push({ ...area, x, width: 1, click: (offset) => viewport.scroll(0, jump(offset.y)) });
  }
  if (columns < board.width) {
    const y = area.y + area.height;
    for (const [at, isThumb] of track(area.width, left, columns, board.width).entries()) {
      canvas.write(area.x + at, y, isThumb ? "━" : "─", isThumb ? theme.key : theme.faint);
    }
    const jump = (at: number) => Math.round((at / (area.width - 1)) * (board.width - columns)) - left;
    canvas.buttons.push({ ...area, y, height: 1, click: (offset) => viewport.scroll(jump(offset.x), 0) });
  }
}

/** For each place along a scroll bar, whether the thumb covers it. */
export function track(length: number, start: number, shown: number, total: number): boolean[] {
  const size = Math.max(Math.floor((length * shown) / total), 1);
  const first = Math.round(((length - size) * start) / (total - shown));
  return Array.from({ length }, (_, at) => at >= first && at < first + size);
}
