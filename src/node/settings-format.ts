// Checked by hand: loading the validator would take half of the time that the first frame may.
import { messageOf } from "../base/error.js";
import { LANGUAGES, type Language, languageOf } from "../base/language.js";
import { quote, splitLines } from "../base/text.js";
import { type BoardSpec, DEFAULT_LEVEL, LEVEL_NAMES, type Level, levelNamed } from "../board/levels.js";
import { DEFAULT_MODE, MODES, type Mode } from "../board/modes.js";
import { bindKeys, type KeyBindings } from "./settings-keys.js";

export const SETTINGS_VERSION = 1;
export const THEME_NAMES = ["auto", "dark", "light", "colour-blind", "none"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** What the game itself changes in the file. */
export interface Preferences {
  readonly theme: ThemeName;
  readonly language: Language | "auto";
  readonly level: Level | "custom";
  readonly mode: Mode;
  readonly custom: BoardSpec;
}

export const DEFAULT_PREFERENCES: Preferences = {
  theme: "auto",
  language: "auto",
  level: DEFAULT_LEVEL,
  mode: DEFAULT_MODE,
  custom: { width: 24, height: 14, mines: 60 },
};

type Fields = Readonly<Record<string, unknown>>;
type Complain = (mistake: string) => void;

export interface ParsedSettings {
  readonly preferences: Preferences;
  readonly keys: KeyBindings;
  /** The bindings as they were written, to be written back so. */
  readonly keysAsWritten: Fields;
  readonly mistakes: readonly string[];
}

/** Never fails: whatever is wrong is named, and has its default. */
export function parseSettings(text: string): ParsedSettings {
  const mistakes: string[] = [];
  const complain: Complain = (mistake) => mistakes.push(mistake);
  const { version = SETTINGS_VERSION, keys = {}, ...fields } = parseObject(text, complain);
  const versionNumber = wholeNumber(version);
  if (versionNumber > SETTINGS_VERSION)
    complain("it was written by a newer Saper. Update Saper to use all of it.");
  else if (versionNumber !== SETTINGS_VERSION) complain(`"version" must be ${SETTINGS_VERSION}.`);
  for (const name of Object.keys(fields).filter((field) => !Object.hasOwn(DEFAULT_PREFERENCES, field))) {
    complain(
      `there is no setting ${quote(name)}. Choose from ${Object.keys(DEFAULT_PREFERENCES).join(", ")}, keys.`,
    );
  }

  const choose = <T extends string>(
    name: string,
    choices: readonly T[],
    alias?: (word: string) => T | undefined,
  ) => {
    const value = fields[name];
    const word = typeof value === "string" ? value.trim().toLowerCase() : JSON.stringify(value);
    if (value === undefined || value === null) return undefined;
    const choice = choices.find((known) => known === word) ?? alias?.(word);
    if (!choice) complain(`"${name}" cannot be ${quote(word)}. Choose from ${choices.join(", ")}.`);
    return choice;
  };
  const preferences: Preferences = {
    theme:
      choose("theme", THEME_NAMES, (word) => (/^colou?r.?blind$/.test(word) ? "colour-blind" : undefined)) ??
      "auto",
    language: choose("language", ["auto", ...LANGUAGES], languageOf) ?? "auto",
    level: choose("level", [...LEVEL_NAMES, "custom"], levelNamed) ?? DEFAULT_LEVEL,
    mode: choose("mode", MODES) ?? DEFAULT_MODE,
    custom: parseCustom(fields.custom, complain),
  };
  if (!isObject(keys)) complain('"keys" must be an object, such as {"flag": ["f", "e"]}.');
  const keysAsWritten = isObject(keys) ? keys : {};
  return { preferences, keys: bindKeys(keysAsWritten, complain), keysAsWritten, mistakes };
}

function parseObject(text: string, complain: Complain): Fields {
  try {
    const value: unknown = text.trim() === "" ? {} : JSON.parse(text);
    if (isObject(value)) return lowerCased(value);
    complain('it must hold one object, such as {"theme": "light"}.');
  } catch (error) {
    const [, position] = /position (\d+)/.exec(messageOf(error)) ?? [];
    const place = position ? `line ${[...splitLines(text.slice(0, Number(position)))].length}` : "it";
    complain(
      `${place} is not JSON (${messageOf(error)
        .replace(/ in JSON at .*|\s+/gs, " ")
        .trim()}). Check the commas and quotes.`,
    );
  }
  return {};
}

function parseCustom(value: unknown, complain: Complain): BoardSpec {
  if (value === undefined || value === null) return DEFAULT_PREFERENCES.custom;
  const fields = isObject(value) ? lowerCased(value) : {};
  const [width, height, mines] = [fields.width, fields.height, fields.mines].map(wholeNumber);
  if (!Number.isNaN(width + height + mines)) return { width, height, mines };
  complain(`"custom" must have three whole numbers, as in ${JSON.stringify(DEFAULT_PREFERENCES.custom)}.`);
  return DEFAULT_PREFERENCES.custom;
}

/** With or without quotes around it; NaN for anything else. */
function wholeNumber(value: unknown): number {
  const isPlain = typeof value === "number" || typeof value === "string";
  return isPlain && /^\s*\d{1,6}\s*$/.test(String(value)) ? Number(value) : Number.NaN;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function lowerCased(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
}
