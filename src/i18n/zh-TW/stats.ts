import type { stats as english } from "../en/stats.js";
import { listed } from "./grammar.js";

export const stats: typeof english = {
  noGames: "還沒有統計資料。玩完一局就會開始累計。",
  noMatch: "沒有符合這個條件的對局。",
  updating: (done, total) => `正在覆盤先前的對局（只需一次）：${done}／${total}`,
  notUpdated: (cause) => `部分對局無法覆盤或儲存，下次會再試：${cause}`,
  advice: {
    title: "最值得練的一項",
    titled: (title, pattern) => `${title}：${pattern}`,
    time: (seconds) => `它讓你每局多花 ${seconds} 秒。`,
    timeDetail: (perGame, extraMs, games) =>
      `每局平均遇到 ${perGame} 次，每次比同樣距離的簡單一步慢 ${extraMs} 毫秒。根據 ${games} 局測得。`,
    losses: (losses, games) => `${games} 局裡，有 ${losses} 局因為沒看出它而輸掉。`,
    lossesDetail: (seconds) => `平均每局因此白玩 ${seconds} 秒。`,
    tooFew: (games, needed) =>
      `局數太少，還看不出來。需要 ${needed} 局沒用提示、長度足以計時的對局，目前有 ${games} 局。`,
    nothing: (games) => `這 ${games} 局裡，沒有哪個定式明顯拖慢你，差異都在誤差之內。`,
    practise: "開始練習",
    explain: "看說明",
    command: (command) => `練習指令：${command}`,
  },
  labels: {
    games: "局數",
    winRate: "勝率",
    currentStreak: "目前連勝",
    bestStreak: "最長連勝",
    bestTime: "最佳時間",
    medianTime: "時間中位數",
    bestSpeed: "最佳 3BV/s",
    losses: "失敗原因",
    missed: "最常錯過",
    slow: "最花時間",
  },
  figures: { time: "時間", speed: "3BV/s", efficiency: "效率" },
  among: (games, imported, given) => {
    const parts = [imported > 0 && `${imported} 局為匯入`, given > 0 && `${given} 局為指定盤面`];
    return `${games}（其中 ${parts.filter(Boolean).join("、")}）`;
  },
  winRate: (percent, wins, games) => `${percent}（${games} 局 ${wins} 勝）`,
  unreviewed: "尚未覆盤",
  secondsAGame: (seconds) => `每局 ${seconds} 秒`,
  occurrences: (perGame, extraMs) => `${perGame} 次，每次 ${extraMs} 毫秒`,
  notes: {
    dealtOnly: "勝率與連勝只計算在這裡隨機產生的盤面。",
    importedBest: "最佳時間來自匯入的對局，所以不在排行榜上。",
    unfairWins: (wins, reasons) => `時間與圖表不含 ${wins} 場不列入排名的勝局：${reasons.join("、")}。`,
    leftOut: (retries, guests) => {
      const parts = [
        ...(retries > 0 ? [`${retries} 局重試`] : []),
        ...(guests > 0 ? [`${guests} 局別人的對局`] : []),
      ];
      return `紀錄裡另有 ${listed(parts)}，這裡不計入。`;
    },
  },
  oneOffs: {
    title: "其他自訂盤面",
    summary: (games, best) => `${games} 局${best ? `，最佳 ${best}` : ""}`,
    more: (boards, command) => `共 ${boards} 種盤面。完整統計：${command}`,
  },
  chart: {
    win: "勝局",
    median: (wins) => `近 ${wins} 勝的中位數`,
    best: "新紀錄",
    summary: (first, last, best, date) => `中位數從 ${first} 變為 ${last}。最佳為 ${best}（${date}）。`,
    point: (when, value, median, isBest) =>
      `${when}：${value}${isBest ? "，新紀錄" : ""}（中位數 ${median}）`,
    bests: "歷次新紀錄",
    figure: "指標",
    keys: "左右方向鍵：切換勝局。Page Up、Page Down：切換新紀錄。Enter：覆盤這一局。",
    open: "覆盤",
  },
  keys: { win: "勝局", best: "紀錄", group: (at, of) => `下一種盤面（${at}／${of}）` },
};
