import type { FunctionComponent } from "preact";
import type { PageName } from "../../app/screens.js";
import type { PageProps } from "../app.js";
import type { PageMessages } from "../messages.js";
import type { IconName } from "./icons.js";

export interface Page<Name extends PageName = PageName> {
  title(say: PageMessages): string;
  /** Gives it a tab. There are at most five, so that they fit a phone and do not crowd the board. */
  readonly icon?: IconName;
  /** Its board stands in for its heading. */
  readonly isUntitled?: boolean;
  /** A key leads to it, so Esc leads back. */
  readonly closesByEscape?: boolean;
  /** The tab that stands for it. */
  readonly isUnder?: PageName;
  /** The other page of its tab, which is linked beside its heading. */
  readonly companion?: PageName;
  /** Its classes, if they are not named after it. */
  readonly look?: string;
  /** Absent for the first page, which is there already. */
  load?(): Promise<FunctionComponent<PageProps<Name>>>;
}

const PRACTICE: Page<"lesson" | "drill" | "puzzle"> = {
  title: (say) => say.play.menu.learn,
  isUntitled: true,
  isUnder: "learn",
  look: "play-page practice-page",
  load: async () => (await import("./practice.js")).PracticePage,
};

/** How the page shows each screen that has an address. The tabs come in this order. */
export const PAGES: { readonly [Name in PageName]: Page<Name> } = {
  play: { title: (say) => say.play.menu.play, icon: "board", isUntitled: true },
  today: {
    title: (say) => say.play.menu.today,
    icon: "calendar",
    isUntitled: true,
    load: async () => (await import("./today.js")).TodayPage,
  },
  rush: {
    title: (say) => say.play.menu.rush,
    isUntitled: true,
    isUnder: "today",
    closesByEscape: true,
    load: async () => (await import("./rush.js")).RushPage,
  },
  learn: {
    title: (say) => say.play.menu.learn,
    icon: "cap",
    load: async () => (await import("./learn.js")).LearnPage,
  },
  lesson: PRACTICE,
  drill: PRACTICE,
  puzzle: { ...PRACTICE, title: (say) => say.play.puzzle },
  challenge: {
    title: (say) => say.play.friends,
    isUntitled: true,
    isUnder: "history",
    closesByEscape: true,
    load: async () => (await import("../friends/challenge.js")).ChallengePage,
  },
  pattern: {
    title: (say) => say.proofs.title,
    isUntitled: true,
    isUnder: "learn",
    load: async () => (await import("./pattern.js")).PatternPage,
  },
  analysis: {
    look: "position-page",
    title: (say) => say.play.menu.analysis,
    isUnder: "menu",
    isUntitled: true,
    closesByEscape: true,
    load: async () => (await import("../analysis/page.js")).AnalysisPage,
  },
  history: {
    title: (say) => say.play.menu.history,
    icon: "trophy",
    companion: "statistics",
    load: async () => (await import("./history.js")).HistoryPage,
  },
  statistics: {
    look: "stats-page",
    title: (say) => say.play.menu.statistics,
    isUnder: "history",
    companion: "history",
    load: async () => (await import("./stats.js")).StatsPage,
  },
  menu: {
    title: (say) => say.play.more,
    icon: "dots",
    load: async () => (await import("./more.js")).MorePage,
  },
  settings: {
    title: (say) => say.play.menu.settings,
    isUnder: "menu",
    load: async () => (await import("./settings.js")).SettingsPage,
  },
  help: {
    title: (say) => say.play.menu.help,
    isUnder: "menu",
    closesByEscape: true,
    load: async () => (await import("./help.js")).HelpPage,
  },
  review: {
    title: (say) => say.review.title,
    isUntitled: true,
    closesByEscape: true,
    load: async () => (await import("./review.js")).ReviewPage,
  },
};
