/** Letters with accents need no entry: they lose the accent. */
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
    const standIn = STAND_INS[character] ?? character.normalize("NFD")[0];
    return standIn < "\x7f" ? standIn : "?";
  });
}
