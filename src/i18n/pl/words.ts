import type { words as english } from "../en/words.js";
import { percentText, secondsText } from "../numbers.js";

const withComma = (number: string) => number.replace(".", ",");

export const words: typeof english = {
  language: "pl",
  levels: { easy: "Łatwy", normal: "Średni", hard: "Trudny", evil: "Piekielny", custom: "Własny" },
  modes: {
    "no-guess": "bez zgadywania",
    modern: "losowy (łatwy start)",
    classic: "losowy (klasyczny)",
    fair: "uczciwy",
  },
  modeNames: { "no-guess": "bez zgadywania", modern: "nowoczesny", classic: "klasyczny", fair: "uczciwy" },
  results: { won: "wygrana", lost: "przegrana", abandoned: "porzucona" },
  verdicts: {
    safe: "bezpieczny ruch",
    "forced-guess": "konieczny strzał",
    "needless-guess": "niepotrzebny strzał",
    blunder: "przeoczona mina",
  },
  cell: ([row, column]) => `(${row},${column})`,
  outerRows: ["nad", "pod"],
  outerColumns: ["z lewej", "z prawej"],
  // "10 min" would be read as ten minutes.
  board: ({ width, height, mines }) => `${width}x${height}, miny: ${mines}`,
  seconds: (ms) => `${withComma(secondsText(ms))} s`,
  aboutSeconds: (ms) => `ok. ${Math.round(ms / 1000)} s`,
  percent: (chance) => withComma(percentText(chance)),
  decimal: (value) => withComma(value.toFixed(2)),
};
