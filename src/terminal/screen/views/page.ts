import type { KeyAction } from "../../../node/settings-keys.js";
import { pad } from "../../text.js";
import { track } from "../board/grid.js";
import { clamp } from "../board/viewport.js";
import type { Theme } from "../look/themes.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, type Style } from "../tty/style.js";
import type { Host, Key, Offer, View } from "../view.js";

export const WHEEL_LINES = 3;

/** How many lines a key moves through a list; 0 for any other key. */
export function linesMoved(action: KeyAction | undefined, pageLines: number): number {
  const moves: Partial<Record<KeyAction, number>> = {
    up: -1,
    down: 1,
    "page-up": -pageLines,
    "page-down": pageLines,
    "leap-up": -pageLines,
    "leap-down": pageLines,
    top: -Infinity,
    bottom: Infinity,
    "row-start": -Infinity,
    "row-end": Infinity,
  };
  return (action && moves[action]) ?? 0;
}

/** The part of a long list that is on show. */
export class Scroller {
  top = 0;
  height = 1;
  private total = 0;

  get overflows(): boolean {
    return this.total > this.height;
  }

  /** Draws the scroll bar beside the lines from `y` to `bottom`, and returns the indexes of those to show. */
  show(canvas: Canvas, theme: Theme, y: number, bottom: number, total: number): number[] {
    this.total = total;
    this.height = Math.max(bottom - y, 1);
    this.top = clamp(this.top, 0, total - this.height);
    const bar = this.overflows ? track(this.height, this.top, this.height, total) : [];
    for (const [at, isThumb] of bar.entries()) {
      canvas.write(canvas.width - 1, y + at, isThumb ? "┃" : "│", isThumb ? theme.key : theme.faint);
    }
    return Array.from({ length: Math.min(this.height, total) }, (_, at) => this.top + at);
  }

  move(lines: number): void {
    this.top = clamp(this.top + lines, 0, this.total - this.height);
  }
}

/** A line of a page, as pieces of styled text. */
export type Line = readonly (readonly [text: string, style?: Style])[];

export function widthOf(canvas: Canvas, line: Line): number {
  return line.reduce((width, [text]) => width + canvas.measure(text), 0);
}

export function drawLine(canvas: Canvas, x: number, y: number, line: Line): void {
  line.reduce((column, [text, style]) => canvas.write(column, y, text, style), x);
}

/** A titled text that scrolls. */
export class Page implements View {
  private readonly host: Host;
  private readonly title: string;
  private readonly compose: (canvas: Canvas) => Line[];
  private readonly scroller = new Scroller();

  constructor(host: Host, title: string, compose: (canvas: Canvas) => Line[]) {
    this.host = host;
    this.title = title;
    this.compose = compose;
  }

  draw(canvas: Canvas): void {
    const lines = this.compose(canvas);
    const x = canvas.leftToCentre(Math.max(...lines.map((line) => widthOf(canvas, line))));
    const y = Math.max((canvas.height - lines.length - 3) >> 1, 0);
    canvas.centre(y, this.title, BOLD);
    for (const index of this.scroller.show(canvas, this.host.theme, y + 2, canvas.height - 1, lines.length)) {
      drawLine(canvas, x, y + 2 + index - this.scroller.top, lines[index]);
    }
  }

  offers(): Offer[] {
    const { keys } = this.host.say;
    const back: Offer = ["back", keys.back];
    return this.scroller.overflows ? [[["up", "down"], keys.scroll], back] : [back];
  }

  press({ action }: Key): void {
    if (action === "open") this.host.back();
    else this.scroller.move(linesMoved(action, this.scroller.height));
  }

  scroll(_across: number, down: number): void {
    this.scroller.move(down * WHEEL_LINES);
  }
}

/** Leaves room for a scroll bar, and keeps lines short enough to read. */
function textWidthOn({ width }: Canvas): number {
  return Math.min(width - 4, 90);
}

export function paragraph(canvas: Canvas, text: string, style?: Style): Line[] {
  return canvas.wrap(text, textWidthOn(canvas)).map((line) => [[line, style]]);
}

export type Definition = readonly [label: string, meaning: string];

/** Labels in one column and meanings in another, lined up with the `others` on the page. */
export function definitions(
  canvas: Canvas,
  rows: readonly Definition[],
  labelStyle: Style,
  others = rows,
): Line[] {
  const indent = Math.min(Math.max(...others.map(([label]) => canvas.measure(label))) + 2, canvas.width >> 1);
  return rows.flatMap(([label, meaning]) => {
    const labels = canvas.wrap(label, indent - 1);
    const meanings = canvas.wrap(meaning, textWidthOn(canvas) - indent);
    return Array.from(
      { length: Math.max(labels.length, meanings.length) },
      (_, at): Line => [[pad(labels[at] ?? "", indent), labelStyle], [meanings[at] ?? ""]],
    );
  });
}

export function codePage(host: Host, code: string): Page {
  host.copy(code);
  return new Page(host, host.messages.play.code, (canvas) => [
    ...paragraph(canvas, host.say.codeCopied, host.theme.faint),
    [],
    ...paragraph(canvas, code),
  ]);
}
