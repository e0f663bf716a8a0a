import { messageOf } from "../base/error.js";
import type { Language } from "../base/language.js";
import { DEFAULT_LEVEL, LEVELS } from "../board/levels.js";
import type { PlayedGame, Services } from "../session/services.js";
import type { BoardChoice } from "../session/setup.js";
import { systemClock } from "../session/stopwatch.js";
import { workerJobs } from "./jobs.js";
import { dealRefusal } from "./limits.js";
import { makeRoute, parseRoute, type Route } from "./route.js";
import { type Settings, storeSettings } from "./settings.js";
import { BrowserStore } from "./storage/browser-store.js";
import { claimDaily } from "./storage/daily-claims.js";
import { Outbox } from "./storage/outbox.js";
import { BrowserSaves } from "./storage/saves.js";
import { ServerStore } from "./storage/server-store.js";
import { Table } from "./table.js";
import { loadWording, type Wording } from "./wording.js";

interface Start {
  readonly settings: Settings;
  readonly language: Language;
  readonly say: Wording;
  /** The page came from `saper web`, not from a static host. */
  readonly isServed: boolean;
}

/** All that the page knows. Views read it, call it, and are drawn again after `onChange`. */
export class App {
  onChange: () => void = () => {};
  settings: Settings;
  language: Language;
  say: Wording;
  route: Route = parseRoute(location.hash);
  /** Lines that stay on show until they are closed or the player moves on. */
  news: readonly string[] = [];
  /** The game last sent to review, which need not be in the history. */
  reviewed: PlayedGame | undefined;
  /** Goes up whenever games are imported. */
  imports = 0;
  readonly isServed: boolean;
  readonly jobs = workerJobs();
  readonly saves: BrowserSaves = new BrowserSaves((error) => this.causeOf(error));
  readonly store: ServerStore | BrowserStore;
  readonly outbox: Outbox;
  readonly table: Table;

  constructor({ settings, language, say, isServed }: Start) {
    this.settings = settings;
    this.language = language;
    this.say = say;
    this.isServed = isServed;
    const changed = () => this.onChange();
    const server = isServed ? new ServerStore(() => this.say.web.history.serverGone) : undefined;
    this.store = server ?? new BrowserStore();
    this.outbox = new Outbox(this.store, this.saves, changed);
    const claim: Services["claimDaily"] = (date, level) => claimDaily(date, level, server);
    const { jobs, saves, outbox } = this;
    const services = { clock: systemClock, jobs, saves, store: outbox, claimDaily: claim };
    this.table = new Table(this.usualChoice, services, changed);
  }

  /** The board that was chosen last, or the first level if that one cannot be dealt in this mode. */
  get usualChoice(): BoardChoice {
    const { spec, mode } = this.settings;
    return { kind: "dealt", spec: dealRefusal(this.say, spec, mode) ? LEVELS[DEFAULT_LEVEL] : spec, mode };
  }

  newGame(choice: BoardChoice = this.usualChoice): void {
    this.table.startOver(choice);
    this.go({ page: "play" });
  }

  review(game: PlayedGame): void {
    this.reviewed = game;
    this.go({ page: "review", id: game.summary.id });
  }

  go(route: Route, how: "push" | "replace" = "push"): void {
    const hash = makeRoute(route).replace(/^#$/, "");
    if (hash !== location.hash) history[`${how}State`](null, "", location.pathname + location.search + hash);
    this.show(route);
  }

  /** Shows the page that the address already names. */
  show(route: Route): void {
    this.route = route;
    if (route.page !== "play") this.table.pause();
    this.tell();
  }

  tell(...lines: readonly string[]): void {
    this.news = lines;
    this.onChange();
  }

  /** Runs what the player asked for, and tells them if it fails. */
  async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.tell(this.causeOf(error));
    }
  }

  causeOf(error: unknown): string {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    return isFull ? this.say.web.history.storageFull : messageOf(error);
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    try {
      storeSettings(changes);
    } catch (error) {
      this.tell(this.say.web.settings.notKept(this.causeOf(error)));
    }
    this.onChange();
  }

  async setLanguage(language: Language): Promise<void> {
    this.say = await loadWording(language);
    this.language = language;
    this.change({ language });
  }
}
