import { type GameFilter, WIN_ORDERS } from "../../history/queries/filter.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { Catalogues } from "../../i18n/en/all.js";
import { localDate } from "../../wording/history.js";
import type { App } from "../app.js";
import { type Options, optionsOf } from "../board/display.js";
import { type HistoryQuery, LEVELS, LISTS, ORDERS } from "./query.js";

const PERIOD_DAYS = { all: undefined, today: 1, week: 7, month: 30, year: 365 };
const PERIODS = Object.keys(PERIOD_DAYS) as (keyof typeof PERIOD_DAYS)[];

/** What the choices need of History's model. */
interface QueriedModel {
  readonly query: HistoryQuery;
  readonly words: Catalogues["historyScreen"];
  readonly firstPlayedAt: number | undefined;
  show(changes: Partial<HistoryQuery>): void;
  leaveShortcut(): void;
}

/** History's filters and orders, as options for a front end to offer. Each changes the model's query. */
export class HistoryChoices {
  private readonly app: App;
  private readonly model: QueriedModel;

  constructor(app: App, model: QueriedModel) {
    this.app = app;
    this.model = model;
  }

  get list(): Options {
    const { play, history } = cataloguesOf(this.app.messages);
    return optionsOf(
      play.menu.history,
      LISTS,
      this.model.query.list,
      (list) => [history.lists[list]],
      (list) => {
        this.model.leaveShortcut();
        this.model.show({ list });
      },
    );
  }

  get level(): Options {
    const { play, words } = this.app.messages;
    const nameOf = (level: GameFilter["level"]) =>
      level ? words.levels[level] : this.model.words.everyLevel;
    return optionsOf(
      play.level,
      LEVELS,
      this.model.query.level,
      (level) => [nameOf(level)],
      (level) => this.model.show({ level }),
    );
  }

  /** None is chosen where the player has given dates of their own. */
  get period(): Options {
    const { since, until } = this.model.query;
    const startOf = (period: (typeof PERIODS)[number] | undefined) => {
      const days = period && PERIOD_DAYS[period];
      return days === undefined ? undefined : this.daysAgo(days - 1);
    };
    const chosen = PERIODS.find((period) => startOf(period) === since && !until);
    return optionsOf(
      this.model.words.period,
      PERIODS,
      chosen,
      (period) => [this.model.words.periods[period ?? "all"]],
      (period) => this.model.show({ since: startOf(period), until: undefined }),
    );
  }

  /** Only the list of all games has one. */
  get order(): Options | undefined {
    const { words, query } = this.model;
    if (query.list !== "all") return undefined;
    return optionsOf(
      words.order,
      ORDERS,
      query.order,
      (order) => [words.orders[order]],
      (order) => this.model.show({ order }),
    );
  }

  get flags(): Options {
    const { label, any, none } = this.model.words.flags;
    const nameOf = (nf: boolean): [string] => [nf ? none : any];
    return optionsOf(label, [false, true], this.model.query.nf === true, nameOf, (nf) =>
      this.model.show({ nf }),
    );
  }

  /** What there is to choose besides the level and the dates, for the list on show. */
  get forList(): Options[] {
    const { words, query } = this.model;
    const { order, flags } = this;
    if (order) return [order, flags];
    const rankBy = optionsOf(
      words.rankBy,
      WIN_ORDERS,
      query.by ?? "time",
      (by) => [words.rankings[by]],
      (by) => this.model.show({ by }),
    );
    const imports = optionsOf(
      words.imported.label,
      [false, true],
      query.imported === true,
      (imported) => [imported ? words.imported.with : words.imported.without],
      (imported) => this.model.show({ imported }),
    );
    return [rankBy, flags, imports];
  }

  /** Turns the period on show into two dates, for the player to change. */
  chooseDates(): void {
    const { query, firstPlayedAt } = this.model;
    const today = this.daysAgo(0);
    const first = firstPlayedAt === undefined ? today : localDate(firstPlayedAt);
    this.model.show({ since: query.since ?? first, until: today });
  }

  private daysAgo(days: number): string {
    const day = new Date(this.app.services.clock.date());
    return localDate(day.setDate(day.getDate() - days));
  }
}
