import type { stats as english } from "../en/stats.js";

export const stats: typeof english = {
  noGames: "Nie ma jeszcze statystyk. Pojawią się po pierwszej ukończonej grze.",
  labels: {
    games: "Gry",
    winRate: "Wygrane",
    currentStreak: "Obecna seria",
    bestStreak: "Najdłuższa seria",
    bestTime: "Najlepszy czas",
    medianTime: "Mediana czasu",
    bestSpeed: "Najlepsze 3BV/s",
    recentTimes: "Ostatnie czasy",
    losses: "Przegrane",
    missed: "Przeoczone wzorce",
  },
  withImported: (games, imported) => `${games} (w tym ${imported} z importu)`,
  winRate: (percent, wins, games) => `${percent} (${wins} z ${games})`,
  unreviewed: "bez analizy",
};
