import { eastAsianWidth } from "get-east-asian-width";

/** The columns that a character takes on a terminal. */
export function characterWidth(codePoint: number): number {
  if (codePoint < 0x300) return 1;
  const isCombining =
    codePoint < 0x370 || (codePoint >= 0x200b && codePoint <= 0x200f) || codePoint === 0xfe0f;
  return isCombining ? 0 : eastAsianWidth(codePoint);
}

export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += characterWidth(character.codePointAt(0) ?? 0);
  return width;
}

export type Alignment = "left" | "right";

export function pad(text: string, width: number, alignment: Alignment = "left"): string {
  const gap = " ".repeat(Math.max(width - textWidth(text), 0));
  return alignment === "left" ? text + gap : gap + text;
}

/** Rows of text as aligned columns, two spaces apart. */
export function table(rows: readonly (readonly string[])[], alignments: readonly Alignment[] = []): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, text] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, textWidth(text));
  }
  return rows.map((row) =>
    row
      .map((text, column) => pad(text, widths[column], alignments[column]))
      .join("  ")
      .trimEnd(),
  );
}

/** Breaks at spaces, and between Chinese characters, though never before their punctuation. */
export function wrap(text: string, width: number): string[] {
  const pieces = text.match(/ *(?:[\u2e80-\u9fff]|[^ \u2e80-\u9fff]+)[，。、：；！？）」]*/g) ?? [];
  const lines = [""];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (lines[last] === "" || textWidth(lines[last] + piece) <= width) lines[last] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/** The columns of standard output. A file or a pipe has no limit. */
export function outputWidth(): number {
  return process.stdout.columns || Number.POSITIVE_INFINITY;
}

/** Whether to colour what goes to standard output. */
export function outputHasColour(): boolean {
  return process.stdout.isTTY === true && !refusesColour(process.env) && process.env.TERM !== "dumb";
}

export function refusesColour({ NO_COLOR, FORCE_COLOR }: NodeJS.ProcessEnv): boolean {
  return Boolean(NO_COLOR) || FORCE_COLOR === "0" || FORCE_COLOR === "false";
}
