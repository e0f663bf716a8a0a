import { type PatternModel, patternOf } from "../../../app/learn/pattern-page.js";
import type { Visit } from "../../../app/visit.js";
import { patternMenu } from "../../pattern-menu.js";
import { BoardPane, offersOf, titlePanel } from "../board/pane.js";
import type { Canvas } from "../tty/canvas.js";
import type { Host, Key, Offers, View } from "../view.js";
import { MenuView } from "./menu.js";

/** One pattern's page, or with none the list of all. */
export function patternView(host: Host, visit: Visit<"pattern">): View {
  return visit.screen.pattern
    ? new PatternView(host, patternOf(host, visit))
    : new MenuView(host, () => patternMenu(host));
}

class PatternView implements View {
  private readonly host: Host;
  private readonly model: PatternModel;

  constructor(host: Host, model: PatternModel) {
    this.host = host;
    this.model = model;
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
