import { type Language, languageOf } from "../i18n/languages.js";

type Environment = Readonly<Record<string, string | undefined>>;

export function systemLanguage(env: Environment = process.env): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (locale) return languageOf(locale) ?? "en";
  // Windows sets none of those variables. Elsewhere their absence means English, and Intl is slow to start.
  if (process.platform !== "win32") return "en";
  return languageOf(new Intl.DateTimeFormat().resolvedOptions().locale) ?? "en";
}

export function localeIsUtf8(env: Environment = process.env): boolean {
  return process.platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
}

export function localeIsEastAsian(env: Environment = process.env): boolean {
  return /^(zh|ja|ko)/.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
}
