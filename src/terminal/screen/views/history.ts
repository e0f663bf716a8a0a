import { setTimeout as sleep } from "node:timers/promises";
import type { Options } from "../../../app/board/display.js";
import { historyOf } from "../../../app/history/kept-history.js";
import type { HistoryModel } from "../../../app/history/model.js";
import { type StatisticsModel, statisticsOf } from "../../../app/history/statistics.js";
import type { Visit } from "../../../app/visit.js";
import type { Canvas } from "../tty/canvas.js";
import type { MouseInput } from "../tty/input.js";
import type { Style } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { gameListTab } from "./game-list.js";
import { statsTab } from "./stats.js";

const TABS = 3;
const RANKING = 0;
const ALL_GAMES = 1;
const STATISTICS = 2;
/** A history that is read sooner than this is never seen loading. */
const NOTICEABLE_MS = 150;

export async function historyView(host: Host, visit: Visit<"history" | "statistics">): Promise<View> {
  const model = historyOf(host, visit);
  const listTab = model.query.list === "all" ? ALL_GAMES : RANKING;
  const tab = visit.screen.name === "statistics" ? STATISTICS : listTab;
  const view = new HistoryView(host, model, statisticsOf(host, visit), tab);
  await Promise.race([view.loaded, sleep(NOTICEABLE_MS, undefined, { ref: false })]);
  return view;
}

/** Three tabs under one set of filters: the ranking, every game and the statistics. */
class HistoryView implements View {
  readonly loaded: Promise<void>;
  private readonly host: Host;
  private readonly model: HistoryModel;
  private readonly statistics: StatisticsModel;
  private tab: number;
  private body: View;
  private isClosed = false;

  constructor(host: Host, model: HistoryModel, statistics: StatisticsModel, tab: number) {
    this.statistics = statistics;
    this.tab = tab;
    this.host = host;
    this.model = model;
    this.body = gameListTab(host, this.model);
    this.loaded = this.model.load().then(() => this.showTab(this.tab));
  }

  get tickMs(): number | undefined {
    return this.body.tickMs;
  }

  draw(canvas: Canvas): void {
    const { theme, messages } = this.host;
    const names = [
      ...this.model.choices.list.options.map(({ label }) => label),
      messages.play.menu.statistics,
    ];
    const filters = this.filters.map(
      ({ options, chosen }) => options[chosen]?.label ?? this.model.words.otherDates,
    );
    this.drawBar(canvas, 0, 0, names, (at) => (at === this.tab ? theme.selected : undefined));
    this.drawBar(canvas, 1, TABS, filters, (at) => (this.filters[at].chosen === 0 ? theme.faint : undefined));
    this.body.draw(canvas);
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const inner = this.body.offers();
    return [
      [["left", "right"], keys.page],
      ...inner,
      ["quit", keys.quit],
      ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press(key: Key): void | Promise<void> {
    const { name, action } = key;
    if (this.model.isLoading) return this.loaded.then(() => this.model.ready()).then(() => this.press(key));
    if (/^[1-8]$/.test(name)) return this.choose(Number(name) - 1);
    if (action === "right" || action === "next") return this.showTab((this.tab + 1) % TABS);
    if (action === "left" || action === "previous") return this.showTab((this.tab + TABS - 1) % TABS);
    const shortcut = this.tab === RANKING && action === "open" ? this.model.shortcut : undefined;
    if (!shortcut) return this.body.press(key);
    shortcut.choose();
    this.showTab(this.model.query.list === "all" ? ALL_GAMES : RANKING);
  }

  point(input: MouseInput): void {
    this.body.point?.(input);
  }

  scroll(across: number, down: number): void {
    this.body.scroll?.(across, down);
  }

  tick(): void {
    this.body.tick?.();
  }

  dismiss(): boolean {
    return this.body.dismiss?.() ?? false;
  }

  close(): void {
    this.isClosed = true;
    this.body.close?.();
  }

  private get filters(): Options[] {
    const { level, period, flags, forList } = this.model.choices;
    return [level, period, ...(this.tab === STATISTICS ? [flags] : forList)];
  }

  /** Numbered labels that can be clicked, the first with the number after `before`. */
  private drawBar(
    canvas: Canvas,
    y: number,
    before: number,
    names: string[],
    styleOf: (at: number) => Style | undefined,
  ): void {
    const numbered = names.map((name, at) => `${before + at + 1} ${name}`);
    const padded = numbered.map((label) => ` ${label} `);
    const isRoomy = canvas.measure(padded.join(" ")) <= canvas.width;
    const labels = isRoomy ? padded : numbered;
    let x = canvas.leftToCentre(canvas.measure(labels.join(" ")));
    for (const [at, label] of labels.entries()) {
      const end = canvas.write(x, y, label, styleOf(at));
      if (before + at !== this.tab)
        canvas.write(isRoomy ? x + 1 : x, y, `${before + at + 1}`, this.host.theme.key);
      canvas.buttons.push({ x, y, width: end - x, height: 1, click: () => this.choose(before + at) });
      x = end + 1;
    }
  }

  /** Shows a tab, or moves a filter on to its next option. */
  private choose(index: number): void {
    if (index < TABS) this.model.leaveShortcut();
    const filter = this.filters[index - TABS];
    filter?.options[(filter.chosen + 1) % filter.options.length].choose();
    if (filter || index < TABS) this.showTab(filter ? this.tab : index);
  }

  private showTab(tab: number): void {
    const { host, model } = this;
    this.tab = tab;
    this.body.close?.();
    model.show({ list: tab === ALL_GAMES ? "all" : "ranking" });
    const isStatistics = tab === STATISTICS && !model.isLoading;
    this.body = isStatistics ? statsTab(host, this.statistics, model) : gameListTab(host, model);
    // A list is drawn as it was when it was made, so it is made again when the games' clicks have been read.
    if (model.isLoading && model.hasGames) void model.ready().then(() => this.showAgain());
  }

  private showAgain(): void {
    if (!this.isClosed && !this.model.isLoading) this.showTab(this.tab);
  }
}
