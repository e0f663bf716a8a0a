import type { fair as english } from "../en/fair.js";
import { spaced } from "./grammar.js";

export const fair: typeof english = {
  mayGuess: (cell) =>
    spaced`沒有確定安全的格子，所以可以猜，而且在公平模式下一定安全。翻開${cell ?? "這一格"}，別格也行，只要不是確定的地雷。`,
  oddsWithSafeCell: "還有確定安全的格子，別看機率低就猜：在公平模式下，不必猜卻猜就會踩雷。",
  oddsWithoutSafeCell: "沒有確定安全的格子，所以在公平模式下，除了確定的地雷，翻哪一格都安全。",
  tooTangled: "這個局面太複雜，無法判斷，所以在這裡猜可能要看運氣。",
  lostByNeedlessGuess: (cell) => spaced`其實不用猜，所以公平模式讓${cell ?? "這一格"}成了地雷。`,
  chordWasAGuess: (cell) => spaced`${cell ?? "那個數字"}旁的旗子還不確定，所以翻開它的周圍算是用猜的。`,
  lostByChord: "當時的確只能猜，但從數字來看，那幾格不可能同時安全。",
  wasSafe: (cell) => spaced`${cell ?? "標出的格子"}當時是安全的。`,
  leftToLuck: "有一個局面太複雜，無法判斷，所以地雷留在原位，那一次全憑運氣。",
  guessWasSafe: "當時只能猜，所以公平模式讓這一步安全。",
  couldHaveGuessed: "當時沒有確定安全的格子，所以除了確定的地雷，任選一格翻開都可以。",
  move: (isFatal) => `這一步是用猜的。依公平模式的規則，${isFatal ? "踩到了地雷" : "它是安全的"}。`,
};
