import type { impossible as english } from "../../en/errors/impossible.js";

export const impossible: typeof english = {
  impossible: (cause) => `ta pozycja jest niemożliwa: ${cause}.`,
  snipWithTotal: (asWhole) =>
    `jeśli obraz pokazuje tylko część planszy, pomiń --mines. Jeśli to cała plansza, ${asWhole}`,
  perhapsPart: (asWhole, sides) =>
    `${asWhole} Jeśli to tylko część planszy, podaj każdą stronę, w którą ciągnie się dalej, na przykład --cut-off ${sides}.`,
  clue: (number, cell) => `${number} na ${cell}`,
  more: (count) => `inne liczby (${count})`,
  list: (front, last) => `${front.join(", ")} i ${last}`,
  total: (mines) => `w zakrytych polach nie da się rozłożyć tylu min (${mines}). Sprawdź liczbę min`,
  withTotal: (clues, mines) =>
    `przy tej liczbie min (${mines}) nie zgadzają się liczby: ${clues}. Sprawdź liczbę min i te pola`,
  alone: (clue) => `${clue} ma obok za mało zakrytych pól. Sprawdź tę liczbę`,
  together: (clues) => `${clues} przeczą sobie nawzajem. Sprawdź te liczby`,
};
