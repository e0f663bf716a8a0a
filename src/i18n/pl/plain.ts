import type { plain as english } from "../en/plain.js";

export const plain: typeof english = {
  help: 'Wpisz wiersz i kolumnę: "3 5" odkrywa, "f 3 5" to flaga. Inne: h podpowiedź, o szanse, u cofnij, p pozycja, q koniec.',
  garbled: (line) => `${line} to nie jest ruch.`,
  isFlagged: (cell) => `Na ${cell} stoi flaga. Najpierw ją zdejmij.`,
  isOpen: (cell) => `Pole ${cell} jest już odkryte.`,
  cannotChord: (cell, clue, flags) =>
    `Aby odkryć pola wokół ${cell}, liczba flag obok musi wynosić ${clue}, a wynosi ${flags}.`,
  dailyStart: (cell) => `Planszę dnia każdy zaczyna od ${cell}, więc odkryto to pole.`,
  patternPage: (pattern) => `Wpisz v, aby poznać ten wzorzec: ${pattern}.`,
  askAgain: {
    where: "Wpisz h jeszcze raz, aby zobaczyć gdzie.",
    why: "Wpisz h jeszcze raz, aby zobaczyć dlaczego.",
  },
  tooLong: "Ten wiersz ma ponad 64 KiB, więc został pominięty.",
  practise: "Aby to przećwiczyć: saper drill --mistakes",
  kept: (id) => `Gra jest w twojej historii. Aby ją przejrzeć: saper review ${id}`,
  notAChoice: (line, last) => `Nie ma opcji ${line}. Wpisz liczbę od 1 do ${last}.`,
  notANumber: (line) => `${line} to nie jest liczba całkowita. Wpisz liczbę albo q, aby wrócić.`,
};
