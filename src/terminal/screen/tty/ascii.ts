import { eastAsianWidthType } from "get-east-asian-width";

/** Letters with accents and small digits need no entry: they become the plain ones. */
const STAND_INS: Readonly<Record<string, string>> = {
  "…": "...",
  "·": "-",
  "–": "-",
  "—": "-",
  "−": "-",
  "×": "x",
  "±": "+/-",
  "≤": "<=",
  "≥": ">=",
  "‹": "<",
  "›": ">",
  "„": '"',
  "“": '"',
  "”": '"',
  "’": "'",
  "\u00a0": " ",
  "─": "-",
  "━": "=",
  "│": "|",
  "┃": "#",
  "●": "O",
  "←": "<",
  "→": ">",
  "↑": "^",
  "↓": "v",
  ...Object.fromEntries([..."▁▂▃▄▅▆▇█"].map((block, at) => [block, "__..::##"[at]])),
  "⚑": "F",
  "✱": "*",
  "✓": "v",
  "✗": "x",
  "░": "#",
  "■": "#",
  "∙": ".",
  ł: "l",
  Ł: "L",
};

/** The text for a terminal that is not known to speak UTF-8. */
export function toAscii(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const standIn = STAND_INS[character] ?? character.normalize("NFKD")[0];
    return standIn < "\x7f" ? standIn : "?";
  });
}

/** The text without the characters that one terminal draws a column wide and another two. */
export function toKnownWidth(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const isAmbiguous = eastAsianWidthType(character.codePointAt(0) ?? 0) === "ambiguous";
    // Only some of the small digits are ambiguous, but a number must not be written in two sizes.
    const isSmallDigit = /\p{No}/u.test(character);
    return isAmbiguous || isSmallDigit ? toAscii(character) : character;
  });
}
