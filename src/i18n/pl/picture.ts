import type { PictureWords } from "../en/picture.js";
import { counted } from "./grammar.js";

export const picture: PictureWords = {
  title: "Sprawdź odczyt",
  busy: "Trwa odczyt obrazu na tym urządzeniu…",
  summary: (width, height, unsure) =>
    `Plansza ${width}x${height}. Zakryte pola są zakreskowane. ${
      unsure > 0
        ? `Sprawdź ${counted(unsure, "niepewne pole", "niepewne pola", "niepewnych pól")} ze znakiem „?”.`
        : "Jeśli któreś pole się nie zgadza, wybierz je."
    }`,
  gridLabel: "Odczyt na tle obrazu",
  symbol: (symbol) => ({ "#": "zakryte", F: "flaga", _: "puste" })[symbol] ?? symbol,
  tile: ([row, column], symbol, isUnsure) => `(${row},${column}) ${symbol}${isUnsure ? ", niepewne" : ""}`,
  tileIs: ([row, column]) => `Pole (${row},${column}) to`,
  likeTiles: (count) =>
    count > 0 ? `Tak samo ${counted(count, "podobne", "podobne", "podobnych")}` : "Tak samo podobne",
  nextUnsure: "Następne niepewne",
  undo: "Cofnij",
  keys: "Strzałki wybierają pole. Wpisz cyfrę od 1 do 8, 0 (puste), C (zakryte) lub F (flaga). N przechodzi do niepewnego pola, U cofa, a Enter zatwierdza pozycję.",
  accept: "Użyj tej pozycji",
  cancel: "Anuluj",
  placeGrid: "Ustaw siatkę",
  howToPlace:
    "Umieść oba kółka w zewnętrznych rogach planszy (przeciągając, dotykając lub strzałkami) i podaj jej wymiary.",
  corners: { topLeft: "Lewy górny róg", bottomRight: "Prawy dolny róg" },
  corner: (name, [x, y]) => `${name}, w pikselach: ${x} od lewej, ${y} od góry`,
  counts: { width: "Kolumny", height: "Wiersze" },
  readGrid: "Odczytaj tę siatkę",
};
