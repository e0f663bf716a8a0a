import type { Screen, ScreenName } from "../../app/screens.js";
import type { Visit } from "../../app/visit.js";
import { printable } from "../../base/text.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { markedPosition } from "../../game/view.js";
import type { Language } from "../../i18n/languages.js";
import { dieOf } from "../../node/signals.js";
import { isFirstStart } from "../../node/storage/first-start.js";
import type { Launch, Menu } from "../app.js";
import { playMenu } from "../menus.js";
import { Shell } from "./shell.js";
import { toAscii } from "./tty/ascii.js";
import { type Ending, watchForEnding } from "./tty/ending.js";
import { Host, type View } from "./view.js";
import { copiedPage } from "./views/copied.js";
import { GameView } from "./views/game.js";
import { MenuView } from "./views/menu.js";
import { customForm, firstMenu, settingsView } from "./views/menus.js";

/** How long leaving waits for the review of a game that has just ended. */
const REVIEW_WAIT_MS = 1000;

/** What a screen's view is made from. It gets its models from the visit, which keeps them. */
type ViewMakers = {
  readonly [Name in ScreenName]: (host: Host, visit: Visit<Name>) => View | Promise<View>;
};

/** All but the first screens are loaded when they are asked for. */
const VIEWS: ViewMakers = {
  menu: firstMenu,
  play: (host) => new GameView(host),
  chooser: (host) => new MenuView(host, () => playMenu(host)),
  code: (host, { screen }) => copiedPage(host, host.messages.play.code, screen.code, host.say.codeCopied),
  position: (host, { screen }) => positionPage(host, screen.marked),
  // The analysis board is in the browser, where the link leads.
  analysis: (host, { screen }) =>
    positionPage(host, screen.marked ?? markedPosition(host.games.session.board)),
  challenge: async (host, visit) => (await import("./views/challenge.js")).challengeView(host, visit),
  share: async (host, { screen }) =>
    new (await import("./views/share-game.js")).ShareGameView(host, screen.game),
  puzzle: async (host, visit) => (await import("./views/learn.js")).practiceView(host, visit),
  settings: settingsView,
  help: async (host) => (await import("./views/help.js")).helpPage(host),
  history: async (host, visit) => (await import("./views/history.js")).historyView(host, visit),
  statistics: async (host, visit) => (await import("./views/history.js")).historyView(host, visit),
  today: async (host, visit) => (await import("./views/today.js")).todayView(host, visit),
  rush: async (host, visit) => (await import("./views/rush.js")).rushView(host, visit),
  learn: async (host, visit) => (await import("./views/learn.js")).learnView(host, visit),
  lesson: async (host, visit) => (await import("./views/learn.js")).practiceView(host, visit),
  pattern: async (host, visit) => (await import("./views/pattern.js")).patternView(host, visit),
  drill: async (host, visit) => (await import("./views/learn.js")).practiceView(host, visit),
  review: async (host, visit) => (await import("./views/replay.js")).replayView(host, visit),
};

function viewOf(host: Host, visit: Visit): View | Promise<View> {
  const make = VIEWS[visit.screen.name] as (host: Host, visit: Visit) => View | Promise<View>;
  return make(host, visit);
}

async function positionPage(host: Host, marked: MarkedPosition): Promise<View> {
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
    this.shell = new Shell(this, viewOf, () => end({ signal: "SIGHUP" }));
    this.onChange = () => this.shell.redraw();
  }

  start(open?: Launch): Promise<void> {
    this.shell.move(() => this.navigation.replace({ name: "menu" }));
    if (open) this.launch(open);
    else this.offersCourse = isFirstStart();
    return this.shell.start();
  }

  async close(): Promise<void> {
    const { games } = this;
    const { screen, isUnderWay } = this.navigation.current;
    const closed = games.close();
    this.shell.stop();
    await closed;
    const lessonFailure = await this.navigation.close().catch((error: unknown) => error);
    await new Promise((resolve) => {
      setTimeout(resolve, REVIEW_WAIT_MS).unref();
      games.settled().then(resolve);
    });
    this.saves.release();

    const lines = this.settingsProblems.map((problem) => `saper: ${problem}`);
    const saveFailure = games.session.saveFailure ?? lessonFailure;
    if (saveFailure) process.exitCode = 1;
    if (saveFailure) lines.push(this.messages.play.notSaved(this.causeOf(saveFailure)));
    else if (screen.name === "rush" && isUnderWay) lines.push(this.say.rushGoesOn);
    else if (games.hasProgress) lines.push(this.say.saved);
    for (const line of lines) process.stderr.write(`${this.isUnicode ? printable(line) : toAscii(line)}\n`);
  }

  show(screen: Screen): void {
    // From a game, Escape leads straight to the first menu.
    const depth = screen.name === "play" ? 1 : undefined;
    this.shell.move(() => this.navigation.open(screen, depth));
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
