import type { Theme } from "../look/themes.js";
import { TILE_WIDTH } from "../look/tile.js";
import type { Area, Canvas } from "../tty/canvas.js";
import { BOLD, type Style } from "../tty/style.js";
import { drawGrid, type Grid, gutterWidth } from "./grid.js";
import { drawPanelLine, type PanelEntry, panelLines, panelText, squeeze } from "./panel.js";
import { clamp, type Viewport } from "./viewport.js";

export interface Note {
  readonly text: string;
  readonly style?: Style;
  /** Left out where it does not fit under the board. */
  readonly isOptional?: boolean;
}

/** A board with its panel beside it and its notes under it. */
export interface Scene extends Grid {
  readonly panel: readonly PanelEntry[];
  readonly notes: readonly Note[];
  /** Written across the middle of the board. */
  readonly banner?: string;
  /** Draws a line of its own just under the board. */
  readonly footer?: (area: Area) => void;
}

/** Thirty cells and their row numbers leave 16 columns of 80. */
const PANEL = { narrowest: 16, widest: 25 };
const STANDARD_WIDTH = 80;
/** Lines always kept for notes, and lines allowed for when centring. */
const NOTE_LINES = { fewest: 2, usual: 7 };

/** The board's corner depends on its size and the window's alone, so no message moves a cell from under the pointer. */
export function drawScene(canvas: Canvas, theme: Theme, viewport: Viewport, scene: Scene): void {
  const { footer, banner } = scene;
  const { cells, side, linesUnder } = arrange(canvas, scene);
  const panel = side ? squeeze(panelLines(canvas, scene.panel, side.width), side.height) : [];
  const figures = side ? [] : scene.panel.filter(({ value, isVital }) => value !== undefined && !isVital);
  const notes = figures.length > 0 ? [...scene.notes, { text: panelText(figures) }] : scene.notes;

  const bottom = canvas.height - 1;
  const notesTop = Math.max(cells.y + cells.height + linesUnder, (side?.y ?? 0) + panel.length);
  const { under, beside } = shareOut(canvas, notes, bottom - notesTop, side);
  // What fits neither under nor beside the board takes its last rows, and the board scrolls.
  const lacking = under.flat().length - (bottom - notesTop);
  const firstLine = lacking > 0 ? Math.max(notesTop - lacking, cells.y + 1 + linesUnder) : notesTop;
  const area = { ...cells, height: Math.min(cells.height, firstLine - linesUnder - cells.y) };

  viewport.place(area);
  drawGrid(canvas, theme, viewport, scene);
  footer?.({ ...area, y: area.y + area.height + linesUnder - 1, height: 1 });
  if (banner) {
    const text = `  ${banner}  `;
    canvas.write(
      area.x + ((area.width - canvas.measure(text)) >> 1),
      area.y + ((area.height - 1) >> 1),
      text,
      theme.selected,
    );
  }
  if (side) {
    const room = Math.min(side.height, firstLine - side.y);
    const kept = squeeze(panel, beside.length > 0 ? room - beside.length - 1 : room);
    const lines =
      beside.length > 0 && kept.length > 0 ? [...kept, { text: "" }, ...beside] : [...kept, ...beside];
    for (const [at, line] of lines.entries())
      drawPanelLine(canvas, theme, side.x, side.y + at, side.width, line);
  } else canvas.centre(0, panelText(scene.panel.filter(({ isVital }) => isVital)), BOLD);
  drawNotes(canvas, under, firstLine, bottom);
}

function arrange(canvas: Canvas, { board, footer }: Scene): { cells: Area; side?: Area; linesUnder: number } {
  const gutter = gutterWidth(board);
  const spare = canvas.width - gutter - board.width * TILE_WIDTH;
  const hasSide = spare > PANEL.narrowest || canvas.width >= STANDARD_WIDTH;
  const sideWidth = hasSide ? clamp(spare - 4, PANEL.narrowest, PANEL.widest) : 0;
  const gap = !hasSide ? 1 : spare > sideWidth ? Math.min(spare - sideWidth, 3) : 2;
  const columns = Math.min(board.width, Math.floor((canvas.width - gutter - gap - sideWidth) / TILE_WIDTH));
  const x = canvas.leftToCentre(gutter + columns * TILE_WIDTH + gap + sideWidth) + gutter;

  const linesUnder = (columns < board.width ? 1 : 0) + (footer ? 1 : 0);
  const linesAbove = hasSide ? 1 : 2;
  const room = canvas.height - 1 - linesAbove;
  const rows = Math.min(
    board.height,
    room - Math.max(NOTE_LINES.fewest + (footer ? linesUnder - 1 : linesUnder), linesUnder + 1),
  );
  const y = linesAbove + (hasSide ? Math.max((room - rows - NOTE_LINES.usual) >> 1, 0) : 0);
  const cells = { x, y, width: columns * TILE_WIDTH, height: rows };
  const height = Math.max(canvas.height - 1 - NOTE_LINES.fewest - y, rows + linesUnder);
  return {
    cells,
    side: hasSide ? { x: x + cells.width + gap, y, width: sideWidth, height } : undefined,
    linesUnder,
  };
}

/** Notes go under the board while they fit. The rest go beside it if they fit there. */
function shareOut(
  canvas: Canvas,
  notes: readonly Note[],
  room: number,
  side: Area | undefined,
): { under: Note[][]; beside: Note[] } {
  const linesOf = (note: Note, width: number) =>
    canvas.wrap(note.text, width).map((text) => ({ ...note, text }));
  const wrapped = notes.map((note) => linesOf(note, Math.min(canvas.width, STANDARD_WIDTH) - 2));
  const needed = wrapped.filter(([line]) => !line.isOptional);
  let left = room - needed.flat().length;
  if (left >= 0) {
    const fits = (lines: Note[]) => {
      if (lines.length > left) return false;
      left -= lines.length;
      return true;
    };
    return { under: wrapped.filter((lines) => !lines[0].isOptional || fits(lines)), beside: [] };
  }
  const count = needed.findIndex((_, at) => needed.slice(0, at + 1).flat().length > room);
  const rest = notes.filter(({ isOptional }) => !isOptional).slice(count);
  const beside = side ? rest.flatMap((note) => linesOf(note, side.width)) : [];
  const fitsBeside = side && beside.length <= Math.min(side.height, canvas.height - 1 - room - side.y);
  return fitsBeside ? { under: needed.slice(0, count), beside } : { under: needed, beside: [] };
}

function drawNotes(canvas: Canvas, notes: readonly Note[][], top: number, bottom: number): void {
  let y = top + notes.flat().length < bottom ? top + 1 : top;
  for (const lines of notes) {
    const x = canvas.leftToCentre(Math.max(...lines.map(({ text }) => canvas.measure(text))));
    for (const { text, style } of lines) if (y < bottom) canvas.write(x, y++, text, style);
  }
}
