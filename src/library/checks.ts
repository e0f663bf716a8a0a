import { SaperError } from "../base/error.js";
import { quote } from "../base/text.js";

/** Checks an optional argument that callers in plain JavaScript could misspell. */
export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new SaperError(
    "bad-input",
    `there is no ${name} ${quote(String(value))}. Choose from ${choices.join(", ")}.`,
  );
}

/** `name` is the function that was given the position. */
export function checkRows(
  name: string,
  position: { readonly rows: readonly string[]; readonly mines?: number },
): void {
  if (typeof position?.mines === "string") {
    throw new SaperError(
      "bad-input",
      `${name} takes the mines as a number, not the text ${quote(position.mines)}.`,
    );
  }
  if (Array.isArray(position?.rows) && position.rows.every((row) => typeof row === "string")) return;
  if (position instanceof Uint8Array) {
    throw new SaperError(
      "bad-input",
      `${name} takes rows of text, and cannot read a picture. "saper solve --json PICTURE" gives a picture's rows.`,
    );
  }
  throw new SaperError("bad-input", `${name} takes rows of text, as in {rows: ["#1", "#1"], mines: 1}.`);
}

/** Without this, `generate("hard")` or a misspelt option would quietly deal an easy board. */
export function checkOptions(options: object, names: readonly string[], example: string): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new SaperError("bad-input", `the options are an object, as in ${example}.`);
  }
  for (const name of Object.keys(options)) checkChoice("option", name, names);
}
