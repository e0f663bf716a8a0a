import { pad } from "../../text.js";
import type { Theme } from "../look/themes.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, type Style } from "../tty/style.js";

/** Something beside the board: a heading, a figure with its label, or a numbered choice. */
export interface PanelEntry {
  readonly text: string;
  readonly value?: string;
  readonly style?: Style;
  /** Shown even where the window has room for only one line of these. */
  readonly isVital?: boolean;
  readonly choice?: { readonly number: number; choose(): void };
}

export const SPACER: PanelEntry = { text: "" };

/** The entries, a line each. A figure that is too wide goes under its label. */
export function panelLines(canvas: Canvas, entries: readonly PanelEntry[], width: number): PanelEntry[] {
  return entries.flatMap((entry) => {
    const { text, value } = entry;
    if (value === undefined) return canvas.wrap(text, width).map((line) => ({ ...entry, text: line }));
    return canvas.measure(`${text} ${value}`) <= width
      ? entry
      : [
          { ...entry, value: "" },
          { ...entry, text: "" },
        ];
  });
}

/** Where lines are short, the choices go first (the key line has them too), then all but the figures. */
export function squeeze(lines: readonly PanelEntry[], room: number): PanelEntry[] {
  const isFigure = ({ value, isVital }: PanelEntry) => value !== undefined || isVital;
  const untilLastFigure = lines.slice(0, lines.findLastIndex(isFigure) + 1);
  const fitting = [lines, untilLastFigure].find(({ length }) => length <= room) ?? lines.filter(isFigure);
  return fitting.slice(0, Math.max(room, 0));
}

export function drawPanelLine(
  canvas: Canvas,
  theme: Theme,
  x: number,
  y: number,
  width: number,
  line: PanelEntry,
): void {
  const { text, value, style, choice } = line;
  if (value !== undefined) {
    canvas.write(x, y, pad(value, width, "right").trimEnd(), style ?? BOLD);
    canvas.write(x, y, text, theme.faint);
  } else if (choice) {
    canvas.write(canvas.write(x, y, String(choice.number), theme.key) + 1, y, text);
    canvas.buttons.push({ x, y, width, height: 1, click: choice.choose });
  } else canvas.write(x, y, text, style);
}

/** Entries as running text, for a window with no room beside the board. */
export function panelText(entries: readonly PanelEntry[]): string {
  return entries.map(({ text, value }) => (value === undefined ? text : `${text} ${value}`)).join(" · ");
}
