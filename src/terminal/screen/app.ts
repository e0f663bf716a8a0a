import { lookUp, type Screen, type ScreenTable } from "../../app/screens.js";
import { printable } from "../../base/text.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import type { Language } from "../../i18n/languages.js";
import { dieOf } from "../../node/signals.js";
import { isFirstStart } from "../../node/storage/first-start.js";
import type { Launch, Menu } from "../app.js";
import { playMenu } from "../menus.js";
import { Shell } from "./shell.js";
import { toAscii } from "./tty/ascii.js";
import { type Ending, watchForEnding } from "./tty/ending.js";
import { Host, type View } from "./view.js";
import { codePage, GameView } from "./views/game.js";
import { MenuView } from "./views/menu.js";
import { customForm, firstMenu, settingsView } from "./views/menus.js";

/** How long leaving waits for the review of a game that has just ended. */
const REVIEW_WAIT_MS = 1000;

/** All but the first screens are loaded when they are asked for. */
const SCREENS: ScreenTable<Host, View | Promise<View>> = {
  play: (host) => new GameView(host),
  chooser: (host) => new MenuView(host, () => playMenu(host)),
  code: (host, { code }) => codePage(host, code),
  position: positionPage,
  // The analysis board is in the browser, where the link leads.
  analysis: positionPage,
  settings: settingsView,
  help: async (host) => (await import("./views/help.js")).helpPage(host),
  history: async (host) => (await import("./views/history.js")).historyView(host),
  learn: async (host, screen) => (await import("./views/learn.js")).learnView(host, screen),
  lesson: async (host, screen) => (await import("./views/learn.js")).practiceView(host, screen),
  pattern: async (host, { pattern }) => (await import("./views/pattern.js")).patternView(host, pattern),
  drill: async (host, screen) => (await import("./views/learn.js")).practiceView(host, screen),
  review: async (host, screen) => new (await import("./views/replay.js")).ReplayView(host, screen),
};

async function positionPage(host: Host, { marked }: { marked: MarkedPosition }): Promise<View> {
  return new (await import("./views/position.js")).PositionPage(host, marked);
}

/** The full-screen game. However it ends, the game in progress is saved and the terminal is restored. */
export async function runFullScreen(language: Language | undefined, open?: Launch): Promise<void> {
  const { ended, end, stopWatching } = watchForEnding();
  const app = new ScreenApp(language, end);
  try {
    await app.start(open);
  } catch (error) {
    end({ error });
  }
  const ending = await ended;
  await app.close();
  stopWatching();
  if ("error" in ending) throw ending.error;
  if (ending.signal) dieOf(ending.signal);
}

class ScreenApp extends Host {
  private readonly shell: Shell;
  private readonly end: (ending: Ending) => void;

  constructor(language: Language | undefined, end: (ending: Ending) => void) {
    super(language);
    this.end = end;
    this.shell = new Shell(this, () => end({ signal: "SIGHUP" }));
    this.onChange = () => this.shell.redraw();
  }

  start(open?: Launch): Promise<void> {
    this.open(firstMenu(this));
    if (open) this.launch(open);
    else this.offersCourse = isFirstStart();
    return this.shell.start();
  }

  async close(): Promise<void> {
    const { games } = this;
    const closed = games.close();
    this.shell.stop();
    await closed;
    await new Promise((resolve) => {
      setTimeout(resolve, REVIEW_WAIT_MS).unref();
      games.settled().then(resolve);
    });
    this.saves.release();

    const lines = this.settingsProblems.map((problem) => `saper: ${problem}`);
    const { saveFailure } = games.session;
    if (saveFailure) process.exitCode = 1;
    if (saveFailure) lines.push(this.messages.play.notSaved(this.causeOf(saveFailure)));
    else if (games.isInProgress) lines.push(this.say.saved);
    for (const line of lines) process.stderr.write(`${this.isUnicode ? printable(line) : toAscii(line)}\n`);
  }

  show(screen: Screen): void {
    // From a game, Escape leads straight to the first menu.
    this.shell.open(lookUp(SCREENS, this, screen), {
      isOverFirst: screen.name === "play",
      name: screen.name,
    });
  }

  showMenu(make: () => Menu): void {
    this.open(new MenuView(this, make));
  }

  askForCustomBoard(): void {
    this.open(customForm(this));
  }

  open(view: View): void {
    this.shell.open(view);
  }

  back(): void {
    this.shell.back();
  }

  copy(text: string): void {
    this.shell.terminal.copy(text);
  }

  quit(): void {
    this.end({});
  }
}
