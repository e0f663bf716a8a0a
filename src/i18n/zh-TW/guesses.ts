import type { guesses as english } from "../en/guesses.js";

export const guesses: typeof english = {
  safe: (cell) => `翻開 ${cell}：這一格確定安全。`,
  startInCorner: (cell) => `從 ${cell} 開始。第一格絕不會是地雷，而角落最容易翻開一整片。`,
  startInside: (cell) => `從 ${cell} 開始。第一格一定會翻開一整片，靠近角落時線索最好用。`,
  estimate: (cell, risk) => `盤面太複雜，無法精確計算。${cell} 看來最安全，踩雷機率約為 ${risk}。`,
  guess: (cell, risk, why) => `最好猜 ${cell}，踩雷機率為 ${risk}。${why}`,
  reasons: {
    "fifty-fifty": "這是躲不掉的二選一，不如現在就猜。",
    safest: "沒有比它更安全的格子。",
    progress: "它和其他格一樣安全，而且更有機會打開局面。",
    "follow-up": "它和其他格一樣安全，而且對接下來幾步更有幫助。",
    endgame: (chance) => `之後都走最佳解的話，勝率為 ${chance}，沒有更好的走法。`,
    trap: (leastRisk) => `最安全的一格踩雷機率為 ${leastRisk}，但這一格有機會避免之後的二選一。`,
    "look-ahead": (leastRisk) => `最安全的一格踩雷機率為 ${leastRisk}，但這一格對接下來幾步更有幫助。`,
  },
  autoplay: {
    series: (board, mode, seed) => `${board}，${mode}模式，種子 ${seed}`,
    score: (wins, games, percent, error) => `${games} 局中贏了 ${wins} 局：${percent}% ± ${error}（標準誤）`,
    stopped: (games, wanted) => `已中止：預定 ${wanted} 局，完成 ${games} 局。`,
  },
};
