// Pasted text as lines, in plain characters.
import { errorsFrom, type SaperError } from "../base/error.js";
import { filledLines, type Line, splitLines } from "../base/text.js";
import { MAX_SIDE } from "../board/size.js";
import type { GridWords } from "../i18n/en/errors/grid.js";
import { GRID_ERRORS } from "../i18n/errors.js";

export const gridError = errorsFrom(GRID_ERRORS);

/** Stands for a cell that was left blank. */
export const BLANK = " ";

/** A row of the widest board, generously padded. */
const LONGEST_LINE = 24 * MAX_SIDE;
/** The tallest board with a rule under each row, and room for the lines around it. */
const MAX_LINES = 3 * MAX_SIDE;

/** In piped play nothing ends the prompt's line, so the next board can start on it. */
const PROMPT_BEFORE_HEADER = /^\s*>[>\s]*(?=1\s+2\s+3\b)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with an escape
const INVISIBLE = /\x1b\[[\d;]*m|\ufeff|\u200b|\ufe0e|\ufe0f|\u20e3/g;
const SPOILER = /\|\| ?(:\w+:|\d\ufe0f?\u20e3|[^\p{ASCII}\s]\ufe0f?) ?\|\|/gu;
export const NUMBER_NAMES = "zero one two three four five six seven eight".split(" ");
const EMOJI = new Map([
  ...NUMBER_NAMES.map((name, number) => [name, `${number}`] as const),
  ["bomb", "💣"],
  ["boom", "💥"],
  ["triangular_flag_on_post", "🚩"],
  ["question", "❓"],
  ["grey_question", "❔"],
  ["white_large_square", "⬜"],
  ["black_large_square", "⬛"],
  ["blue_square", "🟦"],
  ["green_square", "🟩"],
]);

export interface PastedLine extends Line {
  /** Whether a blank line stands above it. */
  readonly isAfterGap: boolean;
  /** A table's row has its cells told apart already. */
  readonly cells?: readonly string[];
  /** Whether `text` is what stood between the two sides of a frame. */
  readonly isFramed?: boolean;
}

/** The lines that are not blank, with their indentation. A spoiler shows what it hides, or else `hidden`. */
export function pastedLines(whole: string, hidden = "$1"): PastedLine[] {
  const lines: PastedLine[] = [];
  let number = 0;
  let isAfterGap = false;
  const hasTabbedCells = /\S\t/.test(whole);
  for (const line of splitLines(whole)) {
    number++;
    const isRowOfBlanks = hasTabbedCells && /^\t+$/.test(line);
    if (line.trim() === "" && !isRowOfBlanks) {
      isAfterGap = true;
      continue;
    }
    if (line.trimEnd().length > LONGEST_LINE || lines.length >= MAX_LINES) {
      throw gridError("over-limit", (say) => say.at(number, say.tooLarge(MAX_SIDE)));
    }
    const shown = line.slice(0, LONGEST_LINE).replace(SPOILER, hidden);
    // NFKC undoes the full-width digits and signs of an East Asian keyboard.
    const text = shown
      .replace(/:(\w+):/g, (code, name) => EMOJI.get(name) ?? code)
      .replace(INVISIBLE, "")
      .normalize("NFKC")
      .replace(PROMPT_BEFORE_HEADER, "");
    // A spoiler grid that is too long for one message has gaps between its parts.
    lines.push({ number, text, isAfterGap: isAfterGap && !line.includes("||") });
    isAfterGap = false;
  }
  return lines;
}

/** A prompt, a status line, a title or a code fence. A row with a slip in it is not, so none is dropped unseen. */
export function isProse({ text }: Line, signs = ""): boolean {
  if (/^\s*```/.test(text) || (/^\s*>/.test(text) && !signs.includes(">"))) return true;
  if (/^\s*[-=]{3,}\s*$/.test(text)) return text.includes("=") || !signs.includes("-");
  const letters = (text.match(/[^\P{L}FfH]/gu) ?? []).filter((letter) => !signs.includes(letter));
  const hasWord = new Set(letters).size >= 3 || letters.some((letter) => /\p{Script=Han}/u.test(letter));
  return hasWord && letters.length > (text.match(/[#_]/g) ?? []).length;
}

/**
 * Takes the `> ` off a grid that was quoted in a chat or an e-mail. Where some rows stand unquoted, the marks are
 * plain play's prompts instead, and the text stays as it is.
 */
export function unquoted(text: string, signs = ""): string {
  if (signs.includes(">") || !text.includes(">")) return text;
  for (const line of filledLines(text)) if (!isProse(line, signs)) return text;
  return text.replace(/^[ \t]*(?:> ?)+/gm, "");
}

/** What stands between a line's separators: its cells if they are apart, and any labels. */
export function fieldsOf({ text, cells }: PastedLine): readonly string[] {
  return cells ?? text.split(/[\s,;"]+/).filter(Boolean);
}

export interface SplitLine extends PastedLine {
  readonly fields: readonly string[];
  /** Whether it is a spreadsheet's row, so that `fields` has the blank cells too. */
  readonly isDelimited?: boolean;
}

export function badLine({ number }: { number: number }, word: (say: GridWords) => string): SaperError {
  return gridError("bad-input", (say) => say.at(number, word(say)));
}
