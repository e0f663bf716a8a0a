import type { words as english } from "../en/words.js";
import { percentText, secondsText } from "../numbers.js";

export const words: typeof english = {
  language: "zh-TW",
  levels: { easy: "簡單", normal: "普通", hard: "困難", evil: "地獄", custom: "自訂" },
  modes: { "no-guess": "免猜", modern: "隨機（開局展開）", classic: "隨機（經典）", fair: "公平" },
  modeNames: { "no-guess": "免猜", modern: "現代", classic: "經典", fair: "公平" },
  results: { won: "獲勝", lost: "落敗", abandoned: "放棄" },
  verdicts: { safe: "安全", "forced-guess": "只能猜", "needless-guess": "不必猜卻猜了", blunder: "漏看地雷" },
  cell: ([row, column]) => `(${row},${column})`,
  outerRows: ["上方", "下方"],
  outerColumns: ["左側", "右側"],
  board: ({ width, height, mines }) => `${width}x${height}，${mines} 顆地雷`,
  seconds: (ms) => `${secondsText(ms)} 秒`,
  aboutSeconds: (ms) => `約 ${Math.round(ms / 1000)} 秒`,
  percent: (chance) => percentText(chance),
  decimal: (value) => value.toFixed(2),
};
