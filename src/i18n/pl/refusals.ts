import type { refusals as english } from "../en/refusals.js";

export const refusals: typeof english = {
  size: (size, mode, longest) =>
    `Tryb „${mode}” dopuszcza boki od 1 do ${longest} pól, więc plansza ${size} nie może powstać.`,
  mines: (size, mode, most, asked) =>
    `Tryb „${mode}” dopuszcza na planszy ${size} ${most === 0 ? "tylko 0" : `od 0 do ${most}`} min, a nie ${asked}.`,
  oddMines: (fewer, more) =>
    `Na planszy o boku 2 nieparzysta liczba min zawsze zostawia 50/50. Wybierz ${fewer} lub ${more}.`,
  gradedMode: (mode, noGuess) =>
    `W trybie „${mode}” miny leżą losowo, więc plansza nie ma stopnia logiki. Wybierz tryb „${noGuess}” albo zrezygnuj ze stopnia.`,
  gradedSize: (size, shortest, longest) =>
    `Plansza o wybranym stopniu logiki ma boki od ${shortest} do ${longest} pól, więc ${size} nie może powstać.`,
  gradedMines: (size, least, most, asked) =>
    `Plansza ${size} o wybranym stopniu logiki mieści od ${least} do ${most} min, a nie ${asked}.`,
  orNoGrade: (why, mode) => `${why} Bez stopnia pozwala na nią tryb „${mode}”.`,
  orOtherMode: (why, mode) => `${why} Na taką planszę pozwala tryb „${mode}”.`,
};
