import type { refusals as english } from "../en/refusals.js";

export const refusals: typeof english = {
  size: (size, mode, longest) =>
    `W trybie „${mode}” bok planszy musi mieć od 1 do ${longest} pól, więc ${size} odpada.`,
  mines: (size, mode, most, asked) =>
    `Tryb „${mode}” dopuszcza na planszy ${size} liczbę min ${most === 0 ? "równą 0" : `od 0 do ${most}`}, a nie ${asked}.`,
  oddMines: (fewer, more) =>
    `Na planszy o boku 2 nieparzysta liczba min zawsze zostawia 50/50. Wybierz ${fewer} lub ${more}.`,
  gradedMode: (mode, noGuess) =>
    `W trybie „${mode}” miny leżą losowo, więc nie da się wybrać trudności logiki. Wybierz tryb „${noGuess}” albo dowolną logikę.`,
  gradedSize: (size, shortest, longest) =>
    `Gdy wybierasz trudność logiki, bok planszy musi mieć od ${shortest} do ${longest} pól, więc ${size} odpada.`,
  gradedMines: (size, least, most, asked) =>
    `Gdy wybierasz trudność logiki, liczba min na planszy ${size} musi wynosić od ${least} do ${most}, a nie ${asked}.`,
  orNoGrade: (why, mode) => `${why} Z dowolną logiką zagrasz na niej w trybie „${mode}”.`,
  orOtherMode: (why, mode) => `${why} Na takiej planszy zagrasz w trybie „${mode}”.`,
};
