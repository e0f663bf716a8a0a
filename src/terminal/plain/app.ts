import { positionLink } from "../../app/friends/links.js";
import type { PracticeScreen } from "../../app/learn/practice-model.js";
import { BoardChooser, CUSTOM_FIELDS } from "../../app/play/board-chooser.js";
import type { Preferences } from "../../app/preferences.js";
import { idOf, lookUp, type Screen, type ScreenTable } from "../../app/screens.js";
import { makePosition } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { markedPosition } from "../../game/view.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { Language } from "../../i18n/languages.js";
import { inlineJobs } from "../../jobs/inline.js";
import { isFirstStart } from "../../node/storage/first-start.js";
import { threadedJobs } from "../../node/threads/jobs.js";
import type { Launch, Menu } from "../app.js";
import { mainMenu, playMenu, settingsMenu } from "../menus.js";
import { playGame } from "./game.js";
import { PlainHost } from "./host.js";

/** Each screen's conversation, which returns when the player is done with it. */
const SCREENS: ScreenTable<PlainHost, void | Promise<void>> = {
  menu: (host) => host.runMenu(() => plainMainMenu(host), { isMain: true }),
  play: playGame,
  chooser: (host) => host.runMenu(() => playMenu(host)),
  today: async (host) => (await import("./today.js")).showToday(host),
  rush: async (host, { seed }) => (await import("./rush.js")).playRush(host, seed),
  learn: async (host, screen) => (await import("./learn.js")).learn(host, screen),
  lesson: runPractice,
  pattern: async (host, { pattern }) => (await import("./pattern.js")).showPattern(host, pattern),
  drill: runPractice,
  puzzle: runPractice,
  challenge: async (host, { link, notice }) =>
    (await import("./friends.js")).runChallenge(host, link, notice),
  share: async (host, { game }) => (await import("./friends.js")).sayLink(host, game),
  settings: (host) => host.runMenu(() => settingsMenu(host)),
  help: ({ dialogue, messages, say }) => dialogue.say(messages.play.rules, say.help),
  position: (host, { marked }) => sayPosition(host, marked),
  analysis: (host, { marked }) => sayPosition(host, marked ?? markedPosition(host.games.session.board)),
  code: ({ dialogue }, { code }) => dialogue.say(code),
  review: ({ dialogue, say }, { game }) => dialogue.say(say.kept(idOf(game))),
  history: async (host) => (await import("./history.js")).showRanking(host),
  statistics: async (host) => (await import("./history.js")).showAllStats(host),
};

/** History only prints the ranking here, so the list of all games has an entry of its own. */
function plainMainMenu(host: PlainHost): Menu {
  const menu = mainMenu(host);
  const allGames = {
    number: 7,
    label: cataloguesOf(host.messages).history.lists.all,
    choose: async () => (await import("./history.js")).browseGames(host),
  };
  return { ...menu, entries: [...menu.entries, allGames] };
}

async function runPractice(host: PlainHost, screen: PracticeScreen): Promise<void> {
  const { practise } = await import("./learn.js");
  await practise(host, screen);
}

function sayPosition({ dialogue, site }: PlainHost, marked: MarkedPosition): void {
  dialogue.say(makePosition(marked), positionLink(site, marked));
}

class PlainApp extends PlainHost {
  show(screen: Screen): void {
    this.next = () => lookUp(SCREENS, this, screen);
  }

  /** The board that a script picks holds for that run alone, so that it changes no later script or game. */
  override change(changes: Partial<Preferences>): void {
    const isAboutBoard = ["level", "custom", "mode", "grade"].some((name) => name in changes);
    if (isAboutBoard && !process.stdin.isTTY) this.preferences = { ...this.preferences, ...changes };
    else super.change(changes);
  }

  askForCustomBoard(): void {
    this.next = async () => {
      const { dialogue, messages, say } = this;
      for (;;) {
        const spec = { width: 0, height: 0, mines: 0 };
        for (const field of CUSTOM_FIELDS) {
          const value = await dialogue.askForNumber(`${messages.play.custom[field]} `, say.notANumber);
          if (value === undefined) return;
          spec[field] = value;
        }
        const refusal = new BoardChooser(this).playCustom(spec);
        if (!refusal) return this.follow();
        dialogue.say(refusal);
      }
    };
  }
}

/** Prints the Today screen, and asks for nothing. */
export async function printToday(language: Language | undefined): Promise<void> {
  const app = new PlainApp(language, inlineJobs);
  try {
    await (await import("./today.js")).tellToday(app);
  } finally {
    app.dialogue.close();
  }
}

/** Plays line by line: what the command line asks for, or from the menu. */
export async function runPlain(language: Language | undefined, open?: Launch): Promise<void> {
  // A person is told of slow work, which takes a thread to do it meanwhile. A script is spared the thread.
  const app = new PlainApp(language, process.stderr.isTTY ? threadedJobs() : inlineJobs);
  for (const problem of app.settingsProblems) app.dialogue.warn(problem);
  try {
    if (open) app.launch(open);
    else {
      app.offersCourse = isFirstStart();
      app.dialogue.say(plainMainMenu(app).note);
      app.show({ name: "menu" });
    }
    await app.follow();
  } finally {
    app.dialogue.close();
  }
}
