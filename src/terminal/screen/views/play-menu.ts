import { type BoardSpec, LEVEL_NAMES, LEVELS, type Level } from "../../../board/levels.js";
import { MODES } from "../../../board/modes.js";
import { utcDate } from "../../../generator/daily-start.js";
import { checkBoard } from "../../../generator/limits.js";
import { describeRefusal } from "../../../i18n/describe-refusal.js";
import type { Host, View } from "../view.js";
import { backItem, cycling, type Item, Menu, type MenuContent, numbered } from "./menu.js";

const FIELDS = ["width", "height", "mines"] as const;
const MAX_TYPED = 999_999;

export function playMenu(host: Host): View {
  const { settings } = host;
  const play = (level: Level) =>
    host.play({ kind: "dealt", spec: LEVELS[level], mode: settings.preferences.mode });
  const content = (): MenuContent => {
    const { words, play: say } = host.messages;
    const { custom, mode } = settings.preferences;
    const items = numbered([
      ...levelItems(host, play),
      { label: words.levels.custom, detail: words.board(custom), choose: () => host.open(customForm(host)) },
      { label: say.menu.daily, detail: utcDate(Date.now()), choose: () => host.open(dailyMenu(host)) },
      modeItem(host),
      backItem(host),
    ]);
    return {
      title: say.menu.play,
      items,
      notes: [[say.modeMeanings[mode], host.theme.faint], ...abandonWarning(host)],
    };
  };
  return new Menu(host, content, [...LEVEL_NAMES, "custom"].indexOf(settings.preferences.level));
}

function dailyMenu(host: Host): View {
  const date = utcDate(Date.now());
  const content = (): MenuContent => ({
    title: `${host.messages.play.menu.daily} ${date}`,
    items: numbered([
      ...levelItems(host, (level) => host.play({ kind: "daily", level, date })),
      backItem(host),
    ]),
    notes: [[host.messages.play.dailyMeaning, host.theme.faint], ...abandonWarning(host)],
  });
  const { level } = host.settings.preferences;
  return new Menu(host, content, level === "custom" ? 0 : LEVEL_NAMES.indexOf(level));
}

function customForm(host: Host): View {
  let spec: BoardSpec = host.settings.preferences.custom;
  /** The field being typed into. The first digit typed in any other replaces its number. */
  let typedInto: string | undefined;

  const fieldItem = (field: (typeof FIELDS)[number], index: number): Item => {
    const set = (value: number) => {
      if (value >= 0 && value <= MAX_TYPED) spec = { ...spec, [field]: value };
    };
    return {
      label: host.messages.play.custom[field],
      detail: `‹ ${spec[field]} ›`,
      choose() {
        // The mode is passed over, so that three numbers and Enter are enough.
        form.selected = index + 1 < FIELDS.length ? index + 1 : FIELDS.length + 1;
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

  const form: Menu = new Menu(host, () => {
    const { messages, say, theme, settings } = host;
    const { mode } = settings.preferences;
    const refusal = checkBoard(spec, mode);
    const start = () => {
      if (refusal) return;
      settings.change({ level: "custom", custom: spec });
      host.play({ kind: "dealt", spec, mode });
    };
    const density = messages.words.percent(spec.mines / (spec.width * spec.height));
    return {
      title: messages.words.levels.custom,
      items: [
        ...FIELDS.map(fieldItem),
        modeItem(host),
        { label: messages.play.menu.play, choose: start },
        backItem(host),
      ],
      notes: refusal
        ? [[describeRefusal(messages, refusal), theme.warning]]
        : [[say.density(density), theme.faint], ...abandonWarning(host)],
    };
  });
  return form;
}

function levelItems(host: Host, play: (level: Level) => void): Item[] {
  const { words } = host.messages;
  return LEVEL_NAMES.map((level) => ({
    label: words.levels[level],
    detail: words.board(LEVELS[level]),
    choose() {
      host.settings.change({ level });
      play(level);
    },
  }));
}

function modeItem({ messages, settings }: Host): Item {
  const { mode } = settings.preferences;
  return cycling(
    messages.play.mode,
    MODES,
    mode,
    (each) => messages.words.modes[each],
    (each) => settings.change({ mode: each }),
  );
}

function abandonWarning({ games, messages, theme }: Host): [string, number][] {
  return games.inProgress ? [[messages.play.willAbandon, theme.warning]] : [];
}
