import type { fair as english } from "../en/fair.js";

export const fair: typeof english = {
  mayGuess: (cell) =>
    `Żadne pole nie jest pewne, więc wolno zgadywać, a w trybie uczciwym nic przy tym nie grozi. Odkryj ${cell ?? "to pole"} albo dowolne inne poza pewnymi minami.`,
  oddsWithSafeCell:
    "Jest pole na pewno bezpieczne, więc nie ufaj małej szansie: w trybie uczciwym zbędny strzał trafia na minę.",
  oddsWithoutSafeCell:
    "Żadne pole nie jest pewne, więc w trybie uczciwym odkryjesz każde poza pewnymi minami.",
  tooTangled: "Ta pozycja jest zbyt zawiła, by ją ocenić, więc o strzale może tu zdecydować los.",
  lostByNeedlessGuess: (cell) =>
    `Nie trzeba było zgadywać, więc w trybie uczciwym ${cell ? `na polu ${cell}` : "tutaj"} była mina.`,
  lostByChord: "Trzeba było zgadywać, ale liczby nie pozwalały, by wszystkie te pola były bezpieczne naraz.",
  wasSafe: (cell) => `${cell ? `Pole ${cell}` : "Zaznaczone pole"} było bezpieczne.`,
  leftToLuck:
    "Jedna pozycja była zbyt zawiła, by ją ocenić, więc miny zostały na miejscu i o tym strzale zdecydował los.",
  guessWasSafe: "Trzeba było zgadywać, więc w trybie uczciwym strzał się udał.",
  couldHaveGuessed:
    "Żadne pole nie było pewne, więc można było odkryć dowolne jedno pole poza pewnymi minami.",
  move: (isFatal) =>
    `To był strzał. Zgodnie z zasadami trybu uczciwego ${isFatal ? "była tam mina" : "nie było tam miny"}.`,
};
