import { type Column, cellText } from "../../../app/history/columns.js";
import type { HistoryModel } from "../../../app/history/model.js";
import { clamp } from "../../../base/clamp.js";
import { FIRST_SHOWN } from "../../../history/queries/ranking.js";
import type { GameSummary } from "../../../history/record.js";
import { cataloguesOf } from "../../../i18n/catalogues.js";
import { GameTable } from "../../reports/ranking.js";
import { pad } from "../../text.js";
import { HeldKey } from "../held-key.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { drawCentred, paragraph } from "./lines.js";
import { linesMoved, Scroller, WHEEL_LINES } from "./scroller.js";

const TOP = 2;
/** The columns that give way to a narrow window, the first first. */
const DISPENSABLE: readonly Column[] = ["mode", "speed", "level"];

/** A game at its place in its section, or a line of text. */
type ListRow =
  | { readonly game: GameSummary; readonly index: number }
  | { readonly text: string; readonly isHeading?: boolean };

/** The model's list as it is now. Choosing a game opens its review. */
export function gameListTab(host: Host, model: HistoryModel): View {
  return new GameList(host, model);
}

class GameList implements View {
  private readonly host: Host;
  private readonly model: HistoryModel;
  private readonly removeKey = new HeldKey();
  private readonly scroller = new Scroller();
  private readonly lines: readonly ListRow[];
  private at = -1;

  constructor(host: Host, model: HistoryModel) {
    this.host = host;
    this.model = model;
    const { sections } = model;
    // With one group there is nothing to scroll past, so all of it is shown.
    const most = sections.length > 1 ? FIRST_SHOWN : Infinity;
    this.lines = sections.flatMap(({ title, games }, place): ListRow[] => [
      ...(place > 0 ? [{ text: "" }] : []),
      ...(title ? [{ text: title, isHeading: true }] : []),
      ...games.slice(0, most).map((game, index) => ({ game, index })),
      ...(games.length > most
        ? [{ text: cataloguesOf(host.messages).history.more(games.length - most) }]
        : []),
    ]);
    this.select(this.gameFrom(0, 1));
  }

  draw(canvas: Canvas): void {
    const { model, scroller, lines } = this;
    const { theme } = this.host;
    const bottom = this.drawFooter(canvas);
    if (lines.length === 0) {
      this.drawEmpty(canvas);
      return;
    }

    const shown = scroller.show(canvas, theme, TOP + 1, bottom, lines.length);
    const table = this.tableFor(canvas.width - 3, [
      ...lines.slice(0, 2 * FIRST_SHOWN),
      ...shown.map((at) => lines[at]),
    ]);
    const x = canvas.leftToCentre(table.width + 2);
    canvas.write(x + 1, TOP, table.header, theme.faint);
    for (const at of shown) {
      const [line, y] = [lines[at], TOP + 1 + at - scroller.top];
      if (!("game" in line)) {
        canvas.write(x + 1, y, line.text, line.isHeading ? BOLD : theme.faint);
        continue;
      }
      const isRemoved = model.isRemoved(line.game);
      const text = `${isRemoved ? "x" : " "}${pad(table.line(line.game, line.index), table.width)} `;
      const style = isRemoved ? theme.faint : undefined;
      canvas.write(x, y, text, at === this.at ? theme.selected : style);
      const click = () => {
        this.select(at);
        return model.review(line.game);
      };
      canvas.buttons.push({ x, y, width: table.width + 2, height: 1, click });
    }
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const { selected, words, shortcut } = this.model;
    if (!selected) return [shortcut !== undefined && ["open", shortcut.label.toLowerCase(), "enter"]];
    return [
      ["open", keys.review, "enter"],
      ["remove", (this.model.isRemoved(selected) ? words.restore : words.remove).toLowerCase()],
      [["up", "down"], keys.move],
    ];
  }

  press({ action }: Key): void | Promise<void> {
    const { model } = this;
    if (!model.selected) return;
    if (action !== "remove") this.removeKey.release();
    if (action === "open" || action === "review") return model.review(model.selected);
    if (action === "remove") {
      const isMeant = this.removeKey.switches(this.host.services.clock.now());
      return isMeant ? model.toggleRemoved(model.selected) : undefined;
    }
    this.move(linesMoved(action, this.scroller.height));
  }

  scroll(_across: number, down: number): void {
    this.move(down * WHEEL_LINES);
  }

  /** Fitted to a sample of the lines, since there may be 100,000. */
  private tableFor(width: number, sample: readonly ListRow[]): GameTable {
    for (let dropped = 0; ; dropped++) {
      const columns = this.model.columns.filter((column) => !DISPENSABLE.slice(0, dropped).includes(column));
      const table = new GameTable(this.host.messages, columns);
      for (const line of sample) if ("game" in line) table.fit(line.game, line.index);
      if (table.width <= width || dropped === DISPENSABLE.length) return table;
    }
  }

  /** Gives the first line that it takes. */
  private drawFooter(canvas: Canvas): number {
    const { theme, messages } = this.host;
    const { selected, notice, problems, words } = this.model;
    const details = selected
      ? [
          ...(["id", "level", "mode", "notes"] as const).map((column) =>
            cellText(messages, column, selected, 0),
          ),
          this.model.isRemoved(selected) && words.isRemoved,
        ]
      : [];
    const warning = notice ?? (this.at <= 1 ? problems.join(" ") : "");
    const lines = paragraph(
      canvas,
      warning || details.filter(Boolean).join(" · "),
      warning ? theme.warning : theme.faint,
    );
    const shown = lines.slice(0, canvas.height >> 2);
    const top = canvas.height - 1 - shown.length;
    for (const [at, line] of shown.entries()) drawCentred(canvas, top + at, line);
    return top;
  }

  private drawEmpty(canvas: Canvas): void {
    const { emptyText } = this.model;
    const lines = canvas.wrap(emptyText, canvas.width - 4);
    for (const [at, line] of lines.entries()) canvas.centre((canvas.height >> 1) - 2 + at, line);
  }

  private move(by: number): void {
    const { scroller } = this;
    if (by === 0 || this.at < 0) return;
    // A click on the scroll bar may have left the selection behind.
    const from = clamp(this.at, scroller.top, scroller.top + scroller.height - 1);
    const target = clamp(from + by, 0, this.lines.length - 1);
    this.select(this.gameFrom(target, Math.sign(by)) ?? this.gameFrom(target, -Math.sign(by)));
    // The lines around it stay in view: they may be its group's heading.
    scroller.top = clamp(scroller.top, this.at + 2 - scroller.height, this.at - 2);
  }

  private select(at = -1): void {
    const line = this.lines[at];
    this.at = at;
    this.model.select(line && "game" in line ? line.game : undefined);
  }

  private gameFrom(start: number, direction: number): number | undefined {
    for (let at = start; at >= 0 && at < this.lines.length; at += direction)
      if ("game" in this.lines[at]) return at;
    return undefined;
  }
}
