import type { fair as english } from "../en/fair.js";

export const fair: typeof english = {
  mayGuess: (cell) =>
    `Żadne pole nie jest na pewno bezpieczne, więc wolno zgadywać, a w trybie uczciwym nic przy tym nie grozi. Odkryj ${cell ?? "to pole"} albo dowolne inne poza pewnymi minami.`,
  oddsWithSafeCell:
    "Jest pole na pewno bezpieczne, więc nie sugeruj się małą szansą na minę: w trybie uczciwym niepotrzebny strzał zawsze na nią trafia.",
  oddsWithoutSafeCell:
    "Żadne pole nie jest na pewno bezpieczne, więc w trybie uczciwym możesz odkryć każde poza pewnymi minami.",
  tooTangled: "Ta pozycja jest zbyt skomplikowana, by ją ocenić, więc o strzale może tu zdecydować los.",
  lostByNeedlessGuess: (cell) =>
    `Nie trzeba było zgadywać, więc w trybie uczciwym ${cell ? `na polu ${cell}` : "tutaj"} była mina.`,
  chordWasAGuess: (cell) => `Flagi wokół ${cell ?? "tej liczby"} nie były pewne, więc to było zgadywanie.`,
  lostByChord: "Trzeba było zgadywać, ale z liczb wynikało, że te pola nie mogą być wszystkie bezpieczne.",
  wasSafe: (cell) => `${cell ? `Pole ${cell}` : "Zaznaczone pole"} było bezpieczne.`,
  leftToLuck:
    "Jedna pozycja była zbyt skomplikowana, by ją ocenić, więc miny zostały na miejscu i o tym strzale zdecydował los.",
  guessWasSafe: "Trzeba było zgadywać, więc w trybie uczciwym strzał się udał.",
  couldHaveGuessed:
    "Żadne pole nie było na pewno bezpieczne, więc można było odkryć dowolne jedno pole poza pewnymi minami.",
  move: (isFatal) => `To był strzał i w trybie uczciwym ${isFatal ? "trafił na minę" : "się udał"}.`,
};
