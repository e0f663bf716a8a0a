export const stats = {
  noGames: "No statistics yet. Finish a game, and they will start here.",
  labels: {
    games: "Games",
    winRate: "Win rate",
    currentStreak: "Current streak",
    bestStreak: "Best streak",
    bestTime: "Best time",
    medianTime: "Median time",
    bestSpeed: "Best 3BV/s",
    recentTimes: "Recent times",
    losses: "Losses",
    missed: "Missed most",
  },
  withImported: (games: number, imported: number) => `${games} (${imported} imported)`,
  winRate: (percent: string, wins: number, games: number) => `${percent} (${wins} of ${games})`,
  unreviewed: "not reviewed",
};
