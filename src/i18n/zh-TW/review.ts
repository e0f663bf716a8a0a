import type { review as english } from "../en/review.js";
import { spaced } from "./grammar.js";

export const review: typeof english = {
  title: "覆盤",
  reviewing: "正在覆盤…",
  actions: { open: "翻開", flag: "插旗", chord: "翻開周圍" },
  wonCleanly: "全靠推理獲勝，一次都沒有猜。",
  wonWithGuesses: (forced, needless) =>
    `贏了。${forced > 0 ? `有 ${forced} 次只能用猜的。` : ""}${needless > 0 ? `有 ${needless} 次明明有安全的格子卻猜了。` : ""}`,
  unfinished: (mistakes) =>
    mistakes === 0 ? "這局沒有玩完，也沒有失誤。" : `這局沒有玩完，失誤 ${mistakes} 次。`,
  opened: (time, cell) => spaced`${time}時，翻開了${cell ?? "這一格"}。`,
  flagged: (time, cell) => spaced`${time}時，在${cell ?? "這一格"}插了旗。`,
  openedAround: (time, cell) => spaced`${time}時，翻開了${cell ?? "數字"}的周圍。`,
  judgements: {
    safe: () => "這一步確定安全。",
    "forced-guess": (risk) => `當時只能猜，是地雷的機率為 ${risk}。`,
    "needless-guess": (risk) => `這一步其實不必猜，是地雷的機率為 ${risk}。`,
    blunder: () => "從數字就看得出那裡有地雷。",
  },
  speed: "速度",
};
