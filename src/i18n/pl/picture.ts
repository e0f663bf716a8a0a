import type { PictureWords } from "../en/picture.js";
import { counted } from "./grammar.js";

export const picture: PictureWords = {
  title: "Czy wszystko zgadza się z obrazem?",
  busy: "Odczytuję obraz na tym urządzeniu…",
  summary: (width, height, unsure) =>
    `Saper widzi ${counted(width, "kolumnę", "kolumny", "kolumn")} i ${counted(height, "wiersz", "wiersze", "wierszy")}, a zakryte pola oznaczył kropkami. ${
      unsure > 0
        ? `Sprawdź ${counted(unsure, "pole", "pola", "pól")} ze znakiem „?”.`
        : "Jeśli któreś pole się nie zgadza, wskaż je i popraw."
    }`,
  conflict: (why) => `${why} Znak „!” pokazuje gdzie.`,
  isWhole: "Czy to cała plansza?",
  edgesUnseen: "Na obrazie nie widać, czy kończy się na przerywanych liniach.",
  whole: "Cała plansza",
  part: "Część albo nie wiem",
  goesOn:
    "Z liczb wynika, że to tylko część planszy. Może ciągnąć się za każdą przerywaną linią, a odpowiedź to uwzględni.",
  gridLabel: "To, co widzi Saper, na tle obrazu",
  symbol: (symbol) => ({ "#": "zakryte", F: "flaga", _: "puste" })[symbol] ?? symbol,
  tile: ([row, column], symbol, isUnsure) =>
    `(${row},${column}) ${symbol}${isUnsure ? ", do sprawdzenia" : ""}`,
  tileIs: ([row, column]) => `Zaznaczone pole, w wierszu ${row} i kolumnie ${column}, to`,
  likeTiles: (count) =>
    count > 0 ? `Tak samo ${counted(count, "podobne", "podobne", "podobnych")}` : "Tak samo podobne",
  nextUnsure: "Następne pole do sprawdzenia",
  undo: "Cofnij",
  keys: "Poruszaj się strzałkami i wpisuj cyfry od 0 do 8, C (zakryte) lub F (flaga). N przechodzi do następnego pola do sprawdzenia, U cofa, a Enter prowadzi do odpowiedzi.",
  accept: "Użyj tej pozycji",
  cancel: "Anuluj",
  gridIsOff: "Wiersze lub kolumny się nie zgadzają? Ustaw siatkę ręcznie",
  placeGrid: "Ustaw siatkę",
  howToPlace:
    "Przesuń oba kółka w zewnętrzne rogi planszy: przeciągając, dotykając lub strzałkami. Potem podaj, ile ma kolumn i wierszy.",
  corners: { topLeft: "Lewy górny róg", bottomRight: "Prawy dolny róg" },
  corner: (name, [x, y]) => `${name}, w pikselach: ${x} od lewej, ${y} od góry`,
  counts: { width: "Kolumny", height: "Wiersze" },
  readGrid: "Odczytaj tę siatkę",
};
