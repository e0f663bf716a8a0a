import type { stats as english } from "../en/stats.js";

export const stats: typeof english = {
  noGames: "還沒有統計資料。玩完一局就會開始累計。",
  labels: {
    games: "局數",
    winRate: "勝率",
    currentStreak: "目前連勝",
    bestStreak: "最長連勝",
    bestTime: "最佳時間",
    medianTime: "時間中位數",
    bestSpeed: "最佳 3BV/s",
    recentTimes: "近期時間",
    losses: "失敗原因",
    missed: "最常錯過",
  },
  withImported: (games, imported) => `${games}（其中 ${imported} 局為匯入）`,
  winRate: (percent, wins, games) => `${percent}（${games} 局 ${wins} 勝）`,
  unreviewed: "尚未檢討",
};
