import { actionFor, type Bindings, KEY_ACTIONS, type KeyAction, type Keyboard } from "../app/actions.js";
import type { PageMessages } from "./messages.js";

/** Shift with a direction leaps, Esc always goes back, and a page neither quits nor turns pages. */
const FIXED = /^(leap-|page-|back|quit)/;

export const PAGE_KEYBOARD: Keyboard = {
  usualKeys: {
    ...Object.fromEntries(KEY_ACTIONS.filter((action) => FIXED.test(action)).map((action) => [action, []])),
    back: ["escape"],
    choose: ["m"],
    "zoom-in": ["+", "="],
    "zoom-out": ["-"],
    top: ["pageup"],
    bottom: ["pagedown"],
    "row-start": ["home"],
    "row-end": ["end"],
    next: ["]"],
    previous: ["["],
  },
  canReport: (key) => key !== "",
};

/** The actions whose keys the player can change. */
export const PAGE_ACTIONS: readonly KeyAction[] = KEY_ACTIONS.filter((action) => !FIXED.test(action));

const ARROWS: Readonly<Record<string, string>> = { up: "↑", down: "↓", left: "←", right: "→" };
const RESERVED = /^(Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified)$/;

/** Undefined for a key that belongs to the browser. */
export function keyName(event: KeyboardEvent): string | undefined {
  const { key = "Unidentified", ctrlKey, altKey, metaKey, shiftKey } = event;
  if (ctrlKey && (key === "Home" || key === "End")) return `ctrl+${key.toLowerCase()}`;
  if (RESERVED.test(key) || ((ctrlKey || altKey || metaKey) && !event.getModifierState("AltGraph")))
    return undefined;
  if (key === " ") return "space";
  // By Shift and not by the letter's case, which Caps Lock changes too.
  if (key.length === 1) return shiftKey ? key.toUpperCase() : key.toLowerCase();
  return (shiftKey ? "shift+" : "") + key.toLowerCase().replace("arrow", "");
}

/** With another alphabet or a Chinese input method switched on, a letter key is known by its place. */
export function actionOf(bindings: Bindings, name: string, { code }: KeyboardEvent): KeyAction | undefined {
  const isForeign = name.endsWith("process") || /^[^ -~]$/.test(name);
  return (
    actionFor(bindings, name) ??
    (isForeign ? actionFor(bindings, code.replace("Key", "").toLowerCase()) : undefined)
  );
}

export function keyLabel({ web }: PageMessages, key: string): string {
  if (key === "space") return web.spaceKey;
  if (key !== key.toLowerCase()) return `Shift+${key}`;
  return ARROWS[key] ?? key.replace(/(?<=^|\+|page)\p{L}/gu, (letter) => letter.toUpperCase());
}
