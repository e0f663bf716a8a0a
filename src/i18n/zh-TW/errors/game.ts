import type { game as english } from "../../en/errors/game.js";

export const game: typeof english = {
  solverMissing: "解題功能未能載入。請重新整理頁面。",
  noBoardFound: "排不出不用猜的盤面。請減少地雷，或改用隨機模式。",
  onlyMines: "這個盤面每一格都是地雷，至少要有一格安全才能玩。",
};
