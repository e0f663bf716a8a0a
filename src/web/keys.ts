import type { Wording } from "./wording.js";

export type KeyAction = keyof Wording["web"]["actions"] | "newGame" | "review" | "retry" | "help";
/** For each action, the names that `keyName` gives to its keys. */
export type Bindings = Readonly<Record<KeyAction, readonly string[]>>;

export const USUAL_KEYS: Bindings = {
  open: ["Space", "Enter"],
  flag: ["F"],
  hint: ["I"],
  odds: ["O"],
  undo: ["U"],
  pause: ["P"],
  newGame: ["N", "F2"],
  choose: ["M"],
  review: ["R"],
  retry: ["T"],
  share: ["C"],
  help: ["?", "F1"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  up: ["ArrowUp", "K", "W"],
  down: ["ArrowDown", "J", "S"],
  left: ["ArrowLeft", "H", "A"],
  right: ["ArrowRight", "L", "D"],
  top: ["PageUp"],
  bottom: ["PageDown"],
  leftEdge: ["Home"],
  rightEdge: ["End"],
  next: ["]"],
  previous: ["["],
};

export const KEY_ACTIONS = Object.keys(USUAL_KEYS) as readonly KeyAction[];

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};
const RESERVED = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Unidentified)$/;

/** Undefined for a key that belongs to the browser. */
export function keyName(event: KeyboardEvent): string | undefined {
  const { key = "Unidentified", ctrlKey, altKey, metaKey } = event;
  if (RESERVED.test(key) || ((ctrlKey || altKey || metaKey) && !event.getModifierState("AltGraph"))) {
    return undefined;
  }
  if (key === " ") return "Space";
  return key.length === 1 ? key.toUpperCase() : key;
}

export function actionOf(bindings: Bindings, event: KeyboardEvent): KeyAction | undefined {
  const name = keyName(event);
  if (name === undefined) return undefined;
  const boundTo = (key: string) => KEY_ACTIONS.find((action) => bindings[action].includes(key));
  // With Cyrillic or a Chinese input method switched on, a letter key is known by its place.
  const isForeign = name === "Process" || /^[^ -~]$/.test(name);
  return boundTo(name) ?? (isForeign ? boundTo(event.code.replace("Key", "")) : undefined);
}

/** Gives a key to an action, taking it from any other. Without an action, the key is set free. */
export function rebind(bindings: Bindings, key: string, action?: KeyAction): Bindings {
  const changed = { ...bindings };
  for (const other of KEY_ACTIONS) changed[other] = bindings[other].filter((bound) => bound !== key);
  if (action) changed[action] = [...changed[action], key];
  return changed;
}

export function actionName({ web, play, review }: Wording, action: KeyAction): string {
  const { newGame, help } = play.menu;
  return { ...web.actions, newGame, help, review: review.title, retry: review.tryAgain }[action];
}

export function keyLabel({ web }: Wording, key: string): string {
  return key === "Space" ? web.settings.space : (ARROWS[key] ?? key);
}
