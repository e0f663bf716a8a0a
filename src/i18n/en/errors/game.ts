/** What can keep a game from starting or going on. */
export const game = {
  solverMissing: "the solver did not load. Reload the page.",
  noBoardFound: "no board could be found that needs no guess. Choose fewer mines, or a random mode.",
  onlyMines: "every cell of that board is a mine. A game needs a safe one.",
};
