import type { game as english } from "../../en/errors/game.js";

export const game: typeof english = {
  solverMissing: "nie udało się wczytać części gry. Odśwież stronę.",
  noBoardFound: "nie udało się ułożyć planszy bez zgadywania. Wybierz mniej min albo tryb losowy.",
  onlyMines: "na tej planszy są same miny. Do gry potrzeba choć jednego bezpiecznego pola.",
};
