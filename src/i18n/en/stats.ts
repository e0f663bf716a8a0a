import { counted, listed } from "./grammar.js";

export const stats = {
  noGames: "No statistics yet. Finish a game, and they will start here.",
  noMatch: "No game of yours fits that choice.",
  updating: (done: number, total: number) => `Reviewing earlier games, just this once: ${done} of ${total}`,
  notUpdated: (cause: string) =>
    `Some reviews could not be made or stored, and will be tried again: ${cause}`,
  advice: {
    title: "One thing to work on",
    titled: (title: string, pattern: string) => `${title}: ${pattern}`,
    time: (seconds: string) => `It costs you ${seconds} s a game.`,
    timeDetail: (perGame: string, extraMs: number, games: number) =>
      `It comes up ${perGame} times a game, and takes you ${extraMs} ms longer than a plain move at the same distance. Measured on ${games} games.`,
    losses: (losses: number, games: number) => `Missing it lost you ${losses} of ${games} games.`,
    lossesDetail: (seconds: string) => `That throws away ${seconds} s of play a game.`,
    tooFew: (games: number, needed: number) =>
      `Too few games to tell. It takes ${needed} that are long enough to time, played without hints, and you have ${games}.`,
    nothing: (games: number) => `Over ${games} games, no pattern costs you more than chance would explain.`,
    practise: "Practise it",
    explain: "How it works",
    command: (command: string) => `To practise it: ${command}`,
  },
  labels: {
    games: "Games",
    winRate: "Win rate",
    currentStreak: "Current streak",
    bestStreak: "Best streak",
    bestTime: "Best time",
    medianTime: "Median time",
    bestSpeed: "Best 3BV/s",
    losses: "Losses",
    missed: "Missed most",
    slow: "Slow patterns",
  },
  figures: { time: "Time", speed: "3BV/s", efficiency: "Efficiency" },
  among: (games: number, imported: number, given: number) => {
    const parts = [imported > 0 && `${imported} imported`, given > 0 && `${given} on a given board`];
    return `${games} (${parts.filter(Boolean).join(", ")})`;
  },
  winRate: (percent: string, wins: number, games: number) => `${percent} (${wins} of ${games})`,
  unreviewed: "not reviewed",
  secondsAGame: (seconds: string) => `${seconds} s a game`,
  occurrences: (perGame: string, extraMs: string) => `${perGame} times, ${extraMs} ms each`,
  notes: {
    dealtOnly: "The win rate and streaks count only boards that were dealt here.",
    importedBest: "The best time is an imported game's, so the ranking does not have it.",
    unfairWins: (wins: number, reasons: readonly string[]) =>
      `Times and charts leave out ${counted(wins, "unranked win")}: ${reasons.join(", ")}.`,
    leftOut: (retries: number, guests: number) => {
      const parts = [
        ...(retries > 0 ? [counted(retries, "retry", "retries")] : []),
        ...(guests > 0 ? [`${counted(guests, "game")} by other players`] : []),
      ];
      return `History also lists ${listed(parts)}, not counted here.`;
    },
  },
  oneOffs: {
    title: "Other custom boards",
    summary: (games: number, best?: string) => `${counted(games, "game")}${best ? `, best ${best}` : ""}`,
    more: (boards: number, command: string) => `${counted(boards, "board")} in all. In full: ${command}`,
  },
  chart: {
    win: "win",
    median: (wins: number) => `median of the last ${wins}`,
    best: "new best",
    summary: (first: string, last: string, best: string, date: string) =>
      `The median went from ${first} to ${last}. Best: ${best}, on ${date}.`,
    point: (when: string, value: string, median: string, isBest: boolean) =>
      `${when}: ${value}${isBest ? ", a new best" : ""} (median ${median})`,
    bests: "New bests",
    figure: "Figure",
    keys: "Left and right arrows: the next win. Page Up and Page Down: the next new best. Enter: review the game.",
    open: "Review",
  },
  keys: { win: "win", best: "best", group: (at: number, of: number) => `next board (${at} of ${of})` },
};
