// What the full screen adds to the shared menus.
import { BoardChooser, CUSTOM_FIELDS, type GameToContinue } from "../../../app/play/board-chooser.js";
import type { BoardSpec } from "../../../board/levels.js";
import { backEntry, mainMenu, settingsMenu } from "../../menus.js";
import { logo, sampler } from "../look/sprites.js";
import type { Host, View } from "../view.js";
import { type Item, MenuView } from "./menu.js";

const MAX_TYPED = 999_999;

export function firstMenu(host: Host): View {
  let failure: string | undefined;
  let couldContinue = false;
  const attempt = (work: () => Promise<void>) =>
    work().catch((error: unknown) => {
      failure = host.describeFailure(error);
      host.back();
    });
  const resume = async () => {
    const chooser = new BoardChooser(host);
    const games = [chooser.current, ...(await chooser.saved())].filter((game) => game !== undefined);
    if (games.length < 2) return games.at(0)?.choose();
    const entry = (game: GameToContinue) => ({ ...game, choose: () => attempt(game.choose) });
    host.showMenu(() => ({
      title: host.messages.play.menu.continue,
      entries: [...games.map(entry), backEntry(host)],
    }));
  };

  const view: MenuView = new MenuView(host, () => {
    const { say, theme, messages } = host;
    const canContinue = host.games.isInProgress || host.saves.hasWaiting;
    if (canContinue !== couldContinue) view.selected = 0;
    couldContinue = canContinue;
    const warnings = [
      failure,
      host.settingsProblems.length > 0 && say.settings.haveProblems,
      host.lacksLanguage && "Chinese needs a UTF-8 locale, such as zh_TW.UTF-8, and a font for it.",
    ];
    const { entries, note } = mainMenu(host);
    return {
      title: say.title,
      picture: logo(theme),
      entries: canContinue
        ? [{ number: 0, label: messages.play.menu.continue, choose: () => attempt(resume) }, ...entries]
        : entries,
      note,
      lines: warnings.flatMap((text) => (text ? [[text, theme.warning] as const] : [])),
      isFirst: true,
    };
  });
  return view;
}

export function settingsView(host: Host): View {
  return new MenuView(host, () => {
    const { theme, settingsFile } = host;
    const { path, problems } = settingsFile;
    const say = host.say.settings;
    const menu = settingsMenu(host, host.isUnicode);
    const complaints = problems.map((problem) => [host.describeFailure(problem), theme.warning] as const);
    if (problems.length > 0) return { ...menu, lines: [[say.notKept], [path], ...complaints] };
    const example = '"keys": {"flag": ["f", "e"], "hint": "ctrl+t"}';
    return {
      ...menu,
      picture: [[[say.sample, theme.faint]], ...sampler(theme)],
      lines: [[say.keysAreIn, theme.faint], [path], [example, theme.faint]],
    };
  });
}

export function customForm(host: Host): View {
  let spec: BoardSpec = host.preferences.custom;
  /** The field being typed into. The first digit typed in any other replaces its number. */
  let typedInto: string | undefined;

  const fieldItem = (field: (typeof CUSTOM_FIELDS)[number], index: number): Item => {
    const set = (value: number) => {
      if (value >= 0 && value <= MAX_TYPED) spec = { ...spec, [field]: value };
    };
    return {
      label: host.messages.play.custom[field],
      detail: `‹ ${spec[field]} ›`,
      choose() {
        // The mode and the grade are passed over, so that three numbers and Enter are enough.
        form.selected = index + 1 < CUSTOM_FIELDS.length ? index + 1 : CUSTOM_FIELDS.length + 2;
      },
      change: (direction) => set(spec[field] + direction),
      type(key) {
        if (key === "backspace") set(Math.floor(spec[field] / 10));
        else if (/^\d$/.test(key)) set((typedInto === field ? spec[field] * 10 : 0) + Number(key));
        typedInto = /^(\d|backspace)$/.test(key) ? field : undefined;
        return typedInto !== undefined;
      },
    };
  };

  const form: MenuView = new MenuView(host, () => {
    const { messages, say } = host;
    const chooser = new BoardChooser(host);
    const refusal = chooser.refusalOf(spec);
    return {
      title: messages.words.levels.custom,
      entries: [
        ...CUSTOM_FIELDS.map(fieldItem),
        chooser.mode,
        chooser.grade,
        { label: messages.play.menu.play, choose: () => void chooser.playCustom(spec) },
        backEntry(host),
      ],
      isUnnumbered: true,
      note: refusal
        ? undefined
        : say.density(messages.words.percent(spec.mines / (spec.width * spec.height))),
      warning: refusal ?? chooser.warning,
    };
  });
  return form;
}
