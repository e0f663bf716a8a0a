// The numbered menus, which the full screen and plain play both show.

import { optionsOf } from "../app/board/display.js";
import { BoardChooser } from "../app/play/board-chooser.js";
import { SWITCH_NAMES, THEME_NAMES } from "../app/preferences.js";
import type { Screen } from "../app/screens.js";
import { LEVEL_NAMES } from "../board/levels.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages.js";
import type { Menu, MenuEntry, TerminalApp } from "./app.js";

export function mainMenu(app: TerminalApp): Menu {
  const { menu } = app.messages.play;
  const leadsTo = (label: string, screen: Screen): MenuEntry => ({
    label,
    choose() {
      app.offersCourse = false;
      app.show(screen);
    },
  });
  return {
    title: "Saper",
    entries: [
      leadsTo(menu.play, { name: "chooser" }),
      leadsTo(menu.history, { name: "history" }),
      { label: menu.exit, choose: () => app.quit() },
      leadsTo(menu.settings, { name: "settings" }),
      leadsTo(menu.help, { name: "help" }),
      leadsTo(menu.learn, { name: "learn" }),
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
      ...chooser.levels.map((entry) => ({ ...entry, choose: () => chooser.playLevel(entry.level) })),
      {
        label: words.levels.custom,
        detail: words.board(app.preferences.custom),
        choose: () => app.askForCustomBoard(),
      },
      { label: play.menu.daily, detail: chooser.date, choose: () => app.showMenu(() => dailyMenu(app)) },
      mode,
      backEntry(app),
      grade,
    ],
    usual: [...LEVEL_NAMES, "custom"].indexOf(app.preferences.level),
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
  return {
    title: menu.settings,
    entries: [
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
        (language) => [language === "auto" ? themes.auto : isUnicode ? LANGUAGE_NAMES[language] : language],
        (language) => app.change({ language }),
      ),
      backEntry(app),
      ...SWITCH_NAMES.map((name) =>
        optionsOf(
          switches[name],
          [false, true],
          preferences[name],
          (isOn) => [onOff(isOn)],
          (isOn) => app.change({ [name]: isOn }),
        ),
      ),
    ],
  };
}

export function backEntry(app: TerminalApp): MenuEntry {
  return { label: app.messages.play.menu.back, choose: () => app.back() };
}
