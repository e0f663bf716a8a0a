import { isFinishedNumber } from "../../../app/board/dimming.js";
import type { CellIndex } from "../../../board/size.js";
import type { BoardView } from "../../../game/view.js";
import type { Caption, Mark } from "../../../wording/caption.js";
import { drawScrollBar } from "../look/scroll-bar.js";
import type { Theme } from "../look/themes.js";
import { type DrawnTile, SMALLEST_CELL, signOf, tile } from "../look/tile.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, DIM, onPaper, UNDERLINE } from "../tty/style.js";
import { argumentTiles } from "./argument.js";
import type { LegendSign } from "./legend.js";
import { chanceShown } from "./odds.js";
import type { CellsInView } from "./viewport.js";

/** A board, and all that is shown on top of it. */
export interface GridContent {
  readonly board: BoardView;
  readonly cursor?: CellIndex;
  readonly marks?: ReadonlyMap<CellIndex, Mark>;
  /** A step of an argument, which is drawn over the marks. */
  readonly caption?: Caption;
  readonly chances?: Float64Array;
  /** Cells held down by the mouse. */
  readonly pressed?: readonly CellIndex[];
  readonly questionMarks?: ReadonlySet<CellIndex>;
  readonly dimsNumbers?: boolean;
  /** The backgrounds that an animation gives to cells in this frame. */
  readonly tints?: ReadonlyMap<CellIndex, number>;
}

/** The columns that the row numbers take. */
export function gutterWidth({ height }: BoardView): number {
  return String(height).length + 1;
}

/**
 * Draws the cells in view, with their numbers above and to the left, and a scroll bar wherever there are more.
 * Returns one cell of each sign that it drew, for the legend.
 */
export function drawGrid(
  canvas: Canvas,
  theme: Theme,
  viewport: CellsInView,
  grid: GridContent,
): Map<LegendSign, DrawnTile> {
  const { board, cursor, marks, chances, pressed } = grid;
  const { area, top, left, rows, columns } = viewport;
  const { width, height } = viewport.cell;
  const { palette } = theme;
  const argument = grid.caption && argumentTiles(board, grid.caption, { palette, width });
  const signs = new Map<LegendSign, DrawnTile>();
  for (let row = top; row < top + rows; row++) {
    for (let column = left; column < left + columns; column++) {
      const cell = row * board.width + column;
      const state = {
        face: pressed?.includes(cell) ? 0 : board.face(cell),
        mark: marks?.get(cell),
        chance: chances && chanceShown(board, chances, cell),
        isQuestioned: grid.questionMarks?.has(cell),
        shade: (row + column) & 1,
      };
      const over = argument?.get(cell);
      let drawn = over?.tile ?? tile(state, palette, width);
      const sign = over ? over.sign : signOf(state);
      if (sign && !signs.has(sign)) signs.set(sign, drawn);
      const isDim = grid.dimsNumbers && !over && !state.mark && isFinishedNumber(board, cell);
      if (isDim) drawn = [drawn[0], (drawn[1] & ~BOLD) | DIM];
      const tint = grid.tints?.get(cell);
      if (tint !== undefined) drawn = [drawn[0], onPaper(drawn[1], tint)];
      if (cell === cursor) {
        // The cursor keeps its own colours, so that it is never lost.
        const [text, style] = tile({ ...state, hasCursor: true }, palette, width);
        drawn = over ? [drawn[0], style | UNDERLINE] : [text, style];
      }
      const place = { x: area.x + (column - left) * width, y: area.y + (row - top) * height, width, height };
      canvas.writeCell(place, ...drawn);
    }
  }
  drawNumbers(canvas, theme, viewport, board);
  drawScrollBars(canvas, theme, viewport, board);
  return signs;
}

/** The rows' and columns' numbers, in line with the middles of the cells. */
function drawNumbers(canvas: Canvas, theme: Theme, viewport: CellsInView, board: BoardView): void {
  const { area, top, left, rows, columns, cell } = viewport;
  for (let row = 0; row < rows; row++) {
    const number = String(top + row + 1);
    const y = area.y + row * cell.height + ((cell.height - 1) >> 1);
    canvas.write(area.x - number.length - 1, y, number, theme.faint);
  }
  // Over the smallest cells, numbers of two digits would touch, so a wide board has only the odd ones.
  const hasRoomForAll = board.width < 10 || cell.width > SMALLEST_CELL.width;
  for (let column = left; column < left + columns; column++) {
    const x = (column - left) * cell.width + ((cell.width - 1) >> 1);
    const number = String(column + 1);
    const isShown = (hasRoomForAll || column % 2 === 0) && x + number.length <= area.width;
    if (isShown) canvas.write(area.x + x, area.y - 1, number, theme.faint);
  }
}

function drawScrollBars(canvas: Canvas, theme: Theme, viewport: CellsInView, board: BoardView): void {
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
