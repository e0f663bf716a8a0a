// The numbered menus, which the full screen and plain play both show.

import { optionsOf } from "../app/board/display.js";
import { BoardChooser } from "../app/play/board-chooser.js";
import { SWITCH_NAMES, THEME_NAMES } from "../app/preferences.js";
import type { Screen } from "../app/screens.js";
import { LEVEL_NAMES } from "../board/levels.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages.js";
import type { Menu, MenuEntry, MenuPlace, TerminalApp } from "./app.js";

/** Number 7 is plain play's list of all games, so the full screen has that digit to spare. */
export function mainMenu(app: TerminalApp): Menu {
  const { menu } = app.messages.play;
  const leadsTo = (number: number, label: string, screen: Screen): MenuEntry & MenuPlace => ({
    number,
    label,
    choose() {
      app.offersCourse = false;
      app.show(screen);
    },
  });
  return {
    title: "Saper",
    entries: [
      leadsTo(1, menu.play, { name: "chooser" }),
      leadsTo(9, menu.today, { name: "today" }),
      leadsTo(6, menu.learn, { name: "learn" }),
      { ...leadsTo(10, menu.rush, { name: "rush" }), digit: 7 },
      leadsTo(2, menu.history, { name: "history" }),
      leadsTo(8, menu.statistics, { name: "statistics" }),
      leadsTo(4, menu.settings, { name: "settings" }),
      leadsTo(5, menu.help, { name: "help" }),
      { number: 3, label: menu.exit, choose: () => app.quit() },
    ],
    note: app.offersCourse ? `${app.messages.play.courseOffer} (6. ${menu.learn})` : undefined,
  };
}

export function playMenu(app: TerminalApp): Menu {
  const { words, play } = app.messages;
  const chooser = new BoardChooser(app);
  const { mode, grade } = chooser;
  return {
    title: play.menu.play,
    entries: [
      {
        number: 6,
        label: play.menu.daily,
        detail: chooser.date,
        choose: () => app.showMenu(() => dailyMenu(app)),
      },
      ...chooser.levels.map((entry, at) => ({
        ...entry,
        number: at + 1,
        choose: () => chooser.playLevel(entry.level),
      })),
      {
        number: 5,
        isUnderMore: true,
        label: words.levels.custom,
        detail: words.board(app.preferences.custom),
        choose: () => app.askForCustomBoard(),
      },
      { ...mode, number: 7, isUnderMore: true },
      { ...grade, number: 9, isUnderMore: true },
      { ...backEntry(app), number: 8 },
    ],
    usual: ["daily", ...LEVEL_NAMES, "custom"].indexOf(app.preferences.level),
    note: (grade.chosen > 0 ? grade.options[grade.chosen] : mode.options[mode.chosen]).meaning,
    warning: chooser.warning,
  };
}

function dailyMenu(app: TerminalApp): Menu {
  const { play } = app.messages;
  const chooser = new BoardChooser(app);
  const levels = chooser.levels.map((entry) => ({ ...entry, choose: () => chooser.playDaily(entry.level) }));
  return {
    title: `${play.menu.daily} ${chooser.date}`,
    entries: [...levels, backEntry(app)],
    usual: Math.max(
      levels.findIndex(({ isUsual }) => isUsual),
      0,
    ),
    note: play.dailyMeaning,
    warning: chooser.warning,
  };
}

export function settingsMenu(app: TerminalApp, isUnicode = true): Menu {
  const { preferences } = app;
  const { labels, themes, switches, onOff, menu } = app.messages.play;
  const settings = [
    optionsOf(
      labels.theme,
      THEME_NAMES,
      preferences.theme,
      (theme) => [themes[theme]],
      (theme) => app.change({ theme }),
    ),
    optionsOf(
      labels.language,
      ["auto", ...LANGUAGES] as const,
      preferences.language,
      (language) => {
        if (language === "auto") return [themes.auto];
        return [isUnicode ? LANGUAGE_NAMES[language] : language];
      },
      (language) => app.change({ language }),
    ),
    ...SWITCH_NAMES.map((name) =>
      optionsOf(
        switches[name],
        [false, true],
        preferences[name],
        (isOn) => [onOff(isOn)],
        (isOn) => app.change({ [name]: isOn }),
      ),
    ),
  ];
  // Back was the third entry before there were any switches, and keeps that number.
  const numbered = settings.map((entry, at) => ({ ...entry, number: at < 2 ? at + 1 : at + 2 }));
  return { title: menu.settings, entries: [...numbered, { ...backEntry(app), number: 3 }] };
}

export function backEntry(app: TerminalApp): MenuEntry {
  return { label: app.messages.play.menu.back, choose: () => app.back() };
}
