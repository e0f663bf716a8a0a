import { clamp } from "../../base/clamp.js";
import { topicOf } from "../../history/queries/advice.js";
import { groupKey } from "../../history/queries/groups.js";
import {
  type GroupReport,
  isCounted,
  partOneOffs,
  reportOnDay,
  type Statistics,
  statistics,
} from "../../history/queries/stats.js";
import { type Trend, type TrendFigure, type TrendPoint, trendsOf } from "../../history/queries/trend.js";
import type { GameSummary } from "../../history/record.js";
import { updateFindings } from "../../history/storage/update-findings.js";
import { JobSlot } from "../../jobs/slot.js";
import type { Findings } from "../../review/verdict.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import { describeGroup } from "../../wording/history.js";
import {
  describeAdvice,
  describeDay,
  describePoint,
  type StatsMessages,
  withStatsWords,
} from "../../wording/stats.js";
import type { App } from "../app.js";
import { type Options, optionsOf } from "../board/display.js";
import type { Visit } from "../visit.js";
import { openReview } from "./open-review.js";

/** As many as a job runner keeps ready, which leaves the other cores to a game. */
const THREADS = 2;

/** What can be done on a chart of wins. */
export type ChartCommand =
  "previous-win" | "next-win" | "first-win" | "last-win" | "previous-best" | "next-best" | "review";

/** A visit's statistics. In the full screen they are also a tab of History. */
export function statisticsOf(app: App, visit: Visit<"history" | "statistics">): StatisticsModel {
  return visit.keep(StatisticsModel, () => new StatisticsModel(app));
}

/** The Statistics screen: the one thing to work on, and each group's figures and chart. */
export class StatisticsModel {
  /** Undefined until the first games are shown. */
  statistics: Statistics | undefined;
  /** The levels, and the custom boards that are played often. */
  main: readonly GroupModel[] = [];
  oneOffs: readonly GroupModel[] = [];
  /** How far the reviewing of earlier games has come. The advice waits for it. */
  updating: { readonly done: number; readonly total: number } | undefined;
  problem: string | undefined;
  private readonly app: App;
  private shownKey: number | undefined;
  /** Each `show` has a slot of its own. One that is still reading the store finds it replaced, and stops. */
  private reviewing: JobSlot | undefined;

  constructor(app: App) {
    this.app = app;
  }

  get messages(): StatsMessages {
    return withStatsWords(this.app.messages);
  }

  get advice() {
    return this.statistics && !this.updating
      ? describeAdvice(this.messages, this.statistics.advice)
      : undefined;
  }

  /** Undefined if no game was played today. */
  get today() {
    const { statistics, app } = this;
    return statistics && describeDay(this.messages, reportOnDay(statistics, app.services.clock.date()));
  }

  get hasExample(): boolean {
    return this.advice !== undefined && this.statistics !== undefined && "example" in this.statistics.advice;
  }

  /** For a screen with room for one group. At first it is the main one that was played last. */
  get shown(): GroupModel | undefined {
    const chosen = [...this.main, ...this.oneOffs].find(({ key }) => key === this.shownKey);
    const lastPlayed = ({ report }: GroupModel) => report.games[report.games.length - 1].game.startedAt;
    return chosen ?? this.main.toSorted((a, b) => lastPlayed(a) - lastPlayed(b)).at(-1);
  }

  /** For a screen that lists them all, where a stray game must not push the player's own level out of sight. */
  get mostPlayedFirst(): GroupModel[] {
    return this.main.toSorted((a, b) => b.report.games.length - a.report.games.length);
  }

  get groups(): Options {
    const { messages } = this.app;
    const groups = [...this.main, ...this.oneOffs];
    const show = ({ key }: GroupModel) => {
      this.shownKey = key;
    };
    const nameOf = ({ report }: GroupModel): [string] => [describeGroup(messages, report.stats)];
    return optionsOf(messages.play.level, groups, this.shown ?? groups[0], nameOf, show);
  }

  /** Shows these games' statistics. If some lack their review, it shows what it has, and again when they have it. */
  async show(games: readonly GameSummary[]): Promise<void> {
    const { app } = this;
    this.stop();
    const reviewing = new JobSlot(app.services.jobs);
    this.reviewing = reviewing;
    const isLatest = () => this.reviewing === reviewing;
    this.problem = undefined;
    const ifLatest = (change: () => void) => {
      if (!isLatest()) return;
      change();
      app.onChange();
    };
    const fail = (problem: string) =>
      ifLatest(() => {
        this.problem = problem;
      });
    try {
      const findings = await app.store.findings();
      await updateFindings(app.store, games.filter(isCounted), findings, {
        threads: THREADS,
        judge: async (replays) => (isLatest() ? reviewing.runBeside("findings", replays) : undefined),
        onProgress: (done, total) =>
          ifLatest(() => {
            if (!this.updating) this.count(games, findings);
            this.updating = { done, total };
          }),
        onFailure: (error) => fail(this.messages.stats.notUpdated(app.causeOf(error))),
      });
      ifLatest(() => {
        this.updating = undefined;
        this.count(games, findings);
      });
    } catch (error) {
      fail(app.describeFailure(error));
    }
  }

