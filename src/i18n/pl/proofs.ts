import type { proofs as english } from "../en/proofs.js";

export const proofs: typeof english = {
  patterns: {
    full: "Na styk",
    satisfied: "Gotowa liczba",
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
  named: (name) => `Wzorzec ${name}`,
  title: "Wzorce",
  report: {
    legend: "S to pole bezpieczne, M to mina, a procent to szansa na minę.",
    legendWithoutOdds: "S to pole bezpieczne, M to mina, a # może być jednym i drugim.",
    proven: (safe, mined) => `Pola na pewno bezpieczne: ${safe}. Pewne miny: ${mined}.`,
    estimated: "Tej pozycji nie da się policzyć dokładnie. S i M są pewne, ale procenty to szacunki.",
    incomplete: "Tej pozycji nie da się policzyć dokładnie. S i M są pewne, ale może ich być więcej.",
    totalWouldAdd:
      "Tyle wynika z samych liczb. Dodaj --mines N, z liczbą min na planszy, a zobaczysz szansę na minę na każdym polu. Może to też rozstrzygnąć kolejne pola.",
    moreReasons: "Uzasadnień jest więcej. Dodaj --json --proofs, aby zobaczyć wszystkie.",
    solvingLarge: "Rozwiązuję dużą pozycję. To może potrwać kilka sekund.",
    solving: (line) => `Rozwiązuję linię ${line}`,
    dealing: (board, count) => `Losuję planszę ${board} z ${count}`,
    startAt: (cell) => `Zacznij od ${cell}.`,
  },
};
