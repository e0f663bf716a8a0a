import { printable } from "../base/text.js";
import type { ImportReport } from "../history/transfer/import-report.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Language } from "../i18n/languages.js";

/** What an import did, in a sentence. Where it only failed, its one problem says all. */
export function describeImport(language: Language, report: ImportReport): string | undefined {
  const { name, problems, warnings, failed, badLinks, ...counts } = report;
  const hasOnlyFailed = failed + badLinks === 1 && Object.values(counts).every((count) => count === 0);
  return hasOnlyFailed ? undefined : CATALOGUES[language].importWords.report(printable(name), report);
}
