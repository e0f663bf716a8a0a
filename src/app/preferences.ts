import { jsonText } from "../base/text.js";
import { type BoardSpec, DEFAULT_LEVEL, LEVEL_NAMES, levelNamed } from "../board/levels.js";
import { BOARD_GRADES, DEFAULT_MODE, MODES } from "../board/modes.js";
import { isNameTooLong, MAX_NAME_CHARACTERS, siteAddress } from "../formats/link-text.js";
import { LANGUAGES, languageOf } from "../i18n/languages.js";
import type { KeyWishes } from "./actions.js";

export const THEME_NAMES = ["auto", "dark", "light", "colour-blind", "none"] as const;
export const LOOKS = ["modern", "classic", "contrast"] as const;
export const GRADE_CHOICES = ["any", ...BOARD_GRADES] as const;
export const HOLD_MS = { least: 150, usual: 350, most: 1000 };

/** Preferences that are on or off. Every settings screen lists them by itself. */
const SWITCHES = {
  hideClock: false,
  questionMarks: false,
  chordsOnNumber: true,
  expertFigures: false,
  dimNumbers: false,
  animations: true,
};

export type Switch = keyof typeof SWITCHES;
export const SWITCH_NAMES = Object.keys(SWITCHES) as readonly Switch[];

interface Declaration<Value> {
  readonly usual: Value;
  /** What may be written, for an error message. */
  readonly expected: string;
  /** Undefined for a value that makes no sense. */
  read(stored: unknown): Value | undefined;
}

const DECLARATIONS = {
  theme: oneOf(THEME_NAMES, "auto", (word) => {
    if (word === "system") return "auto";
    return /^colou?r.?blind$/.test(word) ? "colour-blind" : undefined;
  }),
  /** Only the page has looks, sound and vibration. */
  look: oneOf(LOOKS, "modern"),
  sound: oneOf([true, false], false),
  vibration: oneOf([true, false], true),
  language: oneOf(["auto", ...LANGUAGES], "auto", languageOf),
  level: oneOf([...LEVEL_NAMES, "custom"], DEFAULT_LEVEL, levelNamed),
  mode: oneOf(MODES, DEFAULT_MODE),
  grade: oneOf(GRADE_CHOICES, "any"),
  custom: declare<BoardSpec>({ width: 24, height: 14, mines: 60 }, readBoardSpec),
  /** A board that fills the page's screen. While there is one, it is played in place of `level`. */
  fillingBoard: declare<BoardSpec | null>(null, (stored) => (stored === null ? null : readBoardSpec(stored))),
  holdMs: declare(HOLD_MS.usual, (stored) => {
    const ms = wholeNumber(stored);
    return ms >= HOLD_MS.least && ms <= HOLD_MS.most ? ms : undefined;
  }),
  /** The name in the player's links. */
  name: {
    ...declare("", (stored) =>
      typeof stored === "string" && !isNameTooLong(stored.trim()) ? stored.trim() : undefined,
    ),
    expected: `"Ann" (1-${MAX_NAME_CHARACTERS})`,
  },
  /** The address that the player's links begin with. */
  site: {
    ...declare("", (stored) => (typeof stored === "string" ? stored && siteAddress(stored) : undefined)),
    expected: '"https://example.org/saper/"',
  },
  keys: {
    ...declare<KeyWishes>({}, (stored) => (fieldsOf(stored) ? (stored as KeyWishes) : undefined)),
    expected: '{"flag": ["f", "e"]}',
  },
  ...(Object.fromEntries(SWITCH_NAMES.map((name) => [name, oneOf([true, false], SWITCHES[name])])) as Record<
    Switch,
    Declaration<boolean>
  >),
};

export type Preferences = {
  readonly [Name in keyof typeof DECLARATIONS]: (typeof DECLARATIONS)[Name]["usual"];
};

export const PREFERENCE_NAMES = Object.keys(DECLARATIONS) as readonly (keyof Preferences)[];

/** Where a front end keeps the preferences. */
export interface PreferenceStore {
  read(): Preferences;
  /** Keeps these changes, and whatever another window has changed meanwhile. */
  write(changes: Partial<Preferences>): void;
}

export interface RefusedValue {
  readonly name: string;
  readonly value: unknown;
  readonly expected: string;
}

/** Never fails: a value that makes no sense is listed, and the usual one stands in. */
export function readPreferences(stored: unknown): { preferences: Preferences; refused: RefusedValue[] } {
  const fields = fieldsOf(stored);
  const refused: RefusedValue[] = [];
  const entries = Object.entries<Declaration<unknown>>(DECLARATIONS).map(
    ([name, { usual, expected, read }]) => {
      const value = fields?.get(name.toLowerCase()) ?? usual;
      const known = read(value);
      if (known === undefined) refused.push({ name, value, expected });
      return [name, known ?? usual];
    },
  );
  return { preferences: Object.fromEntries(entries), refused };
}

/** An object's fields by their names in small letters; undefined for anything else. */
export function fieldsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  return new Map(Object.entries(value).map(([name, field]) => [name.trim().toLowerCase(), field]));
}

/** With or without quotes around it; NaN for anything else. */
export function wholeNumber(value: unknown): number {
  const isPlain = typeof value === "number" || typeof value === "string";
  return isPlain && /^\s*\d{1,6}\s*$/.test(String(value)) ? Number(value) : Number.NaN;
}

function readBoardSpec(stored: unknown): BoardSpec | undefined {
  const fields = fieldsOf(stored);
  const [width, height, mines] = ["width", "height", "mines"].map((name) => wholeNumber(fields?.get(name)));
  return Number.isNaN(width + height + mines) ? undefined : { width, height, mines };
}

function declare<Value>(usual: Value, read: Declaration<Value>["read"]): Declaration<Value> {
  return { usual, expected: JSON.stringify(usual), read };
}

function oneOf<const Value>(
  values: readonly Value[],
  usual: NoInfer<Value>,
  alias?: (word: string) => NoInfer<Value> | undefined,
): Declaration<Value> {
  const read = (stored: unknown) => {
    const word = typeof stored === "string" ? stored.trim().toLowerCase() : jsonText(stored);
    return values.find((value) => String(value) === word) ?? alias?.(word);
  };
  return { usual, expected: values.join(", "), read };
}
