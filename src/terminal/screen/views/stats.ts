import { keysFor } from "../../../app/actions.js";
import type { Options } from "../../../app/board/display.js";
import { type CommandName, meaningOf, shortcutOf } from "../../../app/commands.js";
import type { HistoryModel } from "../../../app/history/model.js";
import type { GroupModel, StatisticsModel } from "../../../app/history/statistics.js";
import { clamp } from "../../../base/clamp.js";
import type { GameFilter } from "../../../history/queries/filter.js";
import { describeGroup } from "../../../wording/history.js";
import { describeDifferences, describeFootnotes } from "../../../wording/stats.js";
import { CHART_CHARACTERS, type ChartMark, chartKey, chartOf } from "../../reports/chart.js";
import { figureLines, timeLines } from "../../reports/stats.js";
import { pad } from "../../text.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, PLAIN, type Style } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { linesMoved, Scroller, WHEEL_LINES } from "./scroller.js";

const TOP = 2;
const WIDEST = 110;
const INDENT = "  ";
/** A character is about twice as tall as it is wide. */
const ROW_HEIGHT = 2;

/** History keeps left, right, next and previous for its tabs, so these have other keys. */
const COMMANDS = [
  { action: "previous-win" },
  { action: "next-win" },
  { action: "previous-best" },
  { action: "next-best" },
  { action: "next-figure" },
  { action: "next-group" },
  { action: "show-example" },
] as const;

type Piece = readonly [text: string, style?: Style, click?: () => void | Promise<void>];
type StatsLine = readonly Piece[];

/** History's third tab, on the games that pass its filter. */
export function statsTab(host: Host, model: StatisticsModel, history: HistoryModel): View {
  void model.show(history.games);
  return new StatsTab(host, model, isNarrowed(history.query));
}

function isNarrowed({ level, since, until, nf }: GameFilter): boolean {
  return Boolean(level || since || until || nf);
}

/** The advice, and one group at a time. */
class StatsTab implements View {
  private readonly host: Host;
  private readonly model: StatisticsModel;
  private readonly isFiltered: boolean;
  private readonly scroller = new Scroller();

  constructor(host: Host, model: StatisticsModel, isFiltered: boolean) {
    this.host = host;
    this.isFiltered = isFiltered;
    this.model = model;
  }

  draw(canvas: Canvas): void {
    const width = Math.min(canvas.width - 4, WIDEST);
    const lines = this.lines(canvas, width);
    for (const index of this.scroller.show(canvas, this.host.theme, TOP, canvas.height - 1, lines.length)) {
      const y = TOP + index - this.scroller.top;
      let x = canvas.leftToCentre(width);
      for (const [text, style, click] of lines[index]) {
        const end = canvas.write(x, y, text, style);
        if (click) canvas.buttons.push({ x, y, width: end - x, height: 1, click });
        x = end;
      }
    }
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const statsKeys = this.model.messages.stats.keys;
    const hasChart = this.model.shown?.chart !== undefined;
    return [
      hasChart && [[shortcutOf("previous-win"), shortcutOf("next-win")], statsKeys.win],
      hasChart && ["open", keys.review, "enter"],
      this.scroller.overflows && [["up", "down"], keys.scroll],
      hasChart && [[shortcutOf("previous-best"), shortcutOf("next-best")], statsKeys.best],
    ];
  }

  press({ action }: Key): void | Promise<void> {
    return action && this.perform(meaningOf(action, COMMANDS));
  }

  scroll(_across: number, down: number): void {
    this.scroller.move(down * WHEEL_LINES);
  }

  close(): void {
    this.model.stop();
  }

