import type { proofs as english } from "../en/proofs.js";

export const proofs: typeof english = {
  patterns: {
    full: "填滿",
    satisfied: "排除",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "化簡",
    hole: "凹洞",
    triangle: "三角",
    overlap: "重疊",
    "1-3-1-corner": "1-3-1 轉角",
    "2-2-2-corner": "2-2-2 轉角",
    "mine-count": "剩餘雷數",
    chain: "連鎖推理",
  },
  named: (name) => `「${name}」定式`,
  title: "定式",
  report: {
    legend: "S 是安全格，M 是地雷，百分比代表是地雷的機率。",
    legendWithoutOdds: "S 是安全格，M 是地雷，# 兩者都有可能。",
    proven: (safe, mined) => `確定安全的有 ${safe} 格，確定是地雷的有 ${mined} 格。`,
    estimated: "這個局面太複雜，算不出精確的結果。S 和 M 是確定的，百分比只是估計。",
    incomplete: "這個局面太複雜，算不出精確的結果。S 和 M 是確定的，但可能還有更多。",
    totalWouldAdd:
      "以上是光看數字的結果。用 --mines N 填上地雷總數，就能看到每一格是地雷的機率，也可能確定更多格子。",
    moreReasons: "還有更多理由，用 --json --proofs 可以全部列出。",
    solvingLarge: "正在計算大型局面，可能需要幾秒鐘。",
    solving: (line) => `正在計算第 ${line} 行`,
    dealing: (board, count) => `正在產生第 ${board} 個盤面，共 ${count} 個`,
    startAt: (cell) => `請從 ${cell} 開始。`,
  },
};