  /** Ends the reviewing. What it has found is stored, and the next `show` goes on from there. */
  stop(): void {
    this.reviewing?.cancel();
    this.reviewing = undefined;
    this.updating = undefined;
  }

  practise(pattern: Pattern): void {
    this.app.show({ name: "drill", topic: pattern });
  }

  explain(pattern: Pattern): void {
    this.app.show({ name: "pattern", pattern });
  }

  /** Opens the review of one of the player's own games, at the move that shows what the advice is about. */
  async showExample(): Promise<void> {
    const advice = this.statistics?.advice;
    if (!advice || !("example" in advice && advice.example)) return;
    this.problem = await openReview(this.app, advice.example, topicOf(advice));
    this.app.onChange();
  }

  private count(games: readonly GameSummary[], findings: ReadonlyMap<string, Findings>): void {
    const before = new Map([...this.main, ...this.oneOffs].map((group) => [group.key, group]));
    const modelOf = (report: GroupReport) => new GroupModel(this.app, report, before.get(keyOf(report)));
    this.statistics = statistics(games, findings);
    const { main, oneOffs } = partOneOffs(this.statistics.groups);
    this.main = main.map(modelOf);
    this.oneOffs = oneOffs.map(modelOf);
  }
}

function keyOf({ games }: GroupReport): number {
  return groupKey(games[0].game);
}

/** One group, with a chart of one figure of its wins, one of which is chosen. */
export class GroupModel {
  readonly key: number;
  readonly report: GroupReport;
  /** Why the chosen game could not be opened. */
  problem: string | undefined;
  private readonly app: App;
  private readonly trends: readonly Trend[];
  private figure: TrendFigure;
  /** By default, the latest win is chosen. */
  private chosenId: string | undefined;

  /** `before` is the same group as it was last counted, whose choices are kept. */
  constructor(app: App, report: GroupReport, before?: GroupModel) {
    this.app = app;
    this.key = keyOf(report);
    this.report = report;
    this.trends = trendsOf(report.countedWins);
    this.figure = before?.figure ?? "time";
    this.chosenId = before?.chosenId;
  }

  /** Undefined where there are too few wins to draw. */
  get chart(): { trend: Trend; figures: Options; at: number; point: TrendPoint; text: string } | undefined {
    const trend = this.trends.find(({ figure }) => figure === this.figure) ?? this.trends.at(0);
    if (!trend) return undefined;
    const messages = withStatsWords(this.app.messages);
    const { points } = trend;
    const found = points.findIndex(({ game }) => game.id === this.chosenId);
    const at = found < 0 ? points.length - 1 : found;
    const figures = optionsOf(
      messages.stats.chart.figure,
      this.trends.map(({ figure }) => figure),
      trend.figure,
      (figure) => [messages.stats.figures[figure]],
      (figure) => {
        this.figure = figure;
        this.app.onChange();
      },
    );
    return { trend, figures, at, point: points[at], text: describePoint(messages, trend.figure, points[at]) };
  }

  choose({ game }: TrendPoint): void {
    this.chosenId = game.id;
    this.problem = undefined;
  }

  /** Chooses the win that is drawn nearest to a press. A new best is easier to hit than the crowd around it. */
  chooseNearest(distanceTo: (point: TrendPoint) => number): void {
    let nearest: { point: TrendPoint; distance: number } | undefined;
    for (const point of this.chart?.trend.points ?? []) {
      const distance = distanceTo(point) / (point.isBest ? 2 : 1);
      if (
        !nearest ||
        distance < nearest.distance ||
        (distance === nearest.distance && !nearest.point.isBest)
      ) {
        nearest = { point, distance };
      }
    }
    if (nearest) this.choose(nearest.point);
  }

  act(command: ChartCommand): void | Promise<void> {
    const { chart } = this;
    if (!chart) return;
    if (command === "review") return this.open(chart.point.game);
    const { at, trend } = chart;
    const { points } = trend;
    const nextBest = points.findIndex(({ isBest }, index) => isBest && index > at);
    const places = {
      "previous-win": at - 1,
      "next-win": at + 1,
      "first-win": 0,
      "last-win": Infinity,
      "previous-best": points.findLastIndex(({ isBest }, index) => isBest && index < at),
      "next-best": nextBest < 0 ? Infinity : nextBest,
    };
    this.choose(points[clamp(places[command], 0, points.length - 1)]);
  }

  private async open(game: GameSummary): Promise<void> {
    this.problem = await openReview(this.app, game);
    this.app.onChange();
  }
}
