import type { CellIndex } from "../../../board/size.js";
import type { BoardView } from "../../../game/view.js";
import type { Caption, Mark } from "../../../wording/caption.js";
import { drawScrollBar } from "../look/scroll-bar.js";
import type { Theme } from "../look/themes.js";
import { TILE_WIDTH, tile } from "../look/tile.js";
import type { Canvas } from "../tty/canvas.js";
import { UNDERLINE } from "../tty/style.js";
import { argumentTiles } from "./argument.js";
import { chanceShown } from "./odds.js";
import type { Viewport } from "./viewport.js";

/** A board, and all that is shown on top of it. */
export interface Grid {
  readonly board: BoardView;
  readonly cursor?: CellIndex;
  readonly marks?: ReadonlyMap<CellIndex, Mark>;
  /** A step of an argument, which is drawn over the marks. */
  readonly caption?: Caption;
  readonly chances?: Float64Array;
  /** Cells held down by the mouse. */
  readonly pressed?: readonly CellIndex[];
  readonly questionMarks?: ReadonlySet<CellIndex>;
}

/** The columns that the row numbers take. */
export function gutterWidth({ height }: BoardView): number {
  return String(height).length + 1;
}

/** The cells in view, with their numbers above and to the left, and a scroll bar wherever there are more. */
export function drawGrid(canvas: Canvas, theme: Theme, viewport: Viewport, grid: Grid): void {
  const { board, cursor, marks, chances, pressed } = grid;
  const { area, top, left, rows, columns } = viewport;
  const canShowBounds = canvas.measure("≤") === 1;
  const drawn = grid.caption && argumentTiles(board, grid.caption, theme.palette, canShowBounds);
  for (let row = top; row < top + rows; row++) {
    const y = area.y + row - top;
    canvas.write(area.x - String(row + 1).length - 1, y, String(row + 1), theme.faint);
    for (let column = left; column < left + columns; column++) {
      const cell = row * board.width + column;
      const state = {
        face: pressed?.includes(cell) ? 0 : board.face(cell),
        mark: marks?.get(cell),
        chance: chances && chanceShown(board, chances, cell),
        isQuestioned: grid.questionMarks?.has(cell),
        hasCursor: cell === cursor,
        shade: (row + column) & 1,
      };
      const [plain, over] = [tile(state, theme.palette), drawn?.get(cell)];
      // The cursor keeps its own colours, so that it is never lost.
      const [text, style] = over ? [over[0], state.hasCursor ? plain[1] | UNDERLINE : over[1]] : plain;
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
  drawScrollBar(canvas, theme, {
    x: area.x + area.width,
    y: area.y,
    direction: "down",
    length: area.height,
    start: top,
    shown: rows,
    total: board.height,
    scroll: (by) => viewport.scroll(0, by),
  });
  drawScrollBar(canvas, theme, {
    x: area.x,
    y: area.y + area.height,
    direction: "across",
    length: area.width,
    start: left,
    shown: columns,
    total: board.width,
    scroll: (by) => viewport.scroll(by, 0),
  });
}
