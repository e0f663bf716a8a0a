import type { KeyAction } from "../../app/actions.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { ScreenWording } from "../../i18n/en/screen.js";
import type { Language } from "../../i18n/languages.js";
import { ESSENTIALS } from "../../i18n/languages.js";
import type { JobRunner, ThreadedJobs } from "../../jobs/runner.js";
import { localeIsEastAsian, localeIsUtf8 } from "../../node/locale.js";
import { FileSaves } from "../../node/storage/saves.js";
import { TerminalApp } from "../app.js";
import { automaticTheme, THEMES, type Theme } from "./look/themes.js";
import type { Canvas } from "./tty/canvas.js";
import type { MouseInput } from "./tty/input.js";

export interface Key {
  /** Empty when the action was clicked and not typed. */
  readonly name: string;
  readonly action?: KeyAction;
}

/** An entry of the key line: an action, or a few that go together, what it does now, and its most natural key here. */
export type Offer = readonly [actions: KeyAction | readonly KeyAction[], label: string, usualKey?: string];
export type Offers = readonly (Offer | false)[];

/** One screen. The shell deals with help, back and quit, and draws the key line. */
export interface View {
  /** Draws on every line but the last. */
  draw(canvas: Canvas): void;
  /** The keys that matter now, most needed first. `false` stands for one that does not. */
  offers(): Offers;
  press(key: Key): void | Promise<void>;
  /** For a screen that is typed into. It is given each key before the shell, and says whether it took it. */
  type?(key: string): boolean;
  /** Whether a text box waits for text, so that keys which arrive together are typing. */
  readonly isTyping?: boolean;
  /** Says whether it took the text. If not, the shell opens the link or the code in it. */
  paste?(text: string): boolean;
  point?(input: MouseInput): void;
  scroll?(across: number, down: number): void;
  /** Puts away whatever Escape should put away before it leaves the screen. False if there is nothing. */
  dismiss?(): boolean;
  /** Buttons that are held now will be released unseen. */
  blur?(): void;
  /** The player can no longer see this screen. */
  hide?(): void;
  /** The player has come back to this screen. */
  reveal?(): void;
  /** The screen has been left for good. */
  close?(): void;
  /** How soon `tick` is due, while anything is running. */
  readonly tickMs?: number;
  tick?(): void;
}

/** What a screen may ask of the program around it. */
export abstract class Host extends TerminalApp {
  readonly saves: FileSaves;
  /** The fonts of Linux's own console have no flag, no mine and no Chinese. */
  readonly isUnicode = localeIsUtf8() && process.env.TERM !== "linux";
  private readonly automaticTheme = automaticTheme();
  private readonly threads: () => Promise<ThreadedJobs>;

  constructor(language: Language | undefined) {
    // Node's threads are loaded after the first frame, which does not need them.
    let loading: Promise<ThreadedJobs> | undefined;
    const threads = () => {
      loading ??= import("../../node/threads/jobs.js").then(({ threadedJobs }) => threadedJobs());
      return loading;
    };
    const run: JobRunner["run"] = (name, input, onProgress) => {
      const job = threads().then((runner) => runner.run(name, input, onProgress));
      return {
        result: job.then(({ result }) => result),
        cancel: () => void job.then(({ cancel }) => cancel()),
      };
    };
    const saves = new FileSaves();
    super(language, { run }, saves);
    this.saves = saves;
    this.threads = threads;
  }

  /** Opens a view that is no screen of a model's, such as a page of text. */
  abstract open(view: View): void;
  abstract copy(text: string): void;

  override get language(): Language {
    return this.lacksLanguage ? "en" : this.wantedLanguage;
  }

  get say(): ScreenWording {
    return CATALOGUES[this.language].screen;
  }

  get theme(): Theme {
    const { theme } = this.preferences;
    return theme === "auto" ? this.automaticTheme : THEMES[theme];
  }

  /** Polish can be read without its accents; Chinese has no such form, so English stands in. */
  get lacksLanguage(): boolean {
    return !this.isUnicode && ESSENTIALS[this.wantedLanguage].needsUnicode;
  }

  /** Terminals set up for Chinese, Japanese or Korean often draw arrows and lines two columns wide. */
  get avoidsAmbiguousWidth(): boolean {
    return ESSENTIALS[this.language].isEastAsian || (this.language === "en" && localeIsEastAsian());
  }

  warmUp(): void {
    void this.threads().then((threads) => threads.warmUp());
  }
}
