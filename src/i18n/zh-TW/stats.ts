import type { stats as english } from "../en/stats.js";
import { listed } from "./grammar.js";

export const stats: typeof english = {
  noGames: "還沒有統計資料。玩完一局就會開始累計。",
  noMatch: "沒有符合這個條件的對局。",
  updating: (done, total) => `正在覆盤先前的對局（只需一次）：${done}／${total}`,
  notUpdated: (cause) => `部分對局無法覆盤或儲存，下次會再試：${cause}`,
  advice: {
    title: "最值得練的一項",
    titled: (title, subject) => `${title}：${subject}`,
    joined: (sentences) => sentences.join(""),
    sentence: (words) => `${words}。`,
    gain: (time) => `這讓你每局大約多花 ${time}。`,
    patternDetail: (often, extra) => `${often}，每次比簡單的一步慢 ${extra}。`,
    habits: {
      "idle-clicks": {
        name: "沒有效果的點擊",
        tip: "點下去之前，先確認那一格還沒翻開，或那個數字的旗子已經插齊。",
      },
      "needless-jumps": {
        name: "在盤面上跳來跳去",
        tip: "附近還有簡單的一步，你卻跳到別處。先把眼前這一區做完再離開。",
      },
      "slow-jumps": {
        name: "找下一個下手的地方",
        tip: "一個地方沒步可走時，你會找很久。試著一邊點、一邊先看下一處。",
      },
    },
    losses: (losses, games) => `${games} 局裡，有 ${losses} 局因為沒看出它而輸掉。`,
    lossesDetail: (time) => `平均每局因此白玩 ${time}。`,
    tooFew: (missing) => `不用提示再玩 ${missing} 局，就能得到建議。太短的對局不算。`,
    nothing: (games) => `最近 ${games} 局裡，沒有什麼明顯拖慢你。`,
    practise: "開始練習",
    explain: "看說明",
    example: "看一個例子",
    command: (command) => `練習指令：${command}`,
    exampleFrom: (date, command) => `${date} 的一個例子：${command}`,
    exampleMove: (time, cell) => `請看 ${time}時你在 ${cell} 的那一步。`,
  },
  often: {
    oneGameIn: (games) => `大約每 ${games} 局一次`,
    timesAGame: (times) => `大約每局 ${times} 次`,
  },
  today: {
    title: (games, minutes) => `今天：${games} 局，共 ${minutes} 分鐘`,
    line: (board, wins, games, best, isRecord) =>
      `${board}：${games} 局 ${wins} 勝${best ? `，最快 ${best}` : ""}。${isRecord ? "這是個人最佳！" : ""}`,
  },
  time: {
    title: "勝局的時間花在哪裡",
    average: "平均",
    latest: (wins) => `最近 ${wins} 勝`,
    wins: "勝局數",
    fewCount: (count) => count.toFixed(1),
    bestMethod: (best, of) => `最佳對局是最近 ${of} 勝裡，以盤面所需的點擊數來看最快的 ${best} 局。`,
    months: "逐月變化",
    monthsNote: "每一欄是從該月起一段期間的勝局平均。勝局太少的期間不列出。",
    forMore: (command) => `想看單一難度的圖表與逐月變化：${command}`,
  },
  labels: {
    games: "局數",
    winRate: "勝率",
    lastGames: "最近 100 局",
    currentStreak: "目前連勝",
    bestStreak: "最長連勝",
    bestTime: "最佳時間",
    medianTime: "平常時間",
    bestSpeed: "最快速度",
    losses: "輸的原因",
    missed: "常漏看的定式",
    slow: "最花時間的定式",
  },
  lossCauses: {
    "forced-guess": "只能用猜的",
    "needless-guess": "明明有安全的格子卻用猜的",
    blunder: "踩到從數字就看得出的地雷",
  },
  figures: { time: "時間", speed: "速度", efficiency: "效率" },
  among: (games, imported, given) => {
    const parts = [imported > 0 && `${imported} 局為匯入`, given > 0 && `${given} 局為分享的盤面`];
    return `${games}（其中 ${parts.filter(Boolean).join("、")}）`;
  },
  winRate: (percent, wins, games) => `${percent}（${games} 局 ${wins} 勝）`,
  won: (wins) => `${wins} 勝`,
  times: (count) => `${count} 次`,
  unreviewed: "尚未覆盤",
  aGame: (time) => `每局 ${time}`,
  occurrences: (often, time) => `${often}，每次 ${time}`,
  notes: {
    dealtOnly: "匯入的對局和分享的盤面不計入勝率與連勝。",
    importedBest: "這裡的最佳時間來自匯入的對局。",
    unfairWins: (wins, reasons) => `時間與圖表不含 ${wins} 場勝局（原因：${reasons.join("、")}）。`,
    leftOut: (retries, courseGames, guests) => {
      const parts = [
        ...(retries > 0 ? [`${retries} 局重玩`] : []),
        ...(courseGames > 0 ? [`${courseGames} 局課程中的對局`] : []),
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
    median: (wins) => `近 ${wins} 勝的一般水準`,
    best: "新紀錄",
    change: (wins, first, last) => `最初 ${wins} 場勝局一般為 ${first}，最近 ${wins} 場為 ${last}。`,
    bestWin: (best, date) => `最佳為 ${best}（${date}）。`,
    point: (when, value, median, isBest) =>
      `${when}：${value}${isBest ? "，新紀錄" : ""}（當時一般為 ${median}）`,
    bests: "歷次新紀錄",
    figure: "指標",
    keys: "左右方向鍵：切換勝局。Page Up、Page Down：切換新紀錄。Enter：覆盤這一局。",
    open: "覆盤",
  },
  keys: { win: "勝局", best: "紀錄", group: (at, of) => `下一種盤面（${at}／${of}）` },
};
