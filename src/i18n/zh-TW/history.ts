import type { history as english } from "../en/history.js";

export const history: typeof english = {
  lists: { ranking: "最佳成績", all: "所有對局" },
  columns: {
    place: "名次",
    time: "時間",
    speed: "速度",
    efficiency: "效率",
    date: "日期",
    id: "ID",
    level: "難度",
    mode: "模式",
    result: "結果",
    notes: "備註",
  },
  speedMeaning: "速度的單位是 3BV/s：不插旗時清完盤面所需的點擊數，除以所用的時間。",
  group: (level, mode) => `${level}，${mode}`,
  graded: (mode, grade) => `${mode}，推理難度 ${grade}`,
  customLevel: (custom, board) => `${custom}（${board}）`,
  more: (count) => `還有 ${count} 局`,

  noGames: "還沒有任何紀錄。玩一局，就會保存在這裡。",
  noWins: "還沒有最佳成績。在課程以外不用提示、不復原而獲勝，你的時間就會列在這裡。",
  onlyImportedTimes: "你的最佳成績都來自匯入的對局，而這份清單只列出在 Saper 玩的對局。",
  seeAll: '"saper history --all" 會列出每一局，不只是最佳成績。',
  noneBetween: "這段期間沒有任何紀錄。",
  seeFastest:
    '"saper history --imported" 會把匯入的對局也排進來；"saper history --all --sort time" 會列出每一場勝局。',
  noneWithoutFlags: "沒有符合條件的無旗對局。",
  noWinsFound: "沒有可列出的勝局。",
  noGamesAt: (level) => `「${level}」難度還沒有任何紀錄。`,
  noWinsAt: (level) => `「${level}」難度還沒有最佳成績。`,

  reasons: {
    hint: "用了提示或機率",
    undo: "用了復原",
    seed: "指定種子",
    "given-board": "分享的盤面",
    retry: "重玩",
    "daily-again": "重玩每日盤面",
    lesson: "課程對局",
    "daily-late": "事後補玩",
    imported: "匯入",
    "known-board": "看過盤面",
    cheat: "作弊",
    "other-rules": "非標準規則",
    guest: "別人的對局",
  },
  unranked: (reasons) => `不列入最佳時間：${reasons.join("、")}`,
  daily: (date) => `每日盤面 ${date}`,
  dateUnknown: "日期不明",
  importedFrom: (format) => `匯入自 ${format}`,

  damaged: (file, count, lines) =>
    `${file}：略過了 ${count} 行損毀的資料（行號 ${lines}）。其餘都已讀取，檔案沒有更動。`,
  unknown: (file, count, lines) =>
    `${file}：有 ${count} 行的內容這個版本不認得，已略過（行號 ${lines}）。檔案沒有更動；較新版的 Saper 或許能全部讀取。`,
  newer: (file, count, lines) =>
    `${file}：略過了 ${count} 行由較新版 Saper 寫入的資料（行號 ${lines}）。檔案沒有更動；更新 Saper 即可全部讀取。`,
};
