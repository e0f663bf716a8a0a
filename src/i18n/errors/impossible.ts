// Why no layout fits a position. `clues` is a finished list, such as "the 1 at (1,2) and the 2 at (2,2)".

const en = {
  impossible: (cause: string) => `the position is impossible: ${cause}.`,
  clue: (number: number, cell: string) => `the ${number} at ${cell}`,
  more: (count: number) => `${count} more clues`,
  list: (front: readonly string[], last: string) => `${front.join(", ")} and ${last}`,
  total: (mines: number) =>
    `its covered cells cannot hold a total of ${mines} ${mines === 1 ? "mine" : "mines"}. Check the total`,
  withTotal: (clues: string, mines: number) =>
    `${clues} cannot be met with a total of ${mines} ${mines === 1 ? "mine" : "mines"}. Check the total and the numbers`,
  alone: (clue: string) => `${clue} has too few covered neighbours. Check that number`,
  together: (clues: string, count: number) =>
    `${clues} cannot ${count === 2 ? "both" : "all"} be true. Check those numbers`,
};

const pl: typeof en = {
  impossible: (cause) => `ta pozycja jest niemożliwa: ${cause}.`,
  clue: (number, cell) => `${number} na ${cell}`,
  more: (count) => `inne liczby (${count})`,
  list: (front, last) => `${front.join(", ")} i ${last}`,
  total: (mines) => `w zakrytych polach nie da się rozłożyć tylu min (${mines}). Sprawdź liczbę min`,
  withTotal: (clues, mines) =>
    `przy tej liczbie min (${mines}) nie da się spełnić: ${clues}. Sprawdź liczbę min i te pola`,
  alone: (clue) => `${clue} ma za mało zakrytych sąsiadów. Sprawdź tę liczbę`,
  together: (clues) => `${clues} przeczą sobie nawzajem. Sprawdź te liczby`,
};

const zhTW: typeof en = {
  impossible: (cause) => `這個局面不可能出現：${cause}。`,
  clue: (number, cell) => `${cell} 的 ${number}`,
  more: (count) => `另外 ${count} 個數字`,
  list: (front, last) => `${front.join("、")} 和 ${last}`,
  total: (mines) => `未翻開的格子不可能剛好有 ${mines} 顆地雷。請檢查地雷總數`,
  withTotal: (clues, mines) => `地雷總數是 ${mines} 時，${clues} 無法成立。請檢查總數和這些數字`,
  alone: (clue) => `${clue} 周圍未翻開的格子不夠。請檢查這個數字`,
  together: (clues) => `${clues} 互相矛盾。請檢查這些數字`,
};

export const IMPOSSIBLE_ERRORS = { en, pl, "zh-TW": zhTW };
