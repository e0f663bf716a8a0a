import type { plain as english } from "../en/plain.js";
import { counted } from "./grammar.js";

export const plain: typeof english = {
  help: 'Wpisz wiersz i kolumnę: "3 5" odkrywa, "f 3 5" to flaga. Inne: h podpowiedź, o szanse, u cofnij, p pozycja, q koniec.',
  garbled: (line) => `${line} to nie jest ruch.`,
  isFlagged: (cell) => `Na ${cell} stoi flaga. Najpierw ją zdejmij.`,
  isOpen: (cell) => `Pole ${cell} jest już odkryte.`,
  cannotChord: (cell, clue, flags) =>
    `Aby odkryć pola wokół ${cell}, potrzebujesz obok ${counted(clue, "flagi", "flag", "flag")}, a masz ${flags}.`,
  dailyStart: (cell) => `Planszę dnia każdy zaczyna od ${cell}, więc odkryto to pole.`,
  patternPage: (pattern) => `Wpisz v, aby poznać ten wzorzec: ${pattern}.`,
  askAgain: {
    where: "Wpisz h jeszcze raz, aby zobaczyć gdzie.",
    why: "Wpisz h jeszcze raz, aby zobaczyć dlaczego.",
  },
  tooLong: "Ta linia ma ponad 64 KiB, więc została pominięta.",
  practise: "Aby to przećwiczyć: saper drill --mistakes",
  kept: (id) => `Gra jest w twojej historii. Aby ją przejrzeć: saper review ${id}`,
  notAChoice: (line, last) => `Nie ma opcji ${line}. Wpisz liczbę od 1 do ${last}.`,
  notANumber: (line) => `${line} to nie jest liczba całkowita. Wpisz liczbę albo q, aby wrócić.`,
};
