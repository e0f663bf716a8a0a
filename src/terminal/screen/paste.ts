import { actionFor, type Bindings } from "../../app/actions.js";
import type { Input } from "./tty/input.js";

/** Pieces of one paste come closer together than this. */
const GAP_MS = 30;
const SHORTEST_PASTE = 3;
/** The actions that a fast player strings together, and a slow line then delivers at once. */
const BOARD_ACTION = /^(up|down|left|right|leap-.*|page-.*|top|bottom|row-.*|next|previous|open|flag)$/;

/**
 * Tells a paste that the terminal has not bracketed, as on Windows before Node 22.17, from keys that were
 * typed ahead. Many keys in one read are text if one means nothing, or several are commands.
 */
export class PasteFilter {
  private pastedAt = Number.NEGATIVE_INFINITY;

  isPaste(inputs: readonly Input[], keys: Bindings): boolean {
    const names = inputs.map((input) => (input.kind === "key" ? input.name : "mouse"));
    // Text has no arrows, mouse reports or keys with Ctrl.
    if (!names.every((name) => /^(.|space|enter|tab)$/u.test(name))) return false;
    const letters = [...new Set(names)].filter((name) => !/^([\d,]|space|enter)$/.test(name));
    const actions = letters.map((name) => actionFor(keys, name));
    const commands = actions.filter((action) => !BOARD_ACTION.test(action ?? ""));
    const isText = names.length >= SHORTEST_PASTE && (actions.includes(undefined) || commands.length > 1);
    const isPaste = isText || performance.now() - this.pastedAt < GAP_MS;
    if (isPaste) this.pastedAt = performance.now();
    return isPaste;
  }
}
