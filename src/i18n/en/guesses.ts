import { counted } from "./grammar.js";

/** The best move and its reason. Cells and percentages come ready written. */
export const guesses = {
  safe: (cell: string) => `Open ${cell}: it is provably safe.`,
  startInCorner: (cell: string) =>
    `Start at ${cell}. The first cell is never a mine, and a corner is the likeliest to open an area.`,
  startInside: (cell: string) =>
    `Start at ${cell}. The first cell always opens an area, and one near a corner gives most to work with.`,
  estimate: (cell: string, risk: string) =>
    `The position is too tangled to solve exactly. ${cell} seems the safest, with a mine risk of about ${risk}.`,
  guess: (cell: string, risk: string, why: string) =>
    `The best guess is ${cell}, with a mine risk of ${risk}. ${why}`,
  reasons: {
    "fifty-fifty": "It is a 50/50 that cannot be avoided, so take it now.",
    safest: "No cell is safer.",
    progress: "It is as safe as any other, and likelier to open something.",
    "follow-up": "It is as safe as any other, and does more for the moves that follow.",
    endgame: (chance: string) =>
      `With best play it wins ${chance} of the time, and no other move does better.`,
    trap: (leastRisk: string) =>
      `The safest cell has a risk of ${leastRisk}, but this one may head off a 50/50.`,
    "look-ahead": (leastRisk: string) =>
      `The safest cell has a risk of ${leastRisk}, but this one does more for the moves that follow.`,
  },
  autoplay: {
    series: (board: string, mode: string, seed: string) => `${board}, ${mode} mode, seed ${seed}`,
    score: (wins: number, games: number, percent: string, error: string) =>
      `Won ${wins} of ${counted(games, "game")}: ${percent}% ± ${error} (standard error)`,
    stopped: (games: number, wanted: number) => `Stopped after ${games} of ${counted(wanted, "game")}.`,
  },
};
