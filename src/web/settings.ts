import { LANGUAGES, type Language, languageOf } from "../base/language.js";
import { type BoardSpec, DEFAULT_LEVEL, LEVELS } from "../board/levels.js";
import { DEFAULT_MODE, MODES, type Mode } from "../board/modes.js";
import { type Bindings, KEY_ACTIONS, USUAL_KEYS } from "./keys.js";
import { LocalTexts } from "./storage/local-texts.js";

export const THEMES = ["system", "light", "dark"] as const;
export const HOLD_MS = { least: 150, usual: 350, most: 1000 };
const VERSION = 1;

export interface Settings {
  /** Absent until the player chooses one. */
  readonly language?: Language;
  readonly theme: (typeof THEMES)[number];
  readonly chordsOnNumber: boolean;
  readonly holdMs: number;
  readonly keys: Bindings;
  /** The last board chosen, which the next new game has too. */
  readonly spec: BoardSpec;
  readonly mode: Mode;
}

const texts = new LocalTexts("player");
const tab = new LocalTexts("tab", "sessionStorage");

/** A value that makes no sense gives way to the usual one, and the rest are kept. */
export function loadSettings(): Settings {
  const stored = readStored();
  const { holdMs } = stored;
  const isHoldTime = typeof holdMs === "number" && holdMs >= HOLD_MS.least && holdMs <= HOLD_MS.most;
  return {
    language: LANGUAGES.find((language) => language === stored.language),
    theme: THEMES.find((theme) => theme === stored.theme) ?? "system",
    chordsOnNumber: stored.chordsOnNumber !== false,
    holdMs: isHoldTime ? holdMs : HOLD_MS.usual,
    keys: bindingsOf(stored.keys),
    spec: specOf(stored.spec),
    mode: MODES.find((mode) => mode === stored.mode) ?? DEFAULT_MODE,
  };
}

/** Writes only what has changed, so that another tab's changes stay. */
export function storeSettings(changes: Partial<Settings>): void {
  if (changes.language) tab.putIfPossible("language", changes.language);
  texts.put("settings", JSON.stringify({ version: VERSION, ...readStored(), ...changes }));
}

/** `given` is from `saper web --lang`, and holds in a tab until the player chooses another language there. */
export function firstLanguage(settings: Settings, given = ""): Language {
  const wishes = [tab.get("language") ?? "", given, settings.language ?? "", ...navigator.languages];
  return wishes.map(languageOf).find(Boolean) ?? "en";
}

function readStored(): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(texts.get("settings") ?? "{}"));
  } catch {
    return {};
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}

function specOf(stored: unknown): BoardSpec {
  const { width, height, mines } = fieldsOf(stored);
  const isSpec = typeof width === "number" && typeof height === "number" && typeof mines === "number";
  return isSpec ? { width, height, mines } : LEVELS[DEFAULT_LEVEL];
}

function bindingsOf(stored: unknown): Bindings {
  const bindings = { ...USUAL_KEYS };
  for (const action of KEY_ACTIONS) {
    const keys = fieldsOf(stored)[action];
    if (Array.isArray(keys)) bindings[action] = keys.filter((key) => typeof key === "string");
  }
  return bindings;
}
