import type { guesses as english } from "../en/guesses.js";

export const guesses: typeof english = {
  safe: (cell) => `Odkryj ${cell ?? "to pole"}: jest na pewno bezpieczne.`,
  startInCorner: (cell) =>
    `Zacznij ${cell ? `od ${cell}` : "tutaj"}. Pierwsze pole nigdy nie kryje miny, a w rogu najłatwiej odkryć od razu większy obszar.`,
  startInside: (cell) =>
    `Zacznij ${cell ? `od ${cell}` : "tutaj"}. Pierwszy ruch zawsze odkrywa większy obszar, a blisko rogu najłatwiej pójść dalej.`,
  estimate: (cell, risk) =>
    `Tej pozycji nie da się policzyć dokładnie. Najbezpieczniejsze wydaje się ${cell ?? "to pole"}: szansa na minę to około ${risk}.`,
  guess: (cell, risk, why) =>
    `Najlepszy strzał to ${cell ?? "zaznaczone pole"}: szansa na minę wynosi ${risk}. ${why}`,
  reasons: {
    "fifty-fifty": "Tego 50/50 nie da się uniknąć, więc rozstrzygnij je od razu.",
    safest: "Żadne pole nie jest bezpieczniejsze.",
    progress: "Nie ma bezpieczniejszego pola, a z tego prędzej się czegoś dowiesz.",
    "follow-up": "Nie ma bezpieczniejszego pola, a to bardziej ułatwi kolejne ruchy.",
    endgame: (chance) =>
      `Grając dalej bezbłędnie, wygrasz w ${chance} przypadków. Żaden ruch nie daje więcej.`,
    trap: (leastRisk) =>
      `Inne pole jest bezpieczniejsze (${leastRisk}), ale to może ci później oszczędzić 50/50.`,
    "look-ahead": (leastRisk) =>
      `Inne pole jest bezpieczniejsze (${leastRisk}), ale to bardziej ułatwi kolejne ruchy.`,
  },
  autoplay: {
    series: (board, mode, seed) => `${board}, tryb: ${mode}, ziarno: ${seed}`,
    score: (wins, games, percent, error) =>
      `Wygrane: ${wins} z ${games}, czyli ${percent}% ± ${error} (błąd standardowy)`,
    stopped: (games, wanted) => `Przerwano. Rozegrane gry: ${games} z ${wanted}.`,
  },
};
