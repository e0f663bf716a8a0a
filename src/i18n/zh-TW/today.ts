import type { today as english } from "../en/today.js";
import { listed } from "./grammar.js";

export const today: typeof english = {
  boards: "今日盤面",
  meaning: "大家的盤面都一樣，而且都不必猜。",
  nextBoards: (time, hours, minutes) =>
    `新盤面在當地時間 ${time} 更新，還有 ${hours > 0 ? `${hours} 小時 ` : ""}${minutes} 分鐘。`,
  earlierDay: "過去的盤面只是玩玩：不計入連勝天數，也不列入最佳成績。",
  backToToday: "回到今天",

  streak: (days) => `連勝 ${days} 天`,
  noStreak: "還沒有連勝",
  streakUnread: "暫時無法顯示連勝",
  gamesUnread: "現在讀不到你的對局。",
  startStreak: "今天任選一個盤面贏下來，就開始累計。",
  keepStreak: "今天任選一個盤面贏下來，連勝就多一天。",
  doneToday: "今天已經贏了，明天見！",
  bestStreak: (days) => `你最長連勝 ${days} 天。`,

  play: "開始",
  goOn: "繼續",
  tryAgain: "再試一次",
  playAgain: "再玩一次",
  begun: "進行中",
  won: (seconds, notes) => [`${seconds} 秒獲勝`, ...notes].join("，"),
  onTry: (number) => `第 ${number} 次`,
  withHelp: "用了輔助",
  later: "事後補玩",
  lost: "輸了",
  gaveUp: "已放棄",
  review: "覆盤",
  share: "分享",
  noMoves: "那一局沒有留下重播。",
  chatLine: (date, level, result, streak) =>
    `Saper 每日盤面 ${date}，${level}：${result}。${streak > 0 ? `連勝 ${streak} 天。` : ""}`,
  copiedInTerminal: "若終端機允許，這一行已複製。沒成功的話，請自己選取後複製。",
  chatLineLabel: "你的成績，可以貼到聊天室",

  rushInvitation: "三分鐘快速解題",
  rushScore: (score) => `你答對 ${score} 題`,
  freshRush: "再衝一次",
  rushBest: (score) => `你的紀錄是 ${score} 題`,
  drills: "練習",
  due: (patterns, mistakes) =>
    `該複習${listed([patterns > 0 && ` ${patterns} 個定式`, mistakes > 0 && ` ${mistakes} 個失誤`].filter((part) => part !== false))}`,

  month: (year, month) => `${year} 年 ${month} 月`,
  date: (year, month, day) => `${year} 年 ${month} 月 ${day} 日`,
  weekdays: ["一", "二", "三", "四", "五", "六", "日"],
  days: { won: "獲勝", "won-later": "事後獲勝", lost: "輸了", missed: "沒玩" },
  earlierMonth: "上個月",
  laterMonth: "下個月",
  keys: { day: "日期", month: "月份" },
};
