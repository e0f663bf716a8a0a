export interface WinRate {
  readonly games: number;
  readonly wins: number;
  readonly winRate: number;
  readonly standardError: number;
}

export function winRateOf(wins: number, losses: number): WinRate {
  const games = wins + losses;
  if (games === 0) return { games, wins, winRate: 0, standardError: 0 };
  const winRate = wins / games;
  return { games, wins, winRate, standardError: Math.sqrt((winRate * (1 - winRate)) / games) };
}
