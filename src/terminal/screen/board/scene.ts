import { clamp } from "../../../base/clamp.js";
import type { BoardView } from "../../../game/view.js";
import type { Theme } from "../look/themes.js";
import { type CellShape, SMALLEST_CELL } from "../look/tile.js";
import type { Area, Canvas } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import { drawGrid, type GridContent, gutterWidth } from "./grid.js";
import { drawLegend, type LegendWords, legendOf, legendWidth } from "./legend.js";
import { drawNotes, LONGEST_LINE, type Note, shareOut } from "./notes.js";
import {
  choiceRowWidth,
  drawChoiceRow,
  drawPanel,
  type PanelEntry,
  panelLines,
  panelText,
  squeeze,
} from "./panel.js";
import type { CellsInView } from "./viewport.js";

/** A board with its panel beside it and its notes under it. */
export interface BoardScreen extends GridContent {
  readonly panel: readonly PanelEntry[];
  readonly notes: readonly Note[];
  readonly legendWords: LegendWords;
  /** Written across the middle of the board. */
  readonly banner?: string;
  /** Draws a line of its own just under the board. */
  readonly footer?: (area: Area) => void;
}

interface Arrangement {
  readonly cells: Area;
  readonly cell: CellShape;
  /** Absent in a narrow window, where the panel becomes a line at the top. */
  readonly side?: Area;
  /** The lines under the cells for the scroll bar and the footer. */
  readonly linesBelow: number;
}

/** Thirty cells and their row numbers leave 16 columns of 80. */
const PANEL = { narrowest: 16, widest: 25, gap: 3 };
const STANDARD_WIDTH = 80;
/** Lines always kept for notes, and lines allowed for them when centring. */
const NOTE_LINES = { fewest: 2, usual: 7 };
/** A row of choices, and a blank line before the keys. */
const CHOICE_LINES = 2;
/** The sizes that a cell grows to, the largest first. */
const LARGER_CELLS: readonly CellShape[] = [
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 4, height: 2 },
  { width: 3, height: 2 },
  { width: 3, height: 1 },
];
/** Cells grow taller only if this many lines stay free for a reason and its legend. A wide window wraps less. */
const FREE_LINES = { narrow: 9, wide: 6 };

export function drawScene(canvas: Canvas, theme: Theme, viewport: CellsInView, scene: BoardScreen): void {
  const { cells, cell, side, linesBelow } = arrange(canvas, scene);
  const { entries, choices } = side ? placeChoices(canvas, scene.panel, cells) : { entries: [], choices: [] };
  const panel = side ? squeeze(panelLines(canvas, entries, side.width), side.height) : [];
  const figures = side ? [] : scene.panel.filter(({ value, isVital }) => value !== undefined && !isVital);
  const notes = figures.length > 0 ? [...scene.notes, { text: panelText(figures) }] : scene.notes;

  const bottom = canvas.height - 1 - (choices.length > 0 ? CHOICE_LINES : 0);
  const freeFrom = cells.y + Math.max(cells.height + linesBelow, panel.length);
  const besideRoom = side && { ...side, height: freeFrom - side.y };
  const { under, beside } = shareOut(canvas, notes, bottom - freeFrom, besideRoom);
  // What fits neither under nor beside the board takes its last rows, and the board scrolls.
  const notesTop = clamp(
    bottom - under.length,
    cells.y + Math.min(cells.height, 2 * cell.height) + linesBelow,
    freeFrom,
  );
  const rows = Math.floor(Math.min(cells.height, notesTop - linesBelow - cells.y) / cell.height);
  const area = { ...cells, height: rows * cell.height };

  viewport.place(area, cell);
  const signs = drawGrid(canvas, theme, viewport, scene);
  scene.footer?.({ ...area, y: area.y + area.height + linesBelow - 1, height: 1 });
  if (scene.banner) {
    const text = `  ${scene.banner}  `;
    const x = area.x + ((area.width - canvas.measure(text)) >> 1);
    canvas.write(Math.max(x, 0), area.y + ((area.height - 1) >> 1), text, theme.selected);
  }
  if (side) drawPanel(canvas, theme, { ...side, height: notesTop - side.y }, panel, beside);
  else canvas.centre(0, panelText(scene.panel.filter(({ isVital }) => isVital)), BOLD);
  drawChoiceRow(canvas, theme, bottom, choices);

  // The legend takes what room is left: under the notes, or else under the panel.
  const legend = legendOf(scene.legendWords, signs, scene.caption, {
    palette: theme.palette,
    width: cell.width,
  });
  const width = Math.min(legendWidth(canvas, legend), canvas.width - 2, LONGEST_LINE);
  const written = drawNotes(canvas, under, notesTop, bottom, legend.length > 0 ? 1 : 0);
  const y = written.y + written.height;
  const areas: Area[] = [
    { x: Math.min(written.x, canvas.leftToCentre(width)), y, width, height: bottom - y },
  ];
  if (side) {
    const sideY = side.y + panel.length + (beside.length > 0 ? beside.length + 1 : 0) + 1;
    areas.push({ ...side, y: sideY, height: notesTop - sideY });
  }
  drawLegend(canvas, legend, areas, theme.faint);
}

