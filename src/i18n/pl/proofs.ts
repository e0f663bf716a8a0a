import type { proofs as english } from "../en/proofs.js";

export const proofs: typeof english = {
  patterns: {
    full: "Komplet",
    satisfied: "Nasycenie",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "Redukcja",
    hole: "Dziura",
    triangle: "Trójkąt",
    overlap: "Część wspólna",
    "1-3-1-corner": "Narożnik 1-3-1",
    "2-2-2-corner": "Narożnik 2-2-2",
    "mine-count": "Licznik min",
    chain: "Łańcuch",
  },
  title: "Wzorce",
  report: {
    legend: "S to pole bezpieczne, M to mina, a procent to ryzyko miny.",
    legendWithoutOdds: "S to pole bezpieczne, M to mina, a # to pole nierozstrzygnięte.",
    proven: (safe, mined) => `Pola na pewno bezpieczne: ${safe}. Pewne miny: ${mined}.`,
    estimated:
      "Ta pozycja jest zbyt zawiła, by rozwiązać ją dokładnie. S i M są pewne, ale procenty są szacunkowe.",
    incomplete:
      "Ta pozycja jest zbyt zawiła, by rozwiązać ją dokładnie. S i M są pewne, ale może ich być więcej.",
    totalWouldAdd:
      "Tyle wynika z samych cyfr. Liczba min, podana jako --mines N, dodałaby ryzyko każdego pola oraz pola, które rozstrzyga dopiero licznik min.",
    moreReasons: "Uzasadnień jest więcej. Wszystkie poda --json --proofs.",
    solvingLarge: "Rozwiązywanie dużej pozycji. To może potrwać kilka sekund.",
    solving: (line) => `Rozwiązywanie wiersza ${line}`,
    dealing: (board, count) => `Losowanie planszy ${board} z ${count}`,
    startAt: (cell) => `Zacznij od ${cell}.`,
  },
};
