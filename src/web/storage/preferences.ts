import { actionNamed, type KeyWishes } from "../../app/actions.js";
import { fieldsOf, type PreferenceStore, readPreferences } from "../../app/preferences.js";
import { levelOf } from "../../board/levels.js";
import { type Language, languageOf } from "../../i18n/languages.js";
import { LocalTexts } from "./local-texts.js";

const VERSION = 1;

/** Where the settings are in `localStorage`. */
export const SETTINGS_KEY = "saper/player/settings";

const texts = new LocalTexts("player");
const tab = new LocalTexts("tab", "sessionStorage");

/** Release 1's `keys` and `spec` stay as they are, for its open tabs. `bindings`, `level` and `custom` replace them. */
export const browserPreferences: PreferenceStore = {
  read() {
    const { keys, spec, bindings = oldKeys(keys), ...stored } = readStored();
    const {
      preferences: { custom },
      refused,
    } = readPreferences({ custom: spec });
    const level = spec && refused.length === 0 ? levelOf(custom) : undefined;
    const board = { level, custom: level === "custom" ? custom : undefined };
    return readPreferences({ ...board, ...stored, keys: bindings }).preferences;
  },

  write({ keys, ...changes }) {
    if (changes.language) tab.putWord("language", changes.language);
    texts.put(
      "settings",
      JSON.stringify({ version: VERSION, ...readStored(), ...changes, ...(keys && { bindings: keys }) }),
    );
  },
};

/** `given` is from `saper web --lang`, and holds in a tab until the player chooses another language there. */
export function firstLanguage(given = ""): Language {
  const wishes = [
    tab.getWord("language") ?? "",
    given,
    browserPreferences.read().language,
    ...navigator.languages,
  ];
  return wishes.map(languageOf).find(Boolean) ?? "en";
}

/** True once in a browser. Where nothing can be stored it is never true, or it would be every time. */
export function isFirstVisit(): boolean {
  if (texts.get("visited")) return false;
  texts.putIfPossible("visited", JSON.stringify({ version: VERSION }));
  return texts.get("visited") !== undefined;
}

function readStored(): Record<string, unknown> {
  try {
    const stored: unknown = JSON.parse(texts.get("settings") ?? "{}");
    return fieldsOf(stored) ? (stored as Record<string, unknown>) : {};
  } catch {
    return {};
  }
}

/** Release 1 wrote every letter as a capital. */
function oldKeys(stored: unknown): KeyWishes {
  const entries = [...(fieldsOf(stored) ?? [])].flatMap(([name, keys]) =>
    Array.isArray(keys) ? [[actionNamed(name) ?? name, keys.map((key) => String(key).toLowerCase())]] : [],
  );
  return Object.fromEntries(entries);
}
