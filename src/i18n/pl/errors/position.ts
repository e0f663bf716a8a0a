import type { position as english } from "../../en/errors/position.js";
import { grid } from "./grid.js";

const JSON_EXAMPLE = '{"mines": 1, "rows": ["#1", "#1"]}';

export const position: typeof english = {
  ...grid,
  atCell: (place, cell, text) => `${place}, pole ${cell}: ${text}`,
  noPosition: 'nie ma tu pozycji. Podaj wiersze pól, na przykład "# # 1 _".',
  blank: "odstęp",
  notACell: (sign) =>
    `${sign} nie jest polem. Pisz # dla zakrytego, _ lub 0 dla pustego, 1–8 albo F dla flagi; możesz też nadać znakowi znaczenie w "saper solve" opcją --covered, --empty lub --flag.`,
  coveredOrEmpty: (sign, typed) =>
    `${sign} może być polem zakrytym albo pustym. Wpisz w to miejsce # lub _ albo podaj "saper solve" opcję --covered ${typed} lub --empty ${typed}.`,
  badTotal: (cells, mines) => `liczba min musi być całkowita, od 0 do ${cells}, a podano ${mines}.`,
  mineTooFewRows: (width, height, rows) =>
    `nagłówek zapowiada planszę ${width}x${height}, a wierszy jest tylko ${rows}.`,
  mineExtraRow: (width, height) =>
    `nagłówek zapowiada planszę ${width}x${height}, a to o jeden wiersz za dużo. Popraw nagłówek.`,
  mineWrongWidth: (width, height, found) =>
    `nagłówek zapowiada planszę ${width}x${height}, a ten wiersz ma szerokość ${found}.`,
  scrolled:
    "na ekranie widać tylko część planszy. Powiększ okno albo użyj w grze klawisza, który kopiuje pozycję.",
  notJson: `to nie jest JSON. Zapisz każdą pozycję w jednej linii, jak w ${JSON_EXAMPLE}.`,
  badRows: `"rows" musi być listą napisów, jak w ${JSON_EXAMPLE}.`,
  badMines: `"mines" musi być liczbą, jak w ${JSON_EXAMPLE}.`,
  isReplay: 'to powtórka, a nie pozycja. Jej ruchy wyjaśni "saper review".',
  tooManyBytes: "ponad 32 MiB, a więcej pozycja zajmować nie może.",
  damagedLink: "ten link do pozycji jest ucięty lub uszkodzony. Skopiuj go jeszcze raz, w całości.",
  newerLink: "ten link do pozycji pochodzi z nowszego Sapera. Zaktualizuj Sapera, aby go otworzyć.",
};
