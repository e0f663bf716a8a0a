import { SaperError } from "../base/error.js";
import { decodeText } from "../base/text.js";
import { AnswerWriter, type FillOptions } from "./answer-writer.js";
import { FieldReader } from "./field-reader.js";

/**
 * Replaces each `.` in a grid of `*` and `.` with the number of mines around it.
 *
 * The text may hold several fields, each bare or under its row and column counts. Titles are skipped.
 * Every line of the answer ends in a line feed, and one blank line stands between two fields.
 *
 * @example
 * ```js
 * fill("*..\n..."); // "*10\n110\n"
 * ```
 *
 * @throws A `SaperError` that names the line, if the text is not valid or is over 10,000,000 columns wide.
 */
export function fill(text: string, options: FillOptions = {}): string {
  // An array of rows would otherwise be read as one row, apart by commas.
  if (typeof text !== "string") throw new SaperError("bad-input", 'fill takes text, as in rows.join("\\n").');
  const answers = new AnswerWriter(options);
  const reader = new FieldReader(answers, { spaces: options.spaces });
  reader.push(new TextEncoder().encode(text));
  reader.end();
  return decodeText(answers.take());
}
