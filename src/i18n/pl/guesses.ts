import type { guesses as english } from "../en/guesses.js";

export const guesses: typeof english = {
  safe: (cell) => `Odkryj ${cell}: to pole jest na pewno bezpieczne.`,
  startInCorner: (cell) =>
    `Zacznij od ${cell}. Pierwsze pole nigdy nie kryje miny, a róg najczęściej odsłania większy obszar.`,
  startInside: (cell) =>
    `Zacznij od ${cell}. Pierwsze pole zawsze odsłania obszar, a ten w pobliżu rogu daje najwięcej wskazówek.`,
  estimate: (cell, risk) =>
    `Pozycja jest zbyt zawiła, by policzyć ją dokładnie. Najbezpieczniejsze wydaje się pole ${cell}: ryzyko miny to około ${risk}.`,
  guess: (cell, risk, why) => `Najlepiej zaryzykować pole ${cell}: ryzyko miny to ${risk}. ${why}`,
  reasons: {
    "fifty-fifty": "Tego 50/50 nie da się uniknąć, więc rozstrzygnij je od razu.",
    safest: "Żadne pole nie jest bezpieczniejsze.",
    progress: "Jest równie bezpieczne jak inne, a ma większą szansę coś odsłonić.",
    "follow-up": "Jest równie bezpieczne jak inne, a bardziej ułatwia kolejne ruchy.",
    endgame: (chance) => `Przy najlepszej grze daje ${chance} szans na wygraną i żaden ruch nie daje więcej.`,
    trap: (leastRisk) =>
      `Najbezpieczniejsze pole ma ryzyko ${leastRisk}, ale ten wybór może zapobiec sytuacji 50/50.`,
    "look-ahead": (leastRisk) =>
      `Najbezpieczniejsze pole ma ryzyko ${leastRisk}, ale ten wybór bardziej ułatwia kolejne ruchy.`,
  },
  autoplay: {
    series: (board, mode, seed) => `${board}, tryb: ${mode}, ziarno: ${seed}`,
    score: (wins, games, percent, error) =>
      `Wygrane: ${wins} z ${games}, czyli ${percent}% ± ${error} (błąd standardowy)`,
    stopped: (games, wanted) => `Przerwano. Rozegrane gry: ${games} z ${wanted}.`,
  },
};
