import type { layout as english } from "../../en/errors/layout.js";
import { grid } from "./grid.js";

export const layout: typeof english = {
  at: grid.at,
  tooWide: (columns, limit) =>
    `liczba kolumn to ${columns}, a limit to ${limit}. Podziel planszę albo ją obróć.`,
  lineTooLong: (limit) =>
    `linia jest dłuższa niż wiersz o ${limit} kolumnach, a to limit. Sprawdź, czy każdy wiersz kończy linię.`,
  unevenlyApart: (row) =>
    `pola w ${row} są nierówno rozdzielone. Rozdziel wszystkie lub żadne, a puste pole zapisz jako ".".`,
  notACell: (sign, place) => `${sign} (znak nr ${place}) nie jest polem.`,
  filledAlready: "Czy ta siatka jest już wypełniona?",
  aSpace: "spację",
  useSigns: (mine, empty) =>
    `Pisz ${mine} dla miny i ${empty} dla pustego pola albo podaj "saper fill" inne znaki opcjami --mine i --empty.`,
  whichIsMine: (signs) =>
    `pola to ${signs} i nie wiadomo, które jest miną. Wskaż to opcjami --mine i --empty w "saper fill" albo pisz "*" i ".".`,
  ragged: (width, firstLine, firstWidth) =>
    `ten wiersz ma szerokość ${width}, a pierwszy, w linii ${firstLine}, ma ${firstWidth}. Wyrównaj je albo oddziel plansze pustą linią.`,
  wrongWidth: (width, headerLine, columns) =>
    `ten wiersz ma szerokość ${width}, a nagłówek w linii ${headerLine} podaje ${columns}.`,
  swapHeader: (header) => `Nagłówek podaje najpierw wiersze, potem kolumny: może miało być "${header}"?`,
  correctEither: "Popraw wiersz albo nagłówek.",
  tooManyRows: (headerLine, rows) =>
    `o jeden wiersz za dużo, bo nagłówek w linii ${headerLine} podaje ich ${rows}. Popraw go albo daj następnej planszy własny nagłówek.`,
  tooFewRows: (promised, rows) =>
    `nagłówek podaje liczbę wierszy ${promised}, a jest ich ${rows}. Popraw nagłówek albo dopisz brakujące wiersze.`,
  badHeader:
    'to ani nagłówek, ani wiersz z "*" i ".". Nagłówek to dwie liczby całkowite od 1 wzwyż, wiersze i kolumny, na przykład "5 6".',
  titleOrRow: (text) =>
    `${text} może być tytułem albo pierwszym wierszem z literówką. Wiersz zapisz znakami "*" i ".", a pod tytułem zostaw pustą linię.`,
  titleAmongRows: (text) =>
    `${text} nie jest wierszem, a stoi tuż po wierszu. Wiersz zapisz znakami "*" i ".", a nad tytułem zostaw pustą linię.`,
  titleWithoutField: (text) =>
    `${text} nie jest wierszem i nie ma po nim planszy. Jeśli to wiersz, zapisz go znakami "*" i "."; jeśli nie, usuń go.`,
  onlyStarsAndGaps:
    'w tej siatce są tylko gwiazdki i odstępy. Jeśli spacje to puste pola, dodaj --spaces. Jeśli nie, wpisz "." w każde puste pole albo dodaj nagłówek.',
  trySpaces: "Jeśli spacje to puste pola, dodaj --spaces.",
  spacesCount: "Każda spacja jest polem, także na końcach linii.",
  spacesOrPadding:
    'spacje w tej siatce mogą być pustymi polami albo tylko odstępami. Pola zapisz jako "0" lub ".", a resztę usuń.',
  tooManyColumns: (limit) => `ponad ${limit} kolumn, a więcej plansza mieć nie może. Użyj mniejszej siatki.`,
  tooManyLines: (limit) => `ponad ${limit} wierszy, a więcej plansza mieć nie może. Użyj mniejszej siatki.`,
  secondField: "tu zaczyna się druga plansza. Zostaw jedną, bez pustych linii między wierszami.",
  noGrid: 'nie ma tu siatki. Każdy wiersz zapisz jako linię znaków "*" i ".".',
  wrongDigit: (row, column, shown, count) =>
    `w wierszu ${row}, kolumnie ${column} jest ${shown === " " ? "pusto" : shown}, a liczba min dookoła to ${count}. Popraw to albo wpisz tam ".".`,
};
