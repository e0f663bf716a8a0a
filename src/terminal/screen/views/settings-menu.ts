import { LANGUAGE_NAMES, LANGUAGES } from "../../../base/language.js";
import { THEME_NAMES } from "../../../node/settings-format.js";
import { sampler } from "../look/pictures.js";
import type { Host, View } from "../view.js";
import { backItem, cycling, Menu, numbered } from "./menu.js";

export function settingsMenu(host: Host): View {
  return new Menu(host, () => {
    const { settings, theme, isUnicode } = host;
    const say = host.say.settings;
    const { play } = host.messages;
    const { preferences, problems, path } = settings;
    const items = numbered([
      cycling(
        play.labels.theme,
        THEME_NAMES,
        preferences.theme,
        (name) => say.themes[name],
        (name) => settings.change({ theme: name }),
      ),
      cycling(
        play.labels.language,
        ["auto", ...LANGUAGES] as const,
        preferences.language,
        (language) =>
          language === "auto" ? say.themes.auto : isUnicode ? LANGUAGE_NAMES[language] : language,
        (language) => {
          settings.change({ language });
          host.followSettings();
        },
      ),
      backItem(host),
    ]);
    return {
      title: play.menu.settings,
      picture: problems.length > 0 ? undefined : sampler(theme),
      items,
      notes:
        problems.length > 0
          ? [[say.notKept], [path], ...problems.map((problem) => [problem, theme.warning] as const)]
          : [
              [say.keysAreIn, theme.faint],
              [path],
              ['"keys": {"flag": ["f", "e"], "hint": "ctrl+t"}', theme.faint],
            ],
    };
  });
}
