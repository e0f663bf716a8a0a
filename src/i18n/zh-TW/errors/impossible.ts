import type { impossible as english } from "../../en/errors/impossible.js";

export const impossible: typeof english = {
  impossible: (cause) => `這個局面不可能出現：${cause}。`,
  snipWithTotal: (asWhole) => `如果圖片只是盤面的一部分，請拿掉 --mines。如果是整個盤面，${asWhole}`,
  perhapsPart: (asWhole, sides) =>
    `${asWhole}如果這只是盤面的一部分，請列出還有延伸的每一邊，例如 --cut-off ${sides}。`,
  clue: (number, cell) => `${cell} 的 ${number}`,
  more: (count) => `另外 ${count} 個數字`,
  list: (front, last) => `${front.join("、")} 和 ${last}`,
  total: (mines) => `未翻開的格子不可能剛好有 ${mines} 顆地雷。請檢查地雷總數`,
  withTotal: (clues, mines) => `地雷總數是 ${mines} 時，${clues} 無法成立。請檢查總數和這些數字`,
  alone: (clue) => `${clue} 周圍未翻開的格子不夠。請檢查這個數字`,
  together: (clues) => `${clues} 互相矛盾。請檢查這些數字`,
};
