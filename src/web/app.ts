import { App } from "../app/app.js";
import type { Preferences } from "../app/preferences.js";
import { lookUp, type Screen, type ScreenTable } from "../app/screens.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import type { Language } from "../i18n/languages.js";
import type { ThreadedJobs } from "../jobs/runner.js";
import type { Services } from "../session/services.js";
import { systemClock } from "../session/stopwatch.js";
import type { ZoomAndPan } from "./board/viewport.js";
import { workerJobs } from "./jobs.js";
import { PAGE_KEYBOARD } from "./keys.js";
import { loadMessages, type PageMessages } from "./messages.js";
import { drillRoute, makeRoute, type PageName, parseRoute, type Route } from "./route.js";
import { BrowserStore } from "./storage/browser-store.js";
import { claimDaily } from "./storage/daily-claims.js";
import { Outbox } from "./storage/outbox.js";
import { browserPreferences, isFirstVisit } from "./storage/preferences.js";
import { BrowserSaves } from "./storage/saves.js";
import { ServerStore } from "./storage/server-store.js";

/** Each cell is an element, which is what makes the board a grid to a screen reader. */
const MAX_SIDE = 100;

type Dialog =
  Extract<Screen, { name: "chooser" | "code" | "position" }> | { readonly name: "text" | "picture" };

const SCREENS: ScreenTable<PageApp, void> = {
  play: (app) => app.go({ page: "play" }),
  chooser: (app, dialog) => app.openDialog(dialog),
  code: (app, dialog) => app.openDialog(dialog),
  position: (app, dialog) => app.openDialog(dialog),
  analysis(app, { marked }) {
    app.toAnalyse = marked;
    app.go({ page: "position" });
  },
  history: (app) => app.go({ page: "history" }),
  settings: (app) => app.go({ page: "settings" }),
  help: (app) => app.go({ page: "help" }),
  learn: (app) => app.go({ page: "learn" }),
  lesson: (app, { id }) => app.go({ page: "lesson", argument: id }),
  pattern: (app, { pattern }) => app.go({ page: "pattern", argument: pattern }),
  drill: (app, choice) => app.go(drillRoute(choice)),
  review(app, screen) {
    app.reviewed = screen;
    app.go({ page: "review", argument: screen.game.summary.id });
  },
};

/** All that the page knows. Views read it, call it, and are drawn again after `onChange`. */
export class PageApp extends App {
  language: Language;
  messages: PageMessages;
  route: Route = parseRoute(location.hash);
  /** The page that was shown before this one. */
  previousPage: PageName | undefined;
  dialog: Dialog | undefined;
  /** Lines that stay on show until they are closed or the player moves on. */
  news: readonly string[] = [];
  /** At the first visit, until a game ends. */
  offersCourse = isFirstVisit();
  /** The review last asked for, whose game need not be in the history. */
  reviewed: Extract<Screen, { name: "review" }> | undefined;
  /** A position on its way to the analysis board, which loads late. */
  toAnalyse: MarkedPosition | undefined;
  /** Goes up whenever games are imported. */
  imports = 0;
  /** How the current game's board was last zoomed and panned. */
  readonly playView: { current?: ZoomAndPan } = {};
  /** The page came from `saper web`, not from a static host. */
  readonly isServed: boolean;
  readonly jobs: ThreadedJobs;
  readonly saves: BrowserSaves;
  declare readonly store: ServerStore | BrowserStore;
  readonly outbox: Outbox;
  /** The pages that led to this one, each once. The browser's history will not tell, and may lead off the site. */
  private readonly trail: Route[] = [];

  constructor(language: Language, messages: PageMessages, isServed: boolean) {
    const jobs = workerJobs();
    const saves = new BrowserSaves();
    const server = isServed ? new ServerStore() : undefined;
    const store = server ?? new BrowserStore();
    const outbox = new Outbox(store, saves, () => {
      if (!outbox.failure) this.games.session.refreshStanding();
      this.onChange();
    });
    const claim: Services["claimDaily"] = (date, level) => claimDaily(date, level, server);
    const services = { clock: systemClock, jobs, saves, store: outbox, claimDaily: claim };
    super({ services, store, preferences: browserPreferences, keyboard: PAGE_KEYBOARD, maxSide: MAX_SIDE });
    this.language = language;
    this.messages = messages;
    this.isServed = isServed;
    this.jobs = jobs;
    this.saves = saves;
    this.outbox = outbox;
  }

  get say(): PageMessages {
    return this.messages;
  }

  show(screen: Screen): void {
    lookUp(SCREENS, this, screen);
  }

  go(route: Route, how: "push" | "replace" = "push"): void {
    const hash = makeRoute(route).replace(/^#$/, "");
    const address = location.pathname + location.search + hash;
    if (hash === location.hash) this.closeDialog();
    else history[this.dialog ? "replaceState" : (`${how}State` as const)](null, "", address);
    this.showRoute(route);
  }

  /** Goes to the page that led here. */
  leave(otherwise: PageName = "play"): void {
    this.go(this.trail.at(-1) ?? { page: otherwise });
  }

  /** Shows the page that the address already names. */
  showRoute(route: Route): void {
    const { page } = this.route;
    if (route.page !== page) {
      const at = this.trail.findIndex((passed) => passed.page === route.page);
      if (at >= 0) this.trail.length = at;
      // A board's code would start that board again.
      else this.trail.push(page === "play" ? { page } : this.route);
      this.previousPage = page;
    }
    this.route = route;
    this.dialog = undefined;
    if (route.page !== "play") {
      this.games.confirmGivingUp();
      void this.games.session.suspend();
    }
    this.tell();
  }

  /** A dialog has an entry in the browser's history, so that Back closes it. A reload may have left one. */
  openDialog(dialog: Dialog): void {
    if (history.state !== "dialog") history.pushState("dialog", "");
    this.dialog = dialog;
    void this.games.session.suspend();
    this.onChange();
  }

  closeDialog(): void {
    if (this.dialog && history.state === "dialog") history.back();
    this.dialog = undefined;
    this.onChange();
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

  override causeOf(error: unknown): string {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    return isFull ? this.say.web.history.storageFull : super.causeOf(error);
  }

  override change(changes: Partial<Preferences>): void {
    try {
      super.change(changes);
    } catch (error) {
      this.tell(this.say.web.settings.notKept(this.causeOf(error)));
    }
  }

  async setLanguage(language: Language): Promise<void> {
    this.messages = await loadMessages(language);
    this.language = language;
    this.change({ language });
  }
}
