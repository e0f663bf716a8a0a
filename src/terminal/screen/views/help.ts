import { type KeyAction, keysFor } from "../../../app/actions.js";
import { keysText } from "../key-line.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import type { Host } from "../view.js";
import { cellLines } from "./help-cells.js";
import { type Definition, definitions, paragraph, type StyledLine } from "./lines.js";
import { TextPage } from "./page.js";

/** The rules, the keys as they are bound now, the mouse, and what each cell means. */
export function helpPage(host: Host): TextPage {
  return new TextPage(host, host.messages.play.menu.help, (canvas) => helpLines(host, canvas));
}

function helpLines(host: Host, canvas: Canvas): StyledLine[] {
  const { help } = host.say;
  const { labels } = host.messages.play;
  const key = (meaning: string, ...actions: KeyAction[]): Definition => [allKeys(host, actions), meaning];
  const sections: [string, readonly Definition[]][] = [
    [
      labels.keys,
      [
        key(help.move, "left", "down", "up", "right"),
        ["3 5", help.typed],
        key(help.open, "open"),
        key(help.flag, "flag"),
        key(help.leap, "leap-left", "leap-down", "leap-up", "leap-right"),
        key(help.rowEdge, "row-start", "row-end"),
        key(help.columnEdge, "top", "bottom"),
        key(help.frontier, "next", "previous"),
        key(help.hint, "hint"),
        key(help.odds, "odds"),
        key(help.undo, "undo"),
        key(help.pause, "pause"),
        key(host.messages.play.actions["copy-position"], "copy-position"),
        key(help.new, "new"),
        key(help.back, "back"),
        key(help.quit, "quit"),
      ],
    ],
    [labels.mouse, help.buttons.map(([button, meaning]) => [button, meaning])],
    [
      help.replay,
      [
        key(help.playOrPause, "open"),
        key(help.step, "left", "right"),
        key(help.speed, "down", "up"),
        key(help.mistake, "next", "previous"),
        key(help.lesson, "hint"),
        key(host.messages.play.actions.retry, "retry"),
        key(host.messages.play.actions.practise, "practise"),
        key(host.messages.play.actions.pattern, "pattern"),
        key(host.messages.play.actions.analyse, "analyse"),
        key(help.review, "review"),
        key(host.messages.play.actions.clicks, "clicks"),
        key(host.messages.play.actions.par, "par"),
      ],
    ],
  ];
  const everyRow = sections.flatMap(([, rows]) => rows);
  return [
    ...paragraph(canvas, host.messages.play.rules),
    [],
    ...paragraph(canvas, help.improve),
    [],
    ...paragraph(canvas, help.paste),
    ...sections.flatMap(([title, rows]): StyledLine[] => [
      [],
      [[title, BOLD]],
      ...definitions(canvas, rows, host.theme.key, everyRow),
    ]),
    [],
    [[help.cells, BOLD]],
    ...cellLines(host, canvas),
  ];
}

/** Each set of keys for these actions, as `←↓↑→ hjkl aswd`. */
function allKeys({ keys: bindings, isUnicode }: Host, actions: readonly KeyAction[]): string {
  const keys = actions.map((action) => keysFor(bindings, action));
  const sets = Array.from({ length: Math.max(...keys.map(({ length }) => length)) }, (_, at) =>
    keysText(
      keys.flatMap((list) => list[at] ?? []),
      isUnicode,
    ),
  );
  return sets.join(" ").replace("aswd", "wasd").replace("ASWD", "WASD");
}
