import { type Command, InvalidArgumentError } from "commander";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Messages } from "../i18n/en/index.js";
import { LANGUAGES, type Language, languageOf } from "../i18n/languages.js";
import { systemLanguage } from "../node/locale.js";
import { table } from "../terminal/text.js";

/** The flags that may stand before or after any command. */
export interface GlobalFlags {
  readonly lang?: Language;
  readonly plain?: boolean;
}

export function languageFor(command: Command): Language {
  return command.optsWithGlobals<GlobalFlags>().lang ?? systemLanguage();
}

export function messagesFor(command: Command): Messages {
  return CATALOGUES[languageFor(command)];
}

export function withExamples(command: Command, examples: readonly (readonly [string, string])[]): Command {
  const lines = table(examples.map(([line, meaning]) => [`  ${line}`, `# ${meaning}`]));
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

export function parseLanguage(text: string): Language {
  const language = languageOf(text);
  if (!language) throw new InvalidArgumentError(`Choose from ${LANGUAGES.join(", ")}.`);
  return language;
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}
