import { clamp } from "../../../base/clamp.js";
import { messageOf } from "../../../base/error.js";
import type { GameSummary } from "../../../history/record.js";
import type { Damage } from "../../../history/store.js";
import { describeDamage, describeLevel, describeNotes } from "../../../i18n/describe-history.js";
import { openFileStore } from "../../../node/storage/file-store.js";
import type { Findings } from "../../../review/verdict.js";
import { pad } from "../../text.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { gameList, type List, rankingList, statsList } from "./history-lists.js";
import { drawCentred, paragraph } from "./lines.js";
import { linesMoved, Scroller, WHEEL_LINES } from "./scroller.js";

const TABS = ["ranking", "games", "statistics"] as const;
const LIST_TOP = 2;

export async function historyView(host: Host): Promise<View> {
  const view = new HistoryView(host);
  await view.load();
  return view;
}

/** The ranking, every game and the statistics. Choosing a game plays it back. */
class HistoryView implements View {
  private readonly host: Host;
  private readonly store = openFileStore(undefined, (damage) => this.report(damage));
  private readonly scroller = new Scroller();
  private games: readonly GameSummary[] = [];
  private findings: ReadonlyMap<string, Findings> | undefined;
  private tab = 0;
  private list: List | undefined;
  private selected = -1;
  private warning: string | undefined;
  private width = 0;

  constructor(host: Host) {
    this.host = host;
  }

  /** A game that has just ended is waited for, so that it is listed. */
  load(): Promise<void> {
    return this.attempt(async () => {
      await this.host.games.written();
      const { games, damage } = await this.store.list();
      this.games = games;
      for (const found of damage) this.report(found);
      this.makeList();
    });
  }

  draw(canvas: Canvas): void {
    const { theme } = this.host;
    this.drawTabs(canvas);
    const isResized = this.width !== canvas.width;
    this.width = canvas.width;
    if (isResized && TABS[this.tab] === "statistics") this.makeList();
    const { list, scroller } = this;
    const footer = this.warning
      ? paragraph(canvas, this.warning, theme.warning)
      : paragraph(canvas, this.notes, theme.faint);
    const bottom = canvas.height - 1 - Math.min(footer.length, canvas.height >> 2);
    for (const [at, line] of footer.slice(0, canvas.height - 1 - bottom).entries()) {
      drawCentred(canvas, bottom + at, line);
    }
    if (!list) return;
    if (list.length === 1 && !list.header) {
      for (const [at, line] of canvas.wrap(list.line(0), canvas.width - 4).entries())
        canvas.centre((canvas.height >> 1) - 2 + at, line);
      return;
    }

    const x = canvas.leftToCentre(list.width + 2);
    const top = list.header ? LIST_TOP + 1 : LIST_TOP;
    if (list.header) canvas.write(x + 1, LIST_TOP, list.header, theme.faint);
    for (const index of scroller.show(canvas, theme, top, bottom, list.length)) {
      const y = top + index - scroller.top;
      const text = list.line(index);
      const isHeading = !list.header && !text.startsWith(" ");
      if (index === this.selected) canvas.write(x, y, ` ${pad(text, list.width)} `, theme.selected);
      else canvas.write(x + 1, y, text, isHeading ? BOLD : undefined);
      if (list.game(index))
        canvas.buttons.push({ x, y, width: list.width + 2, height: 1, click: () => this.watch(index) });
    }
  }

  offers(): Offers {
    const { keys } = this.host.say;
    return [
      [["left", "right"], keys.page],
      (this.selected >= 0 || this.scroller.overflows) && [
        ["up", "down"],
        this.selected >= 0 ? keys.move : keys.scroll,
      ],
      this.selected >= 0 && ["open", keys.watch, "enter"],
      ["quit", keys.quit],
      ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press({ name, action }: Key): void | Promise<void> {
    if (/^[1-3]$/.test(name)) return this.showTab(Number(name) - 1);
    if (action === "right" || action === "next") return this.showTab((this.tab + 1) % TABS.length);
    if (action === "left" || action === "previous")
      return this.showTab((this.tab + TABS.length - 1) % TABS.length);
    if (action === "open" || action === "review") return this.watch(this.selected);
    this.move(linesMoved(action, this.scroller.height));
  }

  scroll(_across: number, down: number): void {
    this.move(down * WHEEL_LINES);
  }

  private get notes(): string {
    const game = this.list?.game(this.selected);
    if (!game) return "";
    const { messages } = this.host;
    return [game.id, describeLevel(messages, game), describeNotes(messages, game)]
      .filter(Boolean)
      .join(" · ");
  }

  private drawTabs(canvas: Canvas): void {
    const { theme, messages } = this.host;
    const { ranking, all } = messages.history.lists;
    const names = { ranking, games: all, statistics: messages.play.menu.statistics };
    const labels = TABS.map((tab, at) => ` ${at + 1} ${names[tab]} `);
    let x = canvas.leftToCentre(canvas.measure(labels.join(" ")));
    for (const [at, label] of labels.entries()) {
      const end = canvas.write(x, 0, label, at === this.tab ? theme.selected : undefined);
      if (at !== this.tab) canvas.write(x + 1, 0, `${at + 1}`, theme.key);
      canvas.buttons.push({ x, y: 0, width: end - x, height: 1, click: () => this.showTab(at) });
      x = end + 1;
    }
  }

  private showTab(tab: number): Promise<void> {
    return this.attempt(async () => {
      if (TABS[tab] === "statistics") this.findings ??= await this.store.findings();
      this.tab = tab;
      this.makeList();
    });
  }

  private makeList(): void {
    const { messages } = this.host;
    const { games, findings = new Map() } = this;
    const lists = {
      ranking: () => rankingList(messages, games),
      games: () => gameList(messages, games),
      statistics: () => statsList(messages, games, findings, { width: this.width - 4, hasCharts: true }),
    };
    this.list = lists[TABS[this.tab]]();
    this.scroller.top = 0;
    this.selected = this.gameFrom(0, 1) ?? -1;
  }

  /** Moves the selection from game to game or, in a list with none, the list itself. */
  private move(lines: number): void {
    const { list, scroller } = this;
    if (this.selected < 0) scroller.move(lines);
    if (!list || lines === 0 || this.selected < 0) return;
    this.warning = undefined;
    // A click on the scroll bar may have left the selection behind.
    const from = clamp(this.selected, scroller.top, scroller.top + scroller.height - 1);
    const target = clamp(from + lines, 0, list.length - 1);
    const direction = Math.sign(lines);
    this.selected = this.gameFrom(target, direction) ?? this.gameFrom(target, -direction) ?? -1;
    // Two lines around it stay in view: they may be its group's heading.
    scroller.top = clamp(scroller.top, this.selected + 2 - scroller.height, this.selected - 2);
  }

  private gameFrom(start: number, direction: number): number | undefined {
    for (let index = start; index >= 0 && index < (this.list?.length ?? 0); index += direction) {
      if (this.list?.game(index)) return index;
    }
    return undefined;
  }

  private watch(index: number): Promise<void> {
    return this.attempt(async () => {
      const game = this.list?.game(index);
      if (!game) return;
      this.selected = index;
      const record = await this.store.load(game.id);
      if (record?.replay) this.host.show({ name: "review", game: { ...record, replay: record.replay } });
      else this.warning = this.host.say.noMoves;
    });
  }

  private report(damage: Damage): void {
    this.warning = describeDamage(this.host.messages, damage);
  }

  private attempt(work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) => {
      this.warning = messageOf(error);
    });
  }
}
