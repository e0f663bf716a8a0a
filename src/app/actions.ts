// What a key can do, and which keys do it. A key is named `f`, `F`, `space`, `shift+left` or `ctrl+t`.
import { jsonText, quote } from "../base/text.js";

/** Each action's usual keys. Players' settings hold these names, so none may change. */
const USUAL_KEYS = {
  open: ["space", "enter"],
  flag: ["f"],
  hint: ["i"],
  odds: ["o"],
  undo: ["u"],
  pause: ["p"],
  new: ["n", "f2"],
  choose: [],
  review: ["r"],
  retry: ["t"],
  par: ["z"],
  clicks: ["b"],
  code: ["c"],
  practise: ["x"],
  pattern: ["v"],
  analyse: ["e"],
  "copy-position": ["y"],
  remove: ["delete", "backspace"],
  help: ["?", "f1"],
  back: ["escape", "m"],
  quit: ["q"],
  "zoom-in": [],
  "zoom-out": [],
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
  "first-cell": ["ctrl+home"],
  "last-cell": ["ctrl+end"],
  next: ["tab", "]"],
  previous: ["shift+tab", "["],
} satisfies Record<string, string[]>;

export type KeyAction = keyof typeof USUAL_KEYS;
export const KEY_ACTIONS = Object.keys(USUAL_KEYS) as readonly KeyAction[];

/** A player may have given these actions' keys away before the actions existed, which is no mistake. */
const OPTIONAL: readonly KeyAction[] = [
  "remove",
  "pattern",
  "par",
  "clicks",
  "first-cell",
  "last-cell",
  "practise",
  "analyse",
  "copy-position",
];

/** The page's first release had its own names for some actions and keys. */
const OLD_ACTIONS: Readonly<Record<string, KeyAction>> = {
  newgame: "new",
  share: "code",
  leftedge: "row-start",
  rightedge: "row-end",
  zoomin: "zoom-in",
  zoomout: "zoom-out",
};

/** Russian and Ukrainian letters, by the key that they share with a Latin one. */
const CYRILLIC = "фисвуапршолдьтщзйкыегмцчня";
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const GREEK = "αβψδεφγηιξκλμνοπ;ρστθωςχυζ";

export type Bindings = ReadonlyMap<string, KeyAction>;

/** For an action's name, its key or its list of keys, as the player wrote them. */
export type KeyWishes = Readonly<Record<string, unknown>>;

export type KeyMistake =
  | { readonly kind: "no-such-action"; readonly name: string }
  | { readonly kind: "no-such-key"; readonly action: KeyAction; readonly key: string }
  | {
      readonly kind: "key-twice";
      readonly action: KeyAction;
      readonly rival: KeyAction;
      readonly key: string;
    }
  | { readonly kind: "keyless"; readonly action: KeyAction };

/** How a front end's keyboard differs from the others'. */
export interface Keyboard {
  readonly usualKeys?: Partial<Record<KeyAction, readonly string[]>>;
  canReport(key: string): boolean;
}

/** An action named in `wishes` has only the keys given there, and takes them from others. */
export function bindKeys(
  wishes: KeyWishes,
  keyboard: Keyboard,
): { bindings: Bindings; mistakes: KeyMistake[] } {
  const bindings = new Map<string, KeyAction>();
  const mistakes: KeyMistake[] = [];
  const rebound = new Set<KeyAction>();
  for (const [name, wish] of Object.entries(wishes)) {
    const action = actionNamed(name);
    if (!action) {
      mistakes.push({ kind: "no-such-action", name: quote(name) });
      continue;
    }
    const keys: unknown[] = Array.isArray(wish) ? wish : [wish];
    if (keys.length === 0) rebound.add(action);
    for (const given of keys) {
      const key = keyNamed(given);
      const rival = bindings.get(key);
      if (!keyboard.canReport(key)) {
        const shown = typeof given === "string" ? given : jsonText(given);
        mistakes.push({ kind: "no-such-key", action, key: quote(shown) });
      } else if (rival && rival !== action)
        mistakes.push({ kind: "key-twice", action, rival, key: quote(key) });
      else {
        bindings.set(key, action);
        rebound.add(action);
      }
    }
  }
  for (const action of KEY_ACTIONS.filter((other) => !rebound.has(other))) {
    const usual = keyboard.usualKeys?.[action] ?? USUAL_KEYS[action];
    const free = usual.filter((key) => !bindings.has(key));
    for (const key of free) bindings.set(key, action);
    const isKeyless = free.length === 0 && usual.length > 0 && !OPTIONAL.includes(action);
    if (isKeyless) mistakes.push({ kind: "keyless", action });
  }
  return { bindings, mistakes };
}

export function keysFor(bindings: Bindings, action: KeyAction): string[] {
  return [...bindings].flatMap(([key, bound]) => (bound === action ? key : []));
}

/** A key that has no action of its own counts as the same key without Shift, and on a Latin layout. */
export function actionFor(bindings: Bindings, key: string): KeyAction | undefined {
  const lower = key.toLowerCase().replace("shift+", "");
  const plain = asLatin(lower);
  const isShifted = lower !== key;
  const action = bindings.get(key) ?? (isShifted ? bindings.get(plain.toUpperCase()) : undefined);
  if (action) return action;
  const unshifted = bindings.get(lower) ?? bindings.get(plain);
  return (isShifted && actionNamed(`leap-${unshifted}`)) || unshifted;
}

/** What the key of this small letter gives on a Latin layout. A full-width character becomes the usual one. */
function asLatin(key: string): string {
  // The Greek layout has ";" where the Latin one has "q", but ";" is also a Latin key of its own.
  const greekPlace = key === ";" ? -1 : GREEK.indexOf(key);
  // Ukrainian has "і" on the key where Russian has "ы".
  const place = Math.max(CYRILLIC.indexOf(key.replace("і", "ы")), greekPlace);
  return key.length === 1 && place >= 0 ? LATIN[place] : key.normalize("NFKC");
}

/** The wishes after `key` is given to `action`, or to none, and the other action that it is taken from. */
export function rebind(
  wishes: KeyWishes,
  bindings: Bindings,
  key: string,
  action?: KeyAction,
): { wishes: KeyWishes; takenFrom?: KeyAction } {
  const loser = bindings.get(key);
  const left = loser ? keysFor(bindings, loser).filter((other) => other !== key) : [];
  const changed = { ...wishes };
  if (loser) changed[loser] = left;
  if (action) changed[action] = [...new Set([...keysFor(bindings, action), key])];
  return { wishes: changed, takenFrom: action && loser !== action ? loser : undefined };
}

export function actionNamed(name: string): KeyAction | undefined {
  const word = name.trim().toLowerCase();
  return KEY_ACTIONS.find((action) => action === word) ?? new Map(Object.entries(OLD_ACTIONS)).get(word);
}

/** A key's name in its one spelling; empty if it is not even text. */
function keyNamed(given: unknown): string {
  if (typeof given !== "string" && typeof given !== "number") return "";
  if (given === " ") return "space";
  const text = String(given).trim().normalize();
  if ([...text].length === 1) return text;
  const name = text
    .toLowerCase()
    .replace(/\s*[-+]\s*/g, "+")
    .replace(/^esc$/, "escape")
    .replace("arrow", "");
  return /^shift\+[a-z]$/.test(name) ? name.slice(-1).toUpperCase() : name;
}
