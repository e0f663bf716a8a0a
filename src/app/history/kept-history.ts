import type { App } from "../app.js";
import type { Screen } from "../screens.js";
import type { ScreenModel, Visit } from "../visit.js";
import { HistoryModel } from "./model.js";
import { makeQuery, parseQuery } from "./query.js";

type FilteredScreen = "history" | "statistics";

/** The games of History or of Statistics. Each has its own filters, which its address holds. */
export function historyOf(app: App, visit: Visit<FilteredScreen>): HistoryModel {
  return visit.keep(KeptHistory, () => new KeptHistory(app, visit.screen)).model;
}

class KeptHistory implements ScreenModel {
  readonly model: HistoryModel;
  private readonly name: FilteredScreen;

  constructor(app: App, { name, query = "" }: { name: FilteredScreen; query?: string }) {
    this.name = name;
    this.model = new HistoryModel(app);
    this.model.query = parseQuery(query);
  }

  get place(): Screen {
    return { name: this.name, query: makeQuery(this.model.query) };
  }

  /** A link leads to the top of the list. Only Back leads to the game that was last opened. */
  onAsked(screen: Screen): void {
    this.model.select(undefined);
    if ("query" in screen && screen.query !== undefined) this.model.show(parseQuery(screen.query));
    else this.model.leaveShortcut();
  }
}
