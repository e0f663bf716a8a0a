import type { Canvas } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { drawLine, type StyledLine, widthOf } from "./lines.js";
import { linesMoved, Scroller, WHEEL_LINES } from "./scroller.js";

/** A titled text that scrolls. */
export class TextPage implements View {
  private readonly host: Host;
  private readonly title: string;
  private readonly compose: (canvas: Canvas) => StyledLine[];
  private readonly scroller = new Scroller();

  constructor(host: Host, title: string, compose: (canvas: Canvas) => StyledLine[]) {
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

  offers(): Offers {
    const { keys } = this.host.say;
    return [this.scroller.overflows && [["up", "down"], keys.scroll], ["back", keys.back]];
  }

  press({ action }: Key): void {
    if (action === "open") this.host.back();
    else this.scroller.move(linesMoved(action, this.scroller.height));
  }

  scroll(_across: number, down: number): void {
    this.scroller.move(down * WHEEL_LINES);
  }
}
