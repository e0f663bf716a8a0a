import { essentials as en } from "./en/essentials.js";
import { essentials as pl } from "./pl/essentials.js";
import { essentials as zhTW } from "./zh-TW/essentials.js";

/** A language that Saper speaks. */
export type Language = "en" | "pl" | "zh-TW";

export const ESSENTIALS: Readonly<Record<Language, typeof en>> = { en, pl, "zh-TW": zhTW };

export const LANGUAGES = Object.keys(ESSENTIALS) as readonly Language[];

/** The language for a locale such as `pl_PL.UTF-8` or `zh-Hant-HK`, if Saper speaks it. */
export function languageOf(locale: string): Language | undefined {
  const [base] = locale.toLowerCase().split(/[-_.@]/);
  return LANGUAGES.find((language) => language.split("-")[0] === base);
}

export function inEachLanguage<T>(make: (language: Language) => T): Record<Language, T> {
  const entries = LANGUAGES.map((language) => [language, make(language)]);
  return Object.fromEntries(entries) as Record<Language, T>;
}

export const LANGUAGE_NAMES = inEachLanguage((language) => ESSENTIALS[language].name);

export const BROWSER_STORAGE_ERRORS = inEachLanguage(
  (language) => ESSENTIALS[language].errors.browserStorage,
);
export const GAME_ERRORS = inEachLanguage((language) => ESSENTIALS[language].errors.game);
export const SAVE_ERRORS = inEachLanguage((language) => ESSENTIALS[language].errors.saves);
export const STORED_REPLAY_ERRORS = inEachLanguage((language) => ESSENTIALS[language].errors.storedReplay);
