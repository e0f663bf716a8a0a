import type { Language } from "../base/language.js";
import { printable } from "../base/text.js";
import type { ImportReport } from "../history/transfer/import-report.js";
import { importWords as en } from "./en/import.js";
import { importWords as pl } from "./pl/import.js";
import { importWords as zh } from "./zh-TW/import.js";

export const IMPORT_WORDS: Readonly<Record<Language, typeof en>> = { en, pl, "zh-TW": zh };

/** What an import did, in a sentence. Where it only failed, its one problem says all. */
export function describeImport(language: Language, report: ImportReport): string | undefined {
  const { name, problems, warnings, failed, ...counts } = report;
  const hasOnlyFailed = failed === 1 && Object.values(counts).every((count) => count === 0);
  return hasOnlyFailed ? undefined : IMPORT_WORDS[language].report(printable(name), report);
}
