import { parseArgs } from "node:util";
import { messageOf, SaperError } from "../base/error.js";
import { type Language, languageOf } from "../base/language.js";
import { printable, splitLines } from "../base/text.js";
import { errorCode, fileError } from "../node/files/file-error.js";
import { systemLanguage } from "../node/locale.js";

export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** An error can come from anywhere, also before the flags have been parsed. */
export function errorLanguage(): Language {
  const { lang } = parseArgs({ options: { lang: { type: "string" } }, strict: false }).values;
  return languageOf(`${lang}`) ?? systemLanguage();
}

/** Says what went wrong, with no stack trace, and sets the exit status. */
export function reportFailure(error: unknown): void {
  // The reader has all that it wanted, as with `| head`.
  if (errorCode(error) === "EPIPE") process.exit();
  const known = errorCode(error) === "ENOSPC" ? fileError("write", "standard output", error) : error;
  const message =
    known instanceof SaperError
      ? messageOf(known, errorLanguage())
      : `unexpected failure: ${messageOf(known)}`;
  process.stderr.write(`saper: ${Array.from(splitLines(message), printable).join("\n")}\n`);
  process.exitCode = errorCode(known) === "usage" ? EXIT_USAGE : EXIT_FAILURE;
}
