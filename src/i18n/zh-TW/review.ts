import type { review as english } from "../en/review.js";

export const review: typeof english = {
  title: "覆盤",
  reviewing: "覆盤中…",
  actions: { open: "翻開", flag: "插旗", chord: "連開" },
  wonCleanly: "全靠推理獲勝：每一步都確定安全。",
  wonWithGuesses: (forced, needless) => `獲勝，被迫猜測 ${forced} 次，不必要的猜測 ${needless} 次。`,
  unfinished: (mistakes) => `這局沒有玩完，出錯 ${mistakes} 次。`,
  move: (time, action, cell, verdict, risk) => `${time}，${action} ${cell}：${verdict}，風險 ${risk}。`,
  speed: "速度",
};
