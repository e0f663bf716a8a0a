import { printable } from "../../../base/text.js";
import { characterWidth, textWidth, wrap } from "../../text.js";
import { toAscii, toKnownWidth } from "./ascii.js";
import { PLAIN, type Style, UNDERLINE } from "./style.js";

/** A place on the screen, counted from 0. */
export interface CanvasPoint {
  readonly x: number;
  readonly y: number;
}

export interface Area extends CanvasPoint {
  readonly width: number;
  readonly height: number;
}

export interface Button extends Area {
  /** `offset` is where in the button the click fell. */
  click(offset: CanvasPoint): void | Promise<void>;
}

export function contains(area: Area, { x, y }: CanvasPoint): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** Stands in the second column of a wide character. */
export const WIDE_TAIL = "";

/** One frame: what each column of each line shows, and what can be clicked. Nothing unsafe gets onto it. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly isUnicode: boolean;
  readonly glyphs: string[];
  readonly styles: Uint32Array;
  readonly buttons: Button[] = [];
  private readonly replaceUndrawable: ((text: string) => string) | undefined;

  constructor(width: number, height: number, isUnicode: boolean, avoidsAmbiguousWidth = false) {
    if (!isUnicode) this.replaceUndrawable = toAscii;
    else if (avoidsAmbiguousWidth) this.replaceUndrawable = toKnownWidth;
    this.width = width;
    this.height = height;
    this.isUnicode = isUnicode;
    this.glyphs = new Array<string>(width * height).fill(" ");
    this.styles = new Uint32Array(width * height);
  }

  /** Writes as much as fits, and returns the column after the text. */
  write(x: number, y: number, text: string, style: Style = PLAIN): number {
    let column = x;
    for (const glyph of this.drawable(text)) {
      const width = characterWidth(glyph.codePointAt(0) ?? 0);
      if (width > 0 && column >= 0 && column + width <= this.width && y >= 0 && y < this.height) {
        this.put(y * this.width + column, glyph, width, style);
      }
      column += width;
    }
    return column;
  }

  /**
   * A cell of a board, which lies inside the canvas. Its text is a few narrow characters of our own, and the
   * first stands in the middle unless there are three. A board has hundreds of cells, so this checks nothing.
   */
  writeCell(area: Area, text: string, style: Style): void {
    const drawable = this.replaceUndrawable?.(text) ?? text;
    const textX = ((area.width - 1) >> 1) - (text.length > 2 ? 1 : 0);
    const textY = (area.height - 1) >> 1;
    for (let y = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++) {
        const glyph = y === textY ? drawable[x - textX] : undefined;
        const at = (area.y + y) * this.width + area.x + x;
        this.glyphs[at] = glyph ?? " ";
        this.styles[at] = glyph === undefined ? style & ~UNDERLINE : style;
      }
    }
  }

  centre(y: number, text: string, style: Style = PLAIN): void {
    this.write(this.leftToCentre(this.measure(text)), y, text, style);
  }

  leftToCentre(width: number): number {
    return Math.max((this.width - width) >> 1, 0);
  }

  measure(text: string): number {
    return textWidth(this.drawable(text));
  }

  /** Lines no wider than `width`. A word that is wider is cut anyway, so it needs no fresh line. */
  wrap(text: string, width: number): string[] {
    if (this.measure(text) <= width) return [this.drawable(text)];
    const lines: string[] = [];
    for (const line of wrap(this.drawable(text), width)) {
      if (textWidth(line) <= width) lines.push(line);
      else lines.push(...cut([...lines.splice(-1), line].join(" "), width));
    }
    return lines;
  }

  private drawable(text: string): string {
    return this.replaceUndrawable?.(printable(text)) ?? printable(text);
  }

  private put(at: number, glyph: string, width: number, style: Style): void {
    // Half of a wide character cannot be shown.
    if (this.glyphs[at] === WIDE_TAIL) this.glyphs[at - 1] = " ";
    if (this.glyphs[at + width] === WIDE_TAIL) this.glyphs[at + width] = " ";
    this.glyphs[at] = glyph;
    this.styles[at] = style;
    if (width === 1) return;
    this.glyphs[at + 1] = WIDE_TAIL;
    this.styles[at + 1] = style;
  }
}

function cut(line: string, width: number): string[] {
  const pieces = [""];
  let used = 0;
  for (const glyph of line) {
    const needed = textWidth(glyph);
    if (used > 0 && used + needed > width) {
      pieces.push("");
      used = 0;
    }
    pieces[pieces.length - 1] += glyph;
    used += needed;
  }
  return pieces;
}
