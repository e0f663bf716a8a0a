// Takes off what people and programs put around a grid's cells: frames, tables, brackets and emoji.
import { errorsFrom } from "../base/error.js";
import { type Line, splitLines } from "../base/text.js";
import { MAX_SIDE } from "../board/size.js";
import { GRID_ERRORS } from "../i18n/errors/grid.js";

const failure = errorsFrom(GRID_ERRORS);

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

const BAR = /[|¦│┃║]/;
const RULE = /^[\s|¦:+=_\-\u2500-\u257f]*$/;
const LIST = /^\s*(?:[\w ]+=\s*)?\[/;

export interface PastedLine extends Line {
  /** Whether a blank line stands above it. */
  readonly isAfterGap: boolean;
  /** A table's row has its cells told apart already. A blank one is `""`. */
  readonly cells?: readonly string[];
  /** Whether `text` is what stood between the two sides of a frame. */
  readonly isFramed?: boolean;
}

/** The lines that are not blank, with their indentation. A spoiler shows what it hides, or else `hidden`. */
export function pastedLines(whole: string, hidden = "$1"): PastedLine[] {
  const lines: PastedLine[] = [];
  let number = 0;
  let isAfterGap = false;
  for (const line of splitLines(whole)) {
    number++;
    if (line.trim() === "") {
      isAfterGap = true;
      continue;
    }
    if (line.trim().length > LONGEST_LINE || lines.length >= MAX_LINES) {
      throw failure("over-limit", (say) => say.at(number, say.tooLarge(MAX_SIDE)));
    }
    const shown = line.replace(SPOILER, hidden);
    // NFKC undoes the full-width digits and signs of an East Asian keyboard.
    const text = shown
      .replace(/:(\w+):/g, (code, name) => EMOJI.get(name) ?? code)
      .replace(INVISIBLE, "")
      .normalize("NFKC")
      .replace(PROMPT_BEFORE_HEADER, "");
    // A spoiler grid that is too long for one message has gaps between its parts.
    lines.push({ number, text, isAfterGap: isAfterGap && shown === line });
    isAfterGap = false;
  }
  return lines;
}

/** A prompt, a status line, a title or a code fence. A row with a slip in it is not, so none is dropped unseen. */
export function isTalk({ text }: Line, signs = ""): boolean {
  if (/^\s*(?:>|```|={3,}\s*$)/.test(text)) return true;
  if (/^\s*-{3,}\s*$/.test(text)) return !signs.includes("-");
  const letters = (text.match(/[^\P{L}FfH]/gu) ?? []).filter((letter) => !signs.includes(letter));
  const hasWord = new Set(letters).size >= 3 || letters.some((letter) => /\p{Script=Han}/u.test(letter));
  return hasWord && letters.length > (text.match(/[#_]/g) ?? []).length;
}

/** Whether there is more to the grid than cells and separators. */
export function isDecorated(lines: readonly Line[]): boolean {
  const numbering = /^[\s,;|]*(?:0\W+1\W+2|1\W+2\W+3|a\W+b\W+c)\b|^\s*1[\s:)]+[^\d\s]/i;
  return lines.some(
    (line) =>
      numbering.test(line.text) ||
      (line.text.includes("[[") ? LIST : /^\s*\[\s*["']/).test(line.text) ||
      (!isTalk(line) && /[|¦[\u2500-\u257f]/.test(line.text)),
  );
}

export function withoutDecoration(lines: readonly PastedLine[]): PastedLine[] {
  return withoutBars(lines.flatMap(withoutBrackets));
}

/** Reads `[#][1][ ]`, and a program's list of rows, which may have several on a line. */
function withoutBrackets(line: PastedLine): PastedLine[] {
  const { text } = line;
  const boxes = /^\s*(\w{1,4}\s*)?((?:\[ *[^\s[\]]? *\]\s*){2,})$/u.exec(text);
  if (boxes) {
    const cells = boxes[2].split("]").slice(0, -1);
    return [{ ...line, cells: [...(boxes[1] ? [boxes[1]] : []), ...cells].map(bareCell) }];
  }
  if (!/^\s*(?:\][\s\],;]*$|'\S*'[,\]])/.test(text) && !LIST.test(text)) return [line];
  const rows = text.replace(LIST, "").split(/\]\s*,?\s*\[|(?<=[^"'\s,[]{2}["']),/);
  const bare = rows.map((row) => row.replace(/\][\s,;]*$|[[\]]/g, "").replaceAll("'", '"'));
  return bare.filter((row) => row.trim()).map((row) => ({ ...line, text: row }));
}

function withoutBars(lines: readonly PastedLine[]): PastedLine[] {
  const hasDashCells = lines.some(({ text }) => BAR.test(text) && text.includes("-") && !RULE.test(text));
  const isRule = (line?: Line) =>
    line !== undefined && RULE.test(line.text) && isDrawn(line.text, hasDashCells);
  const barred = lines.filter(
    (line) => BAR.test(line.text) && !isRule(line) && !isTalk(withoutLetterLabels(line)),
  );
  if (barred.length === 0)
    return lines.filter(({ text }) => !/^\s*(?:\+-[-+]+|[\u2500-\u257f]+)\s*$/.test(text));

  const table = barred.map(({ text }) => between(text).map(bareCell));
  const isCell = (cell: string, x: number, y: number) =>
    [...cell].length <= 1 || ((x === 0 || y === 0) && /^\d+$/.test(cell));
  const isTable = table.every((cells, y) => cells.length > 1 && cells.every((cell, x) => isCell(cell, x, y)));
  const rows = barred.map((line, y): PastedLine => {
    const isAfterGap = line.isAfterGap && y > 0;
    return isTable
      ? { ...line, isAfterGap, cells: table[y] }
      : { ...line, isAfterGap, text: insideFrame(line.text), isFramed: true };
  });
  const top = lines.indexOf(barred[0]);
  const bottom = lines.indexOf(barred[barred.length - 1]);
  const inside = lines.slice(top, bottom).filter((line) => !isRule(line) && !BAR.test(line.text));
  const outside = [...lines.slice(0, top), ...lines.slice(bottom + 1)].filter((line) => !isRule(line));
  // Markdown needs a header, so a table that has no use for one leaves it blank.
  const hasBlankHeader =
    isTable &&
    isRule(lines[top + 1]) &&
    !isRule(lines[top - 1]) &&
    table[0].join("") === "" &&
    /\D/.test(table.flat().join(""));
  return [...outside, ...inside, ...rows.slice(hasBlankHeader ? 1 : 0)].sort((a, b) => a.number - b.number);
}

/** Tells a rule from a row of blanks, underscores or dashes. */
function isDrawn(text: string, hasDashCells: boolean): boolean {
  if (/[+=:]|[^\s|¦│┃║_-]/.test(text) || !BAR.test(text)) return true;
  return hasDashCells ? between(text).length > 1 && text.includes("--") : text.includes("-");
}

/** A header of letters is no talk. */
function withoutLetterLabels(line: Line): Line {
  return { ...line, text: line.text.replace(/\b\w\b/g, "") };
}

/** What stands between the bars. Labels outside the outer bars are left out. */
function between(text: string): string[] {
  const parts = text.trim().split(BAR);
  const isClosed = parts[parts.length - 1] === "";
  return parts.slice(isClosed || parts[0] === "" ? 1 : 0, isClosed ? -1 : undefined);
}

function insideFrame(text: string): string {
  const parts = text.trimEnd().split(BAR);
  const isLabel = (part: string) => /^\s*(?:\d*|\p{L})\s*$/u.test(part);
  if (parts.length > 2 && isLabel(parts[parts.length - 1])) parts.pop();
  if (parts.length > 2 && parts[0].trim() === "" && /\w/.test(parts[1]) && isLabel(parts[1])) parts.shift();
  return (isLabel(parts[0]) ? parts.slice(1) : parts).join(" ").replace(/^$/, parts[0]);
}

/** Without Markdown's bold type, code marks and backslash. */
function bareCell(text: string): string {
  return text
    .replace("[", "")
    .trim()
    .replace(/^(\*\*|`)(.+)\1$/, "$2")
    .replace(/^\\(?=.)/, "");
}
