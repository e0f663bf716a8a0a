import type { proofs as english } from "../en/proofs.js";

export const proofs: typeof english = {
  patterns: {
    full: "填滿",
    satisfied: "已滿足",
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
  title: "定式",
  report: {
    legend: "S 是安全格，M 是地雷，百分比是有地雷的機率。",
    legendWithoutOdds: "S 是安全格，M 是地雷，# 還無法確定。",
    proven: (safe, mined) => `確定安全的有 ${safe} 格，確定是地雷的有 ${mined} 格。`,
    estimated: "這個局面太複雜，無法精確求解。S 和 M 都已證明，但百分比是估計值。",
    incomplete: "這個局面太複雜，無法精確求解。S 和 M 都已證明，但可能還有更多。",
    totalWouldAdd:
      "以上只根據數字推得。用 --mines N 提供地雷總數，就能算出每格的機率，並找出要靠剩餘雷數才能確定的格子。",
    moreReasons: "還有更多理由，用 --json --proofs 可以全部列出。",
    solvingLarge: "正在求解大型盤面，可能需要幾秒鐘。",
    solving: (line) => `正在求解第 ${line} 行`,
    dealing: (board, count) => `正在產生第 ${board} 個盤面，共 ${count} 個`,
    startAt: (cell) => `請從 ${cell} 開始。`,
  },
};
