import { App } from "../app/app.js";
import type { Options } from "../app/board/display.js";
import type { Preferences } from "../app/preferences.js";
import type { Screen } from "../app/screens.js";
import type { PlayedGame } from "../history/record.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Messages } from "../i18n/en/index.js";
import type { Language } from "../i18n/languages.js";
import type { JobRunner } from "../jobs/runner.js";
import { systemLanguage } from "../node/locale.js";
import { claimDaily } from "../node/storage/daily-claims.js";
import { openFileStore } from "../node/storage/file-store.js";
import type { Saves } from "../session/services.js";
import type { BoardChoice } from "../session/setup.js";
import type { Clock } from "../session/stopwatch.js";
import { chosenSite, SettingsFile, TERMINAL_KEYBOARD } from "./settings-file.js";

/** The first use of `performance.now` loads a part of Node, and the first frame would wait for that. */
const PROCESS_CLOCK: Clock = { now: () => process.uptime() * 1000, date: () => Date.now() };

/** What the command line asks for, in place of the menu. */
export type Launch =
  | { readonly kind: "game"; readonly choice: BoardChoice }
  | { readonly kind: "retry"; readonly game: PlayedGame; readonly moveIndex: number }
  | { readonly kind: "screen"; readonly screen: Screen };

export interface MenuEntry {
  readonly label: string;
  readonly detail?: string;
  choose(): void | Promise<void>;
}

/** Where an entry stands in its menu. */
export interface MenuPlace {
  /**
   * Players' scripts and fingers rely on the numbers, so an entry keeps its own for good. Plain play lists the
   * entries by number, and the full screen in the order given. Without numbers, they are counted from 1.
   */
  readonly number?: number;
  /** Its key in the full screen, if its number is too long to be one. */
  readonly digit?: number;
  /** The full screen shows it only once More is chosen, or its number is typed. */
  readonly isUnderMore?: boolean;
}

export interface Menu {
  readonly title: string;
  readonly entries: readonly ((MenuEntry | Options) & MenuPlace)[];
  /** Stands over the entries' details, where those are a table. */
  readonly heading?: string;
  /** The entry to begin on. */
  readonly usual?: number;
  readonly note?: string;
  readonly warning?: string;
}

/** What the full screen and plain play share: the settings file, the language and the history on disk. */
export abstract class TerminalApp extends App {
  readonly settingsFile: SettingsFile;
  private givenLanguage: Language | undefined;
  private readonly localeLanguage = systemLanguage();

  /** `language` is from the command line, and holds until the player chooses another. */
  constructor(language: Language | undefined, jobs: JobRunner, saves?: Saves) {
    const preferences = new SettingsFile();
    const store = openFileStore();
    const services = { clock: PROCESS_CLOCK, jobs, store, saves, claimDaily };
    super({ services, store, preferences, keyboard: TERMINAL_KEYBOARD });
    this.settingsFile = preferences;
    this.givenLanguage = language;
  }

  /** `make` is called afresh whenever the menu is shown. */
  abstract showMenu(make: () => Menu): void;
  abstract askForCustomBoard(): void;
  abstract back(): void;
  abstract quit(): void;

  get language(): Language {
    return this.wantedLanguage;
  }

  get messages(): Messages {
    return CATALOGUES[this.language];
  }

  override get site(): string {
    return chosenSite(this.preferences);
  }

  /** What is wrong with the settings file, a line for each. */
  get settingsProblems(): string[] {
    const { path, problems } = this.settingsFile;
    return problems
      .map((problem) => this.causeOf(problem))
      .map((text) => (text.includes(path) ? text : `${path}: ${text}`));
  }

  override change(changes: Partial<Preferences>): void {
    if (changes.language) this.givenLanguage = undefined;
    super.change(changes);
  }

  launch(open: Launch): void {
    if (open.kind === "game") this.games.start(open.choice);
    if (open.kind === "retry") void this.games.retry(open.game, open.moveIndex);
    this.show(open.kind === "screen" ? open.screen : { name: "play" });
  }

  protected get wantedLanguage(): Language {
    const { language } = this.preferences;
    return this.givenLanguage ?? (language === "auto" ? this.localeLanguage : language);
  }
}
