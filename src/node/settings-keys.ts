import { quote } from "../base/text.js";

/** What a key can be bound to, and the keys that do it unless the settings say otherwise. */
const DEFAULT_KEYS = {
  up: ["up", "k", "w"],
  down: ["down", "j", "s"],
  left: ["left", "h", "a"],
  right: ["right", "l", "d"],
  "leap-up": ["shift+up", "K", "W"],
  "leap-down": ["shift+down", "J", "S"],
  "leap-left": ["shift+left", "H", "A"],
  "leap-right": ["shift+right", "L", "D"],
  "page-up": ["pageup"],
  "page-down": ["pagedown"],
  top: ["g", "ctrl+up"],
  bottom: ["G", "ctrl+down"],
  "row-start": ["home", "0", "ctrl+left"],
  "row-end": ["end", "$", "ctrl+right"],
  next: ["tab"],
  previous: ["shift+tab"],
  open: ["space", "enter"],
  flag: ["f"],
  hint: ["i"],
  odds: ["o"],
  undo: ["u"],
  pause: ["p"],
  new: ["n", "f2"],
  review: ["r"],
  retry: ["t"],
  code: ["c"],
  help: ["?", "f1"],
  back: ["escape", "m"],
  quit: ["q"],
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type KeyBindings = ReadonlyMap<string, KeyAction>;

const ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];
const NAMED_KEY =
  /^(?:(?:ctrl\+)?(?:shift\+)?(?:up|down|left|right|home|end|pageup|pagedown|insert|delete|f[1-9]|f1[0-2])|space|enter|escape|backspace|(?:shift\+)?tab|ctrl\+[abd-gkn-y])$/;

/** Each key's action. An action named in `wishes` has only the keys given there, and takes them from others. */
export function bindKeys(
  wishes: Readonly<Record<string, unknown>>,
  complain: (mistake: string) => void,
): KeyBindings {
  const bindings = new Map<string, KeyAction>();
  const unbound = new Set<KeyAction>();
  for (const [name, wish] of Object.entries(wishes)) {
    const action = ACTIONS.find((known) => known === name.trim().toLowerCase());
    if (!action) {
      complain(`"keys" has no action ${quote(name)}. Choose from ${ACTIONS.join(", ")}.`);
      continue;
    }
    const keys: unknown[] = Array.isArray(wish) ? wish : [wish];
    if (keys.length === 0) unbound.add(action);
    for (const given of keys) {
      const key = keyNamed(given);
      const rival = key && bindings.get(key);
      if (!key) {
        const shown = quote(typeof given === "string" ? given : JSON.stringify(given));
        complain(
          `"${action}" cannot have the key ${shown}. Give a character, or a name such as "space" or "ctrl+f".`,
        );
      } else if (rival && rival !== action) {
        complain(`the key ${quote(key)} is given to both "${rival}" and "${action}". Take it from one.`);
      } else bindings.set(key, action);
    }
  }
  const rebound = new Set([...bindings.values(), ...unbound]);
  for (const action of ACTIONS.filter((other) => !rebound.has(other))) {
    const free = DEFAULT_KEYS[action].filter((key) => !bindings.has(key));
    if (free.length === 0)
      complain(`"${action}" has lost its key to another action. Give it one, or [] for none.`);
    for (const key of free) bindings.set(key, action);
  }
  return bindings;
}

function keyNamed(given: unknown): string | undefined {
  if (typeof given !== "string" && typeof given !== "number") return undefined;
  const text = String(given).trim().normalize();
  if (given === " ") return "space";
  if ([...text].length === 1) return text > " " && text !== "\x7f" ? text : undefined;
  const name = text
    .toLowerCase()
    .replace(/\s*[-+]\s*/g, "+")
    .replace(/^esc$/, "escape");
  if (/^shift\+[a-z]$/.test(name)) return name.slice(-1).toUpperCase();
  return NAMED_KEY.test(name) ? name : undefined;
}
