import { PatternModel } from "../../../app/learn/pattern-page.js";
import type { Pattern } from "../../../solver/proofs/proof.js";
import { patternMenu } from "../../pattern-menu.js";
import { BoardPane, offersOf, titlePanel } from "../board/pane.js";
import type { Canvas } from "../tty/canvas.js";
import type { Host, Key, Offers, View } from "../view.js";
import { MenuView } from "./menu.js";

/** One pattern's page, or with none the list of all. */
export function patternView(host: Host, pattern?: Pattern): View {
  return pattern ? new PatternView(host, pattern) : new MenuView(host, () => patternMenu(host));
}

class PatternView implements View {
  private readonly host: Host;
  private readonly model: PatternModel;

  constructor(host: Host, pattern: Pattern) {
    this.host = host;
    this.model = new PatternModel(host, pattern);
  }

  draw(canvas: Canvas): void {
    const { host, model } = this;
    const { picture, control } = model;
    const pane = new BoardPane(host, control, picture.board);
    pane.draw(canvas, picture, model.commentary, {
      panel: titlePanel(host, model.title).map((entry) => ({ ...entry, isVital: entry.text !== "" })),
    });
  }

  offers(): Offers {
    const { host, model } = this;
    const { keys } = host.say;
    return [
      ...offersOf(host, model.commands, model.commentary),
      [["left", "right"], keys.step],
      ["back", keys.back],
    ];
  }

  press({ action }: Key): void {
    if (action) this.model.key(action);
  }
}
