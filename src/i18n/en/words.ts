import type { Language } from "../languages.js";
import { percentText, secondsText } from "../numbers.js";
import { counted } from "./grammar.js";

/** Names and figures that every screen uses. */
export const words = {
  /** For choosing the words of a screen that loads late. */
  language: "en" as Language,
  levels: { easy: "Easy", normal: "Normal", hard: "Hard", evil: "Evil", custom: "Custom" },
  modes: {
    "no-guess": "no-guess",
    modern: "random (open start)",
    classic: "random (classic)",
    fair: "fair",
  },
  /** The modes as commands speak of them, which in English is as `--mode` takes them. */
  modeNames: { "no-guess": "no-guess", modern: "modern", classic: "classic", fair: "fair" },
  results: { won: "won", lost: "lost", abandoned: "given up" },
  verdicts: {
    safe: "safe",
    "forced-guess": "unavoidable guess",
    "needless-guess": "needless guess",
    blunder: "avoidable mine",
  },
  cell: ([row, column]: readonly (number | string)[]) => `(${row},${column})`,
  outerRows: ["above", "below"],
  outerColumns: ["left", "right"],
  board: ({ width, height, mines }: { width: number; height: number; mines: number }) =>
    `${width}x${height}, ${counted(mines, "mine")}`,
  seconds: (ms: number) => `${secondsText(ms)} s`,
  aboutSeconds: (ms: number) => `about ${Math.round(ms / 1000)} s`,
  percent: (chance: number) => percentText(chance),
  decimal: (value: number) => value.toFixed(2),
};
