import { inEachLanguage, type Language } from "../i18n/languages.js";

/** What kind of thing went wrong. Match on this, never on the message. Only the command meets the last two. */
export type ErrorCode =
  "bad-input" | "unsupported" | "over-limit" | "impossible-board" | "impossible-position" | "file" | "usage";

/** A failure that the caller can mend. Its message names the place, the cause and the remedy. */
export class SaperError extends Error {
  /** Always `SaperError`. */
  override readonly name = "SaperError";
  /** What kind of thing went wrong. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export type Translations = Readonly<Record<Language, string>>;

/** An error that a player can meet. Its `message` is the English, for programs. */
export class TranslatedError extends SaperError {
  readonly translations: Translations;

  constructor(code: ErrorCode, translations: Translations) {
    super(code, translations.en);
    this.translations = translations;
  }
}

/** Makes errors from a catalogue in `i18n/errors.ts`, as in `failure("bad-input", (say) => say.cutShort)`. */
export function errorsFrom<Words>(catalogue: Readonly<Record<Language, Words>>) {
  return (code: ErrorCode, word: (say: Words, language: Language) => string): TranslatedError =>
    new TranslatedError(
      code,
      inEachLanguage((language) => word(catalogue[language], language)),
    );
}

/** Runs `read`, and puts `prefix`, such as a file's name, before the message of any error that it throws. */
export function withErrorPrefix<T>(prefix: string | ((language: Language) => string), read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SaperError)) throw error;
    throw reworded(
      error,
      (text, language) => `${typeof prefix === "string" ? prefix : prefix(language)}: ${text}`,
    );
  }
}

/** The same kind of error, with its message changed in each language. */
export function reworded(
  error: SaperError,
  change: (text: string, language: Language) => string,
): TranslatedError {
  return new TranslatedError(
    error.code,
    inEachLanguage((language) => change(messageOf(error, language), language)),
  );
}

export function messageOf(error: unknown, language: Language = "en"): string {
  if (error instanceof TranslatedError) return error.translations[language];
  return error instanceof Error ? error.message : String(error);
}
