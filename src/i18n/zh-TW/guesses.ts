import type { guesses as english } from "../en/guesses.js";
import { spaced } from "./grammar.js";

export const guesses: typeof english = {
  safe: (cell) => spaced`翻開${cell ?? "這一格"}，它確定是安全的。`,
  startInCorner: (cell) => spaced`從${cell ?? "這裡"}開始。第一格絕不會是地雷，而角落最容易翻開一整片。`,
  startInside: (cell) => spaced`從${cell ?? "這裡"}開始。第一格一定會翻開一整片，靠近角落時最好接著推。`,
  estimate: (cell, risk) =>
    spaced`這個局面太複雜，算不出精確的結果。${cell ?? "這一格"}看來最安全，是地雷的機率約為 ${risk}。`,
  guess: (cell, risk, why) => spaced`最好猜${cell ?? "這一格"}，是地雷的機率為 ${risk}。${why}`,
  reasons: {
    "fifty-fifty": "這是躲不掉的二選一，不如現在就猜。",
    safest: "沒有比它更安全的格子。",
    progress: "沒有更安全的格子，而且這一格比較可能讓你看出更多。",
    "follow-up": "沒有更安全的格子，而且這一格對接下來幾步更有幫助。",
    endgame: (chance) => `之後每步都走對的話，有 ${chance} 的機會獲勝，沒有更好的走法。`,
    trap: (leastRisk) => `另一格比較安全（${leastRisk}），但這一格可能幫你避開之後的二選一。`,
    "look-ahead": (leastRisk) => `另一格比較安全（${leastRisk}），但這一格對接下來幾步更有幫助。`,
  },
  autoplay: {
    series: (board, mode, seed) => `${board}，${mode}模式，種子 ${seed}`,
    score: (wins, games, percent, error) => `${games} 局中贏了 ${wins} 局：${percent}% ± ${error}（標準誤）`,
    stopped: (games, wanted) => `已中止：預定 ${wanted} 局，完成 ${games} 局。`,
  },
};
