import { messageOf } from "../../../base/error.js";
import { logo } from "../look/pictures.js";
import type { Host, View } from "../view.js";
import { HelpView } from "./help.js";
import { HistoryView } from "./history.js";
import { type Item, Menu, numbered } from "./menu.js";
import { playMenu } from "./play-menu.js";
import { settingsMenu } from "./settings-menu.js";

export function mainMenu(host: Host): View {
  let failure: string | undefined;
  let couldContinue = false;
  const resume = () =>
    host.resume().catch((error: unknown) => {
      failure = messageOf(error);
    });
  const showHistory = () => {
    const history = new HistoryView(host);
    host.open(history);
    return history.load();
  };

  const menu: Menu = new Menu(host, () => {
    const { say, theme, messages } = host;
    const names = messages.play.menu;
    const { canContinue } = host.games;
    if (canContinue !== couldContinue) menu.selected = 0;
    couldContinue = canContinue;
    // Continue is 0, so that the others keep their numbers whether it is there or not.
    const first: Item[] = canContinue ? [{ number: 0, label: names.continue, choose: resume }] : [];
    const items = numbered([
      { label: names.play, choose: () => host.open(playMenu(host)) },
      { label: names.history, choose: showHistory },
      { label: names.exit, choose: () => host.quit() },
      { label: names.settings, choose: () => host.open(settingsMenu(host)) },
      { label: names.help, choose: () => host.open(new HelpView(host)) },
    ]);
    const warnings = [
      failure,
      host.settings.problems.length > 0 && say.settings.haveProblems,
      host.lacksLanguage && "Chinese needs a UTF-8 locale, such as zh_TW.UTF-8, and a font for it.",
    ];
    return {
      title: say.title,
      picture: logo(theme),
      items: [...first, ...items],
      notes: warnings.flatMap((text) => (text ? [[text, theme.warning] as const] : [])),
      isFirst: true,
    };
  });
  return menu;
}
