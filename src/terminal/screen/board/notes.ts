import type { Area, Canvas } from "../tty/canvas.js";
import type { Style } from "../tty/style.js";

/** A sentence or two about the board; once wrapped, a line of them. */
export interface Note {
  readonly text: string;
  readonly style?: Style;
  /** Left out where it does not fit under the board. */
  readonly isOptional?: boolean;
}

export const LONGEST_LINE = 90;

/** The notes as lines: under the board while there is room, and the rest beside it if they fit there. */
export function shareOut(
  canvas: Canvas,
  notes: readonly Note[],
  room: number,
  side: Area | undefined,
): { under: Note[]; beside: Note[] } {
  const linesOf = (some: readonly Note[], width = Math.min(canvas.width - 2, LONGEST_LINE)) =>
    some.flatMap(({ text, style }) => canvas.wrap(text, width).map((line) => ({ text: line, style })));
  const needed = notes.filter(({ isOptional }) => !isOptional);
  for (const some of [notes, needed]) {
    const under = linesOf(some);
    if (under.length <= room) return { under, beside: [] };
  }
  const cut = needed.findIndex((_, at) => linesOf(needed.slice(0, at + 1)).length > room);
  const beside = linesOf(needed.slice(cut), side?.width);
  if (side && beside.length <= side.height) return { under: linesOf(needed.slice(0, cut)), beside };
  return { under: linesOf(needed), beside: [] };
}

/**
 * Draws the lines, centred, and returns where they are. A blank line goes above them if that still leaves
 * `spare` lines free below.
 */
export function drawNotes(
  canvas: Canvas,
  lines: readonly Note[],
  top: number,
  bottom: number,
  spare: number,
): Area {
  const width = Math.max(0, ...lines.map(({ text }) => canvas.measure(text)));
  const x = canvas.leftToCentre(width);
  const y = top + lines.length + spare < bottom ? top + 1 : top;
  for (const [at, { text, style }] of lines.slice(0, bottom - y).entries())
    canvas.write(x, y + at, text, style);
  return { x, y, width, height: lines.length };
}
