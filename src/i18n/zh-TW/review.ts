import type { review as english } from "../en/review.js";

export const review: typeof english = {
  title: "覆盤",
  reviewing: "覆盤中…",
  actions: { open: "翻開", flag: "插旗", chord: "連開" },
  wonCleanly: "全靠推理獲勝：每一步都確定安全。",
  wonWithGuesses: (forced, needless) => `獲勝，被迫猜測 ${forced} 次，不必要的猜測 ${needless} 次。`,
  unfinished: (mistakes) => `這局沒有玩完，出錯 ${mistakes} 次。`,
  move: (time, action, cell, verdict, risk) => `${time}，${action} ${cell}：${verdict}，風險 ${risk}。`,
  mistakes: "錯誤",
  noMistakes: "沒有錯誤。",
  otherMistakes: "其他錯誤",
  forcedGuesses: "被迫猜測",
  patternsMissed: "錯過的定式",
  longestThoughts: "思考最久",
  thought: (time, cell) => `${cell} 之前 ${time}`,
  more: (count) => `還有 ${count} 個`,
  speed: "速度",
  tryAgain: "從這裡重試",
  legend: "X 當時的一步，S 安全，M 確定的地雷，? 最好的猜法。",
  tryAgainWith: "加上 --retry N 可從第 N 項重試；saper replay 可重播這局。",
  columns: { time: "時間", action: "動作", cell: "格子", verdict: "評定", risk: "風險" },
};
