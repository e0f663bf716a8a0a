import type { Theme } from "../look/themes.js";
import type { Area, Canvas } from "../tty/canvas.js";
import { BOLD, type Style } from "../tty/style.js";
import type { Note } from "./notes.js";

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
const CHOICE_GAP = 3;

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

/** Fits the panel in `room` lines. It drops the choices first, since the key line has them too, then all but figures. */
export function squeeze(lines: readonly PanelEntry[], room: number): PanelEntry[] {
  const isFigure = ({ value, isVital }: PanelEntry) => value !== undefined || isVital;
  const untilLastFigure = lines.slice(0, lines.findLastIndex(isFigure) + 1);
  const fitting = [lines, untilLastFigure].find(({ length }) => length <= room) ?? lines.filter(isFigure);
  return fitting.slice(0, Math.max(room, 0));
}

/** The panel's lines, and under them any notes that had no room under the board. */
export function drawPanel(
  canvas: Canvas,
  theme: Theme,
  area: Area,
  panel: readonly PanelEntry[],
  notes: readonly Note[],
): void {
  const { x, width } = area;
  const kept = squeeze(panel, notes.length > 0 ? area.height - notes.length - 1 : area.height);
  const lines: PanelEntry[] = [...kept, ...(kept.length > 0 && notes.length > 0 ? [SPACER] : []), ...notes];
  for (const [at, { text, value, style, choice }] of lines.entries()) {
    const y = area.y + at;
    if (value !== undefined) {
      canvas.write(x, y, text, theme.faint);
      canvas.write(x + width - canvas.measure(value), y, value, BOLD);
    } else if (choice) drawChoice(canvas, theme, { x, y, width, height: 1 }, { text, choice });
    else canvas.write(x, y, text, style);
  }
}

export function choiceRowWidth(canvas: Canvas, choices: readonly PanelEntry[]): number {
  return choices.reduce((sum, entry) => sum + choiceWidth(canvas, entry) + CHOICE_GAP, -CHOICE_GAP);
}

/** Choices side by side, in the middle of a line. */
export function drawChoiceRow(canvas: Canvas, theme: Theme, y: number, choices: readonly PanelEntry[]): void {
  let x = canvas.leftToCentre(choiceRowWidth(canvas, choices));
  for (const entry of choices) {
    const width = choiceWidth(canvas, entry);
    drawChoice(canvas, theme, { x, y, width, height: 1 }, entry);
    x += width + CHOICE_GAP;
  }
}

function choiceWidth(canvas: Canvas, { text, choice }: PanelEntry): number {
  return canvas.measure(`${choice?.number} ${text}`);
}

function drawChoice(canvas: Canvas, theme: Theme, area: Area, { text, choice }: PanelEntry): void {
  if (!choice) return;
  canvas.write(canvas.write(area.x, area.y, String(choice.number), theme.key) + 1, area.y, text);
  canvas.buttons.push({ ...area, click: choice.choose });
}

/** Entries as running text, for a window with no room beside the board. */
export function panelText(entries: readonly PanelEntry[]): string {
  return entries.map(({ text, value }) => (value === undefined ? text : `${text} ${value}`)).join(" · ");
}
