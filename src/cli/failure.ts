import { inspect, parseArgs } from "node:util";
import { messageOf, SaperError } from "../base/error.js";
import { printable, splitLines } from "../base/text.js";
import { type Language, languageOf } from "../i18n/languages.js";
import { isDebugging } from "../node/debug.js";
import { errorCode, fileError } from "../node/files/file-error.js";
import { systemLanguage } from "../node/locale.js";

export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** An error can come from anywhere, also before the flags have been parsed. */
export function errorLanguage(): Language {
  const { lang } = parseArgs({ options: { lang: { type: "string" } }, strict: false }).values;
  return languageOf(`${lang}`) ?? systemLanguage();
}

/** Says what went wrong, and sets the exit status. The stack follows only under `SAPER_DEBUG`. */
export function reportFailure(error: unknown): void {
  // The reader has all that it wanted, as with `| head`.
  if (errorCode(error) === "EPIPE") process.exit();
  const known = errorCode(error) === "ENOSPC" ? fileError("write", "standard output", error) : error;
  const message =
    known instanceof SaperError
      ? messageOf(known, errorLanguage())
      : `unexpected failure: ${messageOf(known)}`;
  writeLines(`saper: ${message}`);
  if (isDebugging()) writeLines(error instanceof Error && error.stack ? error.stack : inspect(error));
  process.exitCode = errorCode(known) === "usage" ? EXIT_USAGE : EXIT_FAILURE;
}

/** A message may quote a user's text, which must not reach the terminal as control codes. */
function writeLines(text: string): void {
  process.stderr.write(`${Array.from(splitLines(text), printable).join("\n")}\n`);
}
