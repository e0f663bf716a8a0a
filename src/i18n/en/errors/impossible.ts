import { counted } from "../grammar.js";

/** Why no layout fits a position. `clues` is a finished list, such as "the 1 at (1,2) and the 2 at (2,2)". */
export const impossible = {
  impossible: (cause: string) => `the position is impossible: ${cause}.`,
  snipWithTotal: (asWhole: string) =>
    `if the picture shows only a part of the board, leave out --mines. As a whole board, ${asWhole}`,
  perhapsPart: (asWhole: string, sides: string) =>
    `${asWhole} If this is only a part of a board, name every side where it goes on, as in --cut-off ${sides}.`,
  clue: (number: number, cell: string) => `the ${number} at ${cell}`,
  more: (count: number) => `${count} more numbers`,
  list: (front: readonly string[], last: string) => `${front.join(", ")} and ${last}`,
  total: (mines: number) =>
    `its covered cells cannot hold a total of ${counted(mines, "mine")}. Check the total`,
  withTotal: (clues: string, mines: number) =>
    `${clues} cannot be right with a total of ${counted(mines, "mine")}. Check the total and the numbers`,
  alone: (clue: string) => `${clue} has too few covered neighbours. Check that number`,
  together: (clues: string, count: number) =>
    `${clues} cannot ${count === 2 ? "both" : "all"} be true. Check those numbers`,
};