  private lines(canvas: Canvas, width: number): StatsLine[] {
    const { theme } = this.host;
    const { messages, statistics, shown, advice, updating, problem, groups, today } = this.model;
    const { stats } = messages;
    const paragraph = (text: string | undefined, style?: Style): StatsLine[] =>
      text ? canvas.wrap(text, width - INDENT.length).map((line) => [[INDENT + line, style]]) : [];
    const footnotes = (statistics ? describeFootnotes(messages, statistics) : []).flatMap((note) =>
      paragraph(note, theme.faint),
    );
    const problems = paragraph(problem, theme.warning);
    if (!statistics) return problems;
    if (!shown) return [[], ...paragraph(this.isFiltered ? stats.noMatch : stats.noGames), ...footnotes];

    const title = advice?.subject
      ? stats.advice.titled(stats.advice.title, advice.subject)
      : stats.advice.title;
    const links = [
      ...(this.model.hasExample ? this.link("show-example", stats.advice.example) : []),
      ...(advice?.pattern ? this.link("practise", stats.advice.practise) : []),
      ...(advice?.pattern ? this.link("pattern", stats.advice.explain) : []),
    ];
    const hasMoreGroups = groups.options.length > 1;
    const otherGroup = this.link("next-group", stats.keys.group(groups.chosen + 1, groups.options.length));
    return [
      ...problems,
      ...sideBySide(canvas, width, [[title, BOLD]], links),
      ...paragraph(updating && stats.updating(updating.done, updating.total)),
      ...paragraph(advice?.text),
      ...paragraph(advice?.detail, theme.faint),
      ...(today
        ? [[], [[today.title, BOLD] as const], ...today.lines.flatMap((line) => paragraph(line))]
        : []),
      [],
      ...sideBySide(
        canvas,
        width,
        [[describeGroup(messages, shown.report.stats), BOLD]],
        hasMoreGroups ? otherGroup : [],
      ),
      ...this.chartLines(canvas, width, shown),
      ...paragraph(shown.chart?.text),
      ...paragraph(shown.problem, theme.warning),
      ...(shown.chart ? [[]] : []),
      ...this.figureLines(shown, width),
      ...describeDifferences(messages, shown.report).flatMap((note) => paragraph(note, theme.faint)),
      ...timeLines(messages, shown.report, width).map((line): StatsLine => [[line]]),
      ...footnotes,
    ];
  }

  private perform(command: CommandName): void | Promise<void> {
    const { model, scroller } = this;
    const pattern = model.advice?.pattern;
    switch (command) {
      case "previous-win":
      case "next-win":
      case "previous-best":
      case "next-best":
        return model.shown?.act(command);
      case "open":
      case "review":
        return model.shown?.act("review");
      case "next-figure":
        return chooseNext(model.shown?.chart?.figures);
      case "next-group":
        return chooseNext(model.groups);
      case "show-example":
        return model.showExample();
      case "practise":
        return pattern && model.practise(pattern);
      case "pattern":
        return pattern && model.explain(pattern);
      default:
        scroller.move(linesMoved(shortcutOf(command), scroller.height));
    }
  }

  /** A click on a line that names a pattern opens its page. */
  private figureLines({ report }: GroupModel, width: number): StatsLine[] {
    const { model } = this;
    return figureLines(model.messages, report, width).map(({ text, pattern }) => [
      [text, PLAIN, pattern && (() => model.explain(pattern))],
    ]);
  }

  /** A click chooses the nearest win, and a second click opens it. */
  private chartLines(canvas: Canvas, width: number, group: GroupModel): StatsLine[] {
    if (!group.chart) return [];
    const { trend, point, figures } = group.chart;
    const { theme } = this.host;
    const { messages } = this.model;
    const styles: Record<ChartMark, Style> = {
      none: PLAIN,
      win: theme.faint,
      median: theme.key,
      best: theme.good,
    };
    const chart = chartOf(messages, trend, { width, height: clamp(canvas.height - 16, 5, 16), margin: 12 });
    const chosen = chart.placeOf(point);
    const click = (row: number, column: number) => () => {
      group.chooseNearest((each) => {
        const place = chart.placeOf(each);
        return Math.hypot(place.column - column, (place.row - row) * ROW_HEIGHT);
      });
      return group.chart?.point === point ? group.act("review") : undefined;
    };
    const tabs = figures.options.map(
      ({ label, choose }, at): Piece => [
        ` ${label} `,
        at === figures.chosen ? theme.selected : PLAIN,
        choose,
      ],
    );
    const rows = chart.rows.map(
      ({ label, marks }, row): StatsLine => [
        [label, theme.faint],
        ...marks.map((mark, column): Piece => {
          const isChosen = row === chosen.row && column === chosen.column;
          return [CHART_CHARACTERS[mark], isChosen ? theme.selected : styles[mark], click(row, column)];
        }),
      ],
    );
    const key: StatsLine = [[INDENT + chartKey(messages, trend), theme.faint]];
    return [
      ...sideBySide(canvas, width, [...this.link("next-figure", ""), ...tabs], key),
      ...rows,
      [[chart.dates, theme.faint]],
    ];
  }

  /** A command's key and what it does, which can be clicked. */
  private link(command: CommandName, label: string): StatsLine {
    const [key = ""] = keysFor(this.host.keys, shortcutOf(command));
    const click = () => this.perform(command);
    return [[INDENT], [key, this.host.theme.key, click], [` ${label}`, PLAIN, click]];
  }
}

/** One line with `right` at its end or, if they do not fit, two. */
function sideBySide(canvas: Canvas, width: number, left: StatsLine, right: StatsLine): StatsLine[] {
  const gap = [...left, ...right].reduce((room, [text]) => room - canvas.measure(text), width);
  return gap >= 0 ? [[...left, [pad("", gap)], ...right]] : [left, right];
}

function chooseNext(options: Options | undefined): void {
  options?.options[(options.chosen + 1) % options.options.length]?.choose();
}
