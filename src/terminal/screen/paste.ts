import { actionFor, type Bindings } from "../../app/actions.js";
import type { Input } from "./tty/input.js";

/** Pieces of one paste come closer together than this. */
const GAP_MS = 30;
const SHORTEST_PASTE = 3;
/** The actions that a fast player strings together, and a slow line then delivers at once. */
const BOARD_ACTION = /^(up|down|left|right|leap-.*|page-.*|top|bottom|row-.*|next|previous|open|flag)$/;

const NAMED_CHARACTERS: Readonly<Record<string, string>> = { space: " ", enter: "\n", tab: "\t" };

/**
 * Tells a paste that the terminal has not bracketed, as on Windows before Node 22.17, from keys that were
 * typed ahead. Many keys in one read are text if one means nothing, or several are commands.
 */
export class PasteGatherer {
  private readonly deliver: (input: Input) => void;
  /** The paste so far, while more of it may come. */
  private text: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(deliver: (input: Input) => void) {
    this.deliver = deliver;
  }

  /** Passes on the inputs of one read: as they are, or as part of a paste once that has ended. */
  read(inputs: readonly Input[], keys: Bindings): void {
    const names = inputs.map((input) => (input.kind === "key" ? input.name : "mouse"));
    // Text has no arrows, mouse reports or keys with Ctrl.
    const areCharacters = names.every((name) => /^(.|space|enter|tab)$/u.test(name));
    if (!areCharacters || (this.text === undefined && !isText(names, keys))) {
      this.pass(inputs);
      return;
    }
    this.text = (this.text ?? "") + names.map((name) => NAMED_CHARACTERS[name] ?? name).join("");
    clearTimeout(this.timer);
    // Timers run before reads, so one more turn lets a piece that is already here come first.
    const timer = setTimeout(setImmediate, GAP_MS, () => this.timer === timer && this.pass([]));
    this.timer = timer;
  }

  /** Passes on inputs as they are, after any paste that came before them. */
  pass(inputs: readonly Input[]): void {
    const { text } = this;
    this.text = undefined;
    if (text !== undefined) this.deliver({ kind: "paste", text });
    for (const input of inputs) this.deliver(input);
  }
}

function isText(names: readonly string[], keys: Bindings): boolean {
  const letters = [...new Set(names)].filter((name) => !/^([\d,]|space|enter)$/.test(name));
  const actions = letters.map((name) => actionFor(keys, name));
  const commands = actions.filter((action) => !BOARD_ACTION.test(action ?? ""));
  return names.length >= SHORTEST_PASTE && (actions.includes(undefined) || commands.length > 1);
}
