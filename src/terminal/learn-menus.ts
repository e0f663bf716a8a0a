// The Learn screen as numbered menus, for the full screen and plain play.

import { type LearnEntry, type Overview, PROGRESS_COLUMNS } from "../app/learn/overview.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Menu, MenuEntry, TerminalApp } from "./app.js";
import { backEntry } from "./menus.js";
import { table } from "./text.js";

/** How a front end reads the overview as it is now, and opens one of its entries. */
interface Learning {
  readonly overview: Overview;
  open(entry: LearnEntry): void | Promise<void>;
}

export function learnMenu(app: TerminalApp, learning: Learning): Menu {
  const words = CATALOGUES[app.language].learn;
  const { today, chapters, drills, problems } = learning.overview;
  return {
    title: `${app.messages.play.menu.learn}. ${today.label}`,
    warning: problems.join(" "),
    entries: [
      { ...entryFor(learning, today), label: words.start },
      ...chapters.map(({ title, lessonsDone }, at) => ({
        label: title,
        detail: lessonsDone,
        choose: () => app.showMenu(() => chapterMenu(app, learning, at)),
      })),
      ...drills.map((drill) => entryFor(learning, drill)),
      { label: words.progress, choose: () => app.showMenu(() => progressMenu(app, learning)) },
      { label: app.messages.proofs.title, choose: () => app.show({ name: "pattern" }) },
      backEntry(app),
    ],
  };
}

function chapterMenu(app: TerminalApp, learning: Learning, chapter: number): Menu {
  const { title, lessons } = learning.overview.chapters[chapter];
  const { finished } = CATALOGUES[app.language].learn;
  const entries = lessons.map((lesson) =>
    entryFor(learning, lesson, lesson.isFinished ? finished : undefined),
  );
  const firstUnfinished = lessons.findIndex(({ isFinished }) => !isFinished);
  return { title, entries: [...entries, backEntry(app)], usual: Math.max(firstUnfinished, 0) };
}

function progressMenu(app: TerminalApp, learning: Learning): Menu {
  const words = CATALOGUES[app.language].learn;
  const { topics, columns, hasProgress } = learning.overview;
  // Before the first drill the table would be empty, so there are only the patterns to choose from.
  if (!hasProgress) {
    return {
      title: words.progress,
      entries: [...topics.map((topic) => entryFor(learning, topic)), backEntry(app)],
    };
  }
  const [heading, ...details] = table(
    [columns, ...topics.map(({ figures }) => figures)].map((row) =>
      PROGRESS_COLUMNS.map((name) => row[name]),
    ),
    ["right", "right", "right"],
  );
  return {
    title: words.progress,
    heading,
    entries: [...topics.map((topic, at) => entryFor(learning, topic, details[at])), backEntry(app)],
    note: learning.overview.progressMeaning,
  };
}

function entryFor(learning: Learning, entry: LearnEntry, detail?: string): MenuEntry {
  return { label: entry.label, detail, choose: () => learning.open(entry) };
}