/** Beside a low board, a column of choices would push the notes far from it. They get a row under the notes. */
function placeChoices(canvas: Canvas, panel: readonly PanelEntry[], cells: Area) {
  const choices = panel.filter(({ choice }) => choice);
  const entries = panel.slice(0, panel.findLastIndex(({ text, choice }) => text && !choice) + 1);
  const notesTop = cells.y + Math.max(cells.height, entries.length);
  const isBetterInRow =
    panel.length > cells.height &&
    choiceRowWidth(canvas, choices) <= canvas.width &&
    notesTop + 2 * NOTE_LINES.fewest + CHOICE_LINES < canvas.height;
  return choices.length > 0 && isBetterInRow ? { entries, choices } : { entries: panel, choices: [] };
}

/** This depends on the board's size and the window's alone, so no message moves a cell from under the pointer. */
function arrange(canvas: Canvas, { board, footer }: BoardScreen): Arrangement {
  const gutter = gutterWidth(board);
  const cell = cellShapeFor(canvas, board);
  const spare = canvas.width - gutter - board.width * cell.width;
  const hasSide = spare > PANEL.narrowest || canvas.width >= STANDARD_WIDTH;
  const sideWidth = hasSide ? clamp(spare - PANEL.gap - 1, PANEL.narrowest, PANEL.widest) : 0;
  // The gap always has a column for the scroll bar.
  const gapToPanel = spare > sideWidth ? Math.min(spare - sideWidth, PANEL.gap) : 2;
  const gap = hasSide ? gapToPanel : 1;
  const columns = Math.min(board.width, Math.floor((canvas.width - gutter - gap - sideWidth) / cell.width));
  const width = columns * cell.width;
  const x = canvas.leftToCentre(gutter + width + gap + sideWidth) + gutter;

  const scrollBar = columns < board.width ? 1 : 0;
  const linesBelow = scrollBar + (footer ? 1 : 0);
  const linesAbove = hasSide ? 1 : 2;
  const room = canvas.height - 1 - linesAbove;
  // A footer takes one of the notes' lines, so that a board that can be played whole can be watched whole.
  const height = Math.min(board.height * cell.height, room - scrollBar - NOTE_LINES.fewest);
  const y = linesAbove + (hasSide ? Math.max((room - height - NOTE_LINES.usual) >> 1, 0) : 0);
  const side = { x: x + width + gap, y, width: sideWidth, height: canvas.height - 1 - NOTE_LINES.fewest - y };
  return { cells: { x, y, width, height }, cell, side: hasSide ? side : undefined, linesBelow };
}

/** The largest cells that leave the whole board in view, with the panel beside it and room to write under it. */
function cellShapeFor(canvas: Canvas, board: BoardView): CellShape {
  const columns = canvas.width - gutterWidth(board) - PANEL.gap - PANEL.narrowest - 1;
  // The columns' numbers and the key line take a line each.
  const lines = canvas.height - 2 - (canvas.width > LONGEST_LINE ? FREE_LINES.wide : FREE_LINES.narrow);
  const fits = ({ width, height }: CellShape) =>
    board.width * width <= columns && (height === 1 || board.height * height <= lines);
  return LARGER_CELLS.find(fits) ?? SMALLEST_CELL;
}
