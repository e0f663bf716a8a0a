import type { plain as english } from "../en/plain.js";

export const plain: typeof english = {
  help: 'Wiersz, kolumna: "3 5" odsłania, "f 3 5" to flaga. h rada, o szanse, u cofnij, p pozycja, q koniec.',
  garbled: (line) => `${line} to nie jest ruch.`,
  isFlagged: (cell) => `Na ${cell} stoi flaga. Najpierw ją zdejmij.`,
  isOpen: (cell) => `Pole ${cell} jest już odsłonięte.`,
  cannotChord: (cell, clue, flags) =>
    `Do akordu na ${cell} liczba flag wokół musi wynosić ${clue}, a wynosi ${flags}.`,
  dailyStart: (cell) => `Planszę dnia każdy zaczyna od ${cell}, więc odsłonięto to pole.`,
  patternPage: (pattern) => `v pokazuje wzorzec: ${pattern}.`,
  askAgain: { where: "Kolejne h powie, gdzie.", why: "Kolejne h powie, dlaczego." },
  tooLong: "Ten wiersz ma ponad 64 KiB, więc został pominięty.",
  practise: "Aby to przećwiczyć: saper drill --mistakes",
  kept: (id) => `Gra zapisana. Analiza: saper review ${id}`,
  notAChoice: (line, last) => `Nie ma opcji ${line}. Wpisz liczbę od 1 do ${last}.`,
  notANumber: (line) => `${line} to nie jest liczba całkowita. Wpisz liczbę albo q, aby wrócić.`,
};
