import { pad } from "../../text.js";
import type { Canvas } from "../tty/canvas.js";
import type { Style } from "../tty/style.js";

/** A line of a page, as pieces of styled text. */
export type StyledLine = readonly (readonly [text: string, style?: Style])[];

export function widthOf(canvas: Canvas, line: StyledLine): number {
  return line.reduce((width, [text]) => width + canvas.measure(text), 0);
}

export function drawLine(canvas: Canvas, x: number, y: number, line: StyledLine): void {
  line.reduce((column, [text, style]) => canvas.write(column, y, text, style), x);
}

export function drawCentred(canvas: Canvas, y: number, line: StyledLine): void {
  drawLine(canvas, canvas.leftToCentre(widthOf(canvas, line)), y, line);
}

/** Leaves room for a scroll bar, and keeps lines short enough to read. */
function textWidthOn({ width }: Canvas): number {
  return Math.min(width - 4, 90);
}

export function paragraph(canvas: Canvas, text: string, style?: Style): StyledLine[] {
  return canvas.wrap(text, textWidthOn(canvas)).map((line) => [[line, style]]);
}

export type Definition = readonly [label: string, meaning: string];

/** Labels in one column and meanings in another, lined up with the `others` on the page. */
export function definitions(
  canvas: Canvas,
  rows: readonly Definition[],
  labelStyle: Style,
  others = rows,
): StyledLine[] {
  const indent = Math.min(Math.max(...others.map(([label]) => canvas.measure(label))) + 2, canvas.width >> 1);
  return rows.flatMap(([label, meaning]) => {
    const labels = canvas.wrap(label, indent - 1);
    const meanings = canvas.wrap(meaning, textWidthOn(canvas) - indent);
    return Array.from(
      { length: Math.max(labels.length, meanings.length) },
      (_, at): StyledLine => [[pad(labels[at] ?? "", indent), labelStyle], [meanings[at] ?? ""]],
    );
  });
}
