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
  private x = NOWHERE;
  private y = NOWHERE;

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
      this.x = this.y = NOWHERE;
      output = CLEAR;
    }
    const { glyphs: oldGlyphs, styles: oldStyles } = this.shown;
    for (let at = 0; at < glyphs.length; at++) {
      if ((glyphs[at] === oldGlyphs[at] && styles[at] === oldStyles[at]) || glyphs[at] === WIDE_TAIL)
        continue;
      output += this.moveTo(at % width, Math.floor(at / width)) + this.changeTo(styles[at]) + glyphs[at];
      this.x += glyphs[at + 1] === WIDE_TAIL ? 2 : 1;
      // Terminals disagree on where the cursor is after the last column.
      if (this.x >= width) this.x = this.y = NOWHERE;
    }
    // Only a reset ends faint text. Sending it now keeps it out of the next move of the cursor.
    if (this.style & DIM) output += this.changeTo(PLAIN);
    this.shown = frame;
    return output.length > SMALL_CHANGE ? `\x1b[?2026h${output}\x1b[?2026l` : output;
  }

  private changeTo(style: Style): string {
    const change = changeStyle(this.style, style);
    this.style = style;
    return change;
  }

  private moveTo(x: number, y: number): string {
    const back = this.x - x;
    let move = `\x1b[${y + 1};${x + 1}H`;
    if (y === this.y) move = back === 0 ? "" : `\x1b[${x + 1}G`;
    else if (y === this.y + 1 && back >= 0 && back <= 2) move = `\x1b[B${"\b".repeat(back)}`;
    this.x = x;
    this.y = y;
    return move;
  }
}
