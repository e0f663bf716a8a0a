import { type ErrorCode, errorsFrom, type SaperError } from "../base/error.js";
import { quote } from "../base/text.js";
import type { LayoutWords } from "../i18n/en/errors/layout.js";
import { LAYOUT_ERRORS } from "../i18n/errors.js";
import type { Dialect } from "./line.js";

export const MAX_COLUMNS = 10_000_000;

export const layoutError = errorsFrom(LAYOUT_ERRORS);

export function errorAt(
  line: number,
  word: (say: LayoutWords) => string,
  code: ErrorCode = "bad-input",
): SaperError {
  return layoutError(code, (say) => say.at(line, word(say)));
}

export function badHeader(line: number): SaperError {
  return errorAt(line, (say) => say.badHeader);
}

export function badTitle(
  title: { line: number; text: string },
  fault: Extract<keyof LayoutWords, `title${string}`>,
): SaperError {
  return errorAt(title.line, (say) => say[fault](quote(title.text)));
}

export function tooWide(line: number, columns: number): SaperError {
  return errorAt(line, (say) => say.tooWide(columns, MAX_COLUMNS), "over-limit");
}

/** For a line between fields that is not a title. */
export function notAField(line: number, text: string, dialect: Dialect): SaperError {
  const isHeaderLike = /^[\s,;]*[-+]?[\d.]*\d[\s,;]+[-+]?\d[^*]*$/.test(text.slice(0, 80));
  return isHeaderLike ? badHeader(line) : notARow(line, text, dialect);
}

/** Finds the first thing that keeps a line from being a row. */
export function notARow(
  line: number,
  text: string,
  { spaces, digits, mine = "*", empty = "." }: Dialect,
): SaperError {
  const allowed = `${mine}${empty} \t,;${digits ? "0123456789" : ""}`;
  let place = 0;
  for (const sign of text) {
    place++;
    if (allowed.includes(sign)) continue;
    const isFilled = /^[*0-8\s,;]*$/.test(text);
    return errorAt(line, (say) => {
      const remedy = say.useSigns(quote(mine), spaces ? say.aSpace : quote(empty));
      return [say.notACell(nameOf(sign), place), ...(isFilled ? [say.filledAlready] : []), remedy].join(" ");
    });
  }
  return errorAt(line, (say) => say.unevenlyApart(quote(text)));
}

function nameOf(character: string): string {
  if (/[!-~]/.test(character)) return quote(character);
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return /\p{C}|\p{Z}/u.test(character) ? code : `${quote(character)} (${code})`;
}
