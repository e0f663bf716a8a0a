import { Canvas, WIDE_TAIL } from "./canvas.js";
import { changeStyle, DIM, PLAIN, type Style } from "./style.js";

const CLEAR = "\x1b[0m\x1b[2J";
/** A change longer than this could be seen half drawn, so the terminal is asked to show it at once. */
const SMALL_CHANGE = 256;
const NOWHERE = -1;

/** Remembers what the terminal shows, and turns each frame into the few bytes that change it. */
export class Painter {
  private shown: Canvas | undefined;
  private style: Style = PLAIN;
  /** Where the terminal's cursor is, as an index into a frame. */
  private at = NOWHERE;

  /** For when something else may have written to the screen. */
  forget(): void {
    this.shown = undefined;
  }

  paint(frame: Canvas): string {
    const { width, height, glyphs, styles } = frame;
    let output = "";
    if (this.shown?.width !== width || this.shown.height !== height) {
      this.shown = new Canvas(width, height, frame.isUnicode);
      this.style = PLAIN;
      this.at = NOWHERE;
      output = CLEAR;
    }
    const { glyphs: oldGlyphs, styles: oldStyles } = this.shown;
    for (let at = 0; at < glyphs.length; at++) {
      const glyph = glyphs[at];
      const style = styles[at];
      if ((glyph === oldGlyphs[at] && style === oldStyles[at]) || glyph === WIDE_TAIL) continue;
      if (at !== this.at) output += this.moveTo(at, width);
      if (style !== this.style) output += this.changeTo(style);
      output += glyph;
      this.at = glyphs[at + 1] === WIDE_TAIL ? at + 2 : at + 1;
      // Terminals disagree on where the cursor is after the last column.
      if (this.at % width === 0) this.at = NOWHERE;
    }
    // Faint text can only be ended by a full reset. Sending that now keeps the next move of the cursor small.
    if (this.style & DIM) output += this.changeTo(PLAIN);
    this.shown = frame;
    return output.length > SMALL_CHANGE ? `\x1b[?2026h${output}\x1b[?2026l` : output;
  }

  private changeTo(style: Style): string {
    const change = changeStyle(this.style, style);
    this.style = style;
    return change;
  }

  private moveTo(at: number, width: number): string {
    const [x, y] = [at % width, Math.floor(at / width)];
    const linesDown = this.at === NOWHERE ? undefined : y - Math.floor(this.at / width);
    const back = (this.at % width) - x;
    if (linesDown === 0) return `\x1b[${x + 1}G`;
    if (linesDown === 1 && back >= 0 && back <= 2) return `\x1b[B${"\b".repeat(back)}`;
    return `\x1b[${y + 1};${x + 1}H`;
  }
}
