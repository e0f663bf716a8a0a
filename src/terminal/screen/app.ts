import type { Language } from "../../base/language.js";
import { printable } from "../../base/text.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import { screen as en, type ScreenWording } from "../../i18n/en/screen.js";
import { screen as pl } from "../../i18n/pl/screen.js";
import { screen as zhTW } from "../../i18n/zh-TW/screen.js";
import { localeIsUtf8, systemLanguage } from "../../node/locale.js";
import { Settings } from "../../node/settings.js";
import { dieOf } from "../../node/signals.js";
import type { PlayedGame } from "../../session/services.js";
import { Session } from "../../session/session.js";
import type { BoardChoice } from "../../session/setup.js";
import type { Launch } from "../launch.js";
import { Games } from "./games.js";
import { automaticTheme, THEMES, type Theme } from "./look/themes.js";
import { Shell } from "./shell.js";
import { toAscii } from "./tty/ascii.js";
import { type Ending, watchForEnding } from "./tty/ending.js";
import type { Host, View } from "./view.js";
import { GameView } from "./views/game.js";
import { mainMenu } from "./views/main-menu.js";
import { ReplayView } from "./views/replay.js";

const WORDING: Readonly<Record<Language, ScreenWording>> = { en, pl, "zh-TW": zhTW };

interface Options {
  /** By default the settings file's, and then the locale's. */
  readonly language?: Language;
  /** By default the menu. */
  readonly open?: Launch | { readonly kind: "replay"; readonly game: PlayedGame };
}

/** The full-screen game. However it ends, the game in progress is saved and the terminal is restored. */
export async function runFullScreen({ language, open }: Options): Promise<void> {
  const { ended, end, stopWatching } = watchForEnding();
  const app = new App(language, end);
  try {
    app.start(open);
  } catch (error) {
    end({ error });
  }
  const ending = await ended;
  await app.close();
  stopWatching();
  if ("error" in ending) throw ending.error;
  if (ending.signal) dieOf(ending.signal);
}

class App implements Host {
  readonly settings = new Settings();
  readonly games = new Games();
  /** The fonts of Linux's own console have no flag, no mine and no Chinese. */
  readonly isUnicode = localeIsUtf8() && process.env.TERM !== "linux";
  private readonly automatic = { theme: automaticTheme(), language: systemLanguage() };
  private readonly shell: Shell;
  private readonly end: (ending: Ending) => void;
  private givenLanguage: Language | undefined;
  private gameView: GameView | undefined;

  constructor(language: Language | undefined, end: (ending: Ending) => void) {
    this.givenLanguage = language;
    this.end = end;
    this.shell = new Shell(this, () => end({ signal: "SIGHUP" }));
  }

  start(open: Options["open"]): void {
    this.open(mainMenu(this));
    if (open?.kind === "game") this.play(open.choice);
    if (open?.kind === "retry") this.retry(open.game, open.moveIndex);
    if (open?.kind === "replay") this.open(new ReplayView(this, open.game));
    this.shell.start();
  }

  async close(): Promise<void> {
    const closed = this.games.close();
    this.shell.stop();
    await closed;
    const { saveFailure, inProgress } = this.games;
    const farewell = saveFailure ? this.messages.play.notSaved(saveFailure) : inProgress && this.say.saved;
    const { path } = this.settings;
    const problems = this.settings.problems.map(
      (problem) => `saper: ${problem.includes(path) ? "" : `${path}: `}${problem}`,
    );
    for (const line of farewell ? [...problems, farewell] : problems) {
      process.stderr.write(`${this.isUnicode ? printable(line) : toAscii(line)}\n`);
    }
  }

  get messages(): Messages {
    return CATALOGUES[this.language];
  }

  get say(): ScreenWording {
    return WORDING[this.language];
  }

  get theme(): Theme {
    const { theme } = this.settings.preferences;
    return theme === "auto" ? this.automatic.theme : THEMES[theme];
  }

  /** Polish can be read without its accents; Chinese has no such form. */
  get lacksLanguage(): boolean {
    return !this.isUnicode && this.wantedLanguage === "zh-TW";
  }

  followSettings(): void {
    this.givenLanguage = undefined;
  }

  open(view: View): void {
    this.shell.open(view);
  }

  back(): void {
    this.shell.back();
  }

  play(choice: BoardChoice): void {
    this.begin(Session.start(choice, this.games.services), choice);
  }

  retry(game: PlayedGame, moveIndex: number): void {
    this.games.putAside();
    this.begin(Session.retry(game, moveIndex, this.games.services));
    this.gameView?.lookAt(game.replay.moves[moveIndex]?.cell);
  }

  async resume(): Promise<void> {
    const { inProgress } = this.games;
    if (inProgress && this.gameView) {
      this.shell.openOverFirst(this.gameView);
      return inProgress.setPaused(false);
    }
    const session = await this.games.takeSaved();
    if (session) this.begin(session);
  }

  redraw(): void {
    this.shell.redraw();
  }

  copy(text: string): void {
    this.shell.terminal.copy(text);
  }

  quit(): void {
    this.end({});
  }

  private begin(session: Session, choice?: BoardChoice): void {
    this.games.replace(session);
    session.onChange = () => this.redraw();
    this.gameView = new GameView(this, session, choice);
    this.shell.openOverFirst(this.gameView);
  }

  private get wantedLanguage(): Language {
    const { language } = this.settings.preferences;
    return this.givenLanguage ?? (language === "auto" ? this.automatic.language : language);
  }

  private get language(): Language {
    return this.lacksLanguage ? "en" : this.wantedLanguage;
  }
}
