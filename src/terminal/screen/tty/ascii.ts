/** Letters with accents and small digits need no entry: they become the plain ones. */
const STAND_INS: Readonly<Record<string, string>> = {
  "…": "...",
  "·": "-",
  "–": "-",
  "—": "-",
  "−": "-",
  "×": "x",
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
  "⚑": "F",
  "✱": "*",
  "✓": "+",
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
