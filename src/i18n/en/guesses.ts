import { counted } from "./grammar.js";

/** The best move and its reason. Percentages come ready written, and so does a cell's name unless a board marks it. */
export const guesses = {
  safe: (cell?: string) => `Open ${cell ?? "this cell"}: it is certainly safe.`,
  startInCorner: (cell?: string) =>
    `Start ${cell ? `at ${cell}` : "here"}. The first cell is never a mine, and a corner is the most likely to open an area.`,
  startInside: (cell?: string) =>
    `Start ${cell ? `at ${cell}` : "here"}. The first cell always opens an area, and one near a corner gives you the most to work with.`,
  estimate: (cell: string | undefined, risk: string) =>
    `This position is too complicated to work out exactly. The safest guess seems to be ${cell ?? "this cell"}: its chance of a mine is about ${risk}.`,
  guess: (cell: string | undefined, risk: string, why: string) =>
    `The best guess is ${cell ?? "this cell"}: its chance of a mine is ${risk}. ${why}`,
  reasons: {
    "fifty-fifty": "You can't avoid this 50/50, so get it over with now.",
    safest: "No cell is safer.",
    progress: "No cell is safer, and this one is more likely to tell you something.",
    "follow-up": "No cell is safer, and this one helps more with your next moves.",
    endgame: (chance: string) =>
      `Play perfectly from here and you win ${chance} of the time. No other move does better.`,
    trap: (leastRisk: string) =>
      `Another cell is safer, at ${leastRisk}, but this one may save you from a 50/50 later.`,
    "look-ahead": (leastRisk: string) =>
      `Another cell is safer, at ${leastRisk}, but this one helps more with your next moves.`,
  },
  autoplay: {
    series: (board: string, mode: string, seed: string) => `${board}, ${mode} mode, seed ${seed}`,
    score: (wins: number, games: number, percent: string, error: string) =>
      `Won ${wins} of ${counted(games, "game")}: ${percent}% ± ${error} (standard error)`,
    stopped: (games: number, wanted: number) => `Stopped after ${games} of ${counted(wanted, "game")}.`,
  },
};
