/** A language that Saper speaks. */
export type Language = "en" | "pl" | "zh-TW";

export const LANGUAGES: readonly Language[] = ["en", "pl", "zh-TW"];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  pl: "Polski",
  "zh-TW": "繁體中文",
};

/** The language for a locale such as `pl_PL.UTF-8` or `zh-Hant-HK`, if Saper speaks it. */
export function languageOf(locale: string): Language | undefined {
  const [base] = locale.toLowerCase().split(/[-_.@]/);
  return LANGUAGES.find((language) => language.split("-")[0] === base);
}

export function inEachLanguage<T>(make: (language: Language) => T): Record<Language, T> {
  return { en: make("en"), pl: make("pl"), "zh-TW": make("zh-TW") };
}
