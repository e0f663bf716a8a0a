import { App } from "../app/app.js";
import type { Preferences } from "../app/preferences.js";
import {
  addressOf,
  hasAddress,
  isLasting,
  type PageName,
  type Screen,
  type ScreenNamed,
} from "../app/screens.js";
import type { Visit } from "../app/visit.js";
import type { Language } from "../i18n/languages.js";
import type { ThreadedJobs } from "../jobs/runner.js";
import type { Services } from "../session/services.js";
import { systemClock } from "../session/stopwatch.js";
import { AddressBar } from "./address-bar.js";
import type { ZoomAndPan } from "./board/viewport.js";
import { IS_EMBEDDED } from "./embed/is-embedded.js";
import { workerJobs } from "./jobs.js";
import { PAGE_KEYBOARD } from "./keys.js";
import { loadMessages, type PageMessages } from "./messages.js";
import { BrowserStore } from "./storage/browser-store.js";
import { claimDaily } from "./storage/daily-claims.js";
import { Outbox } from "./storage/outbox.js";
import { browserPreferences, isFirstVisit } from "./storage/preferences.js";
import { BrowserSaves } from "./storage/saves.js";
import { ServerStore } from "./storage/server-store.js";
import { unsentProgress } from "./storage/unsent-progress.js";

/** Each cell is an element, which is what makes the board a grid to a screen reader. */
const MAX_SIDE = 100;

type Dialog =
  | Exclude<Screen, { name: PageName }>
  | { readonly name: "text" | "picture" }
  /** Links to choose from, to be handed on. */
  | { readonly name: "links"; readonly offers: readonly LinkOffer[] }
  /** A pasted grid that cannot be read until the player says what a character in it means. */
  | { readonly name: "signs"; readonly text: string; readonly sign: string };

/** Something that can be shared by a link. */
export interface LinkOffer {
  readonly title: string;
  /** What its receiver gets. */
  readonly meaning: string;
  readonly link: string;
  readonly isEmbeddable?: boolean;
}

/** What a page's view is given. It gets its models from `visit`, which keeps them. */
export interface PageProps<Name extends PageName = PageName> {
  readonly app: PageApp;
  readonly visit: Visit<Name>;
}

/** All that the page knows. Views read it, call it, and are drawn again after `onChange`. */
export class PageApp extends App {
  language: Language;
  messages: PageMessages;
  dialog: Dialog | undefined;
  /** Lines that stay on show until they are closed or the player moves on. */
  news: readonly string[] = [];
  override offersCourse = isFirstVisit();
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
  /** What was thrown when a late part of the page could not be fetched, as happens after an update or offline. */
  private readonly failedDownloads = new Set<unknown>();
  readonly addressBar = new AddressBar(this.navigation);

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
    super({
      services,
      store,
      unsentProgress,
      preferences: browserPreferences,
      keyboard: PAGE_KEYBOARD,
      maxSide: MAX_SIDE,
    });
    this.language = language;
    this.messages = messages;
    this.isServed = isServed;
    this.jobs = jobs;
    this.saves = saves;
    this.outbox = outbox;
    addEventListener(
      "vite:preloadError",
      (event) => "payload" in event && this.failedDownloads.add(event.payload),
    );
  }

  get say(): PageMessages {
    return this.messages;
  }

  /** Links from a site lead back to it. Those from `saper web` lead to the site that is set, if one is. */
  override get site(): string {
    return this.givenSite || location.origin + location.pathname;
  }

  /** Whether someone at another computer can open this page's links. */
  get hasPublicSite(): boolean {
    return !this.isServed || this.givenSite !== "";
  }

  /** A link to a screen, for someone else. */
  linkTo(screen: Screen): string {
    return this.site + addressOf(screen);
  }

  show(screen: Screen): void {
    if (!hasAddress(screen)) {
      this.openDialog(screen);
      return;
    }
    const isHere = isLasting(screen) && screen.name === this.navigation.current.screen.name;
    if (isHere) {
      this.navigation.current.ask(screen);
      this.closeDialog();
    } else {
      this.navigation.open(screen);
      this.addressBar.push();
    }
    this.arrive();
  }

  /** Shows a screen in place of this one, so that Back does not lead here again. */
  showInstead(screen: ScreenNamed<PageName>): void {
    this.navigation.replace(screen);
    this.addressBar.follow();
    this.arrive();
  }

  /** Goes to the screen that led here, or to `otherwise` if the player came straight to this one. */
  leave(otherwise: ScreenNamed<PageName> = { name: "play" }): void {
    if (this.navigation.stepsBack === 0) this.show(otherwise);
    else if (!IS_EMBEDDED) this.addressBar.back();
    else {
      this.navigation.back();
      this.arrive();
    }
  }

  /** Puts away what belonged to the screen before. */
  arrive(): void {
    this.dialog = undefined;
    this.tell();
  }

  openDialog(dialog: Dialog): void {
    this.addressBar.enterDialog();
    this.dialog = dialog;
    void this.games.session.suspend();
    this.onChange();
  }

  closeDialog(): void {
    if (this.dialog) this.addressBar.leaveDialog();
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
      this.tell(this.describeFailure(error));
    }
  }

  override causeOf(error: unknown): string {
    if (this.failedDownloads.has(error)) return this.say.web.notLoaded;
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    return isFull ? this.say.web.history.storageFull : super.causeOf(error);
  }

  override change(changes: Partial<Preferences>): void {
    try {
      super.change(changes);
    } catch (error) {
      this.tell(this.say.web.settingsNotKept(this.causeOf(error)));
    }
  }

  async setLanguage(language: Language): Promise<void> {
    this.messages = await loadMessages(language);
    this.language = language;
    this.navigation.renew();
    this.change({ language });
  }

  private get givenSite(): string {
    return decodeURIComponent(document.documentElement.dataset.site ?? "") || this.preferences.site;
  }
}
