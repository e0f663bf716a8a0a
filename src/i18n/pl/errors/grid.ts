import type { grid as english } from "../../en/errors/grid.js";

export const grid: typeof english = {
  line: (line) => `linia ${line}`,
  row: (row) => `wiersz ${row}`,
  at: (line, text) => `linia ${line}: ${text}`,
  tooLarge: (side) => `siatka przekracza limit ${side}x${side}.`,
  textBetweenRows: "między wierszami jest tekst. Podaj jedną siatkę, w jednym kawałku.",
  wordInRow: (word) =>
    `to wygląda na wiersz siatki, ale ${word} nie jest polem. Popraw to, a jeśli ta linia jest tytułem lub uwagą, usuń ją.`,
  secondGrid:
    "pusta linia powyżej może zaczynać drugą pozycję. Usuń ją albo podaj kilka pozycji jako JSON Lines.",
  rowMissing: (row) => `tu powinien być wiersz ${row}. Podaj całą planszę, ze wszystkimi wierszami.`,
  narrowerThanHeader: (width, columns) =>
    `wiersz ma szerokość ${width}, a numerów kolumn jest ${columns}. Wklej całość, a jeśli odstępy to puste pola, dodaj --empty " ".`,
  ragged: (place, width, firstPlace, firstWidth) =>
    `${place} ma szerokość ${width}, a ${firstPlace} ma ${firstWidth}. ` +
    'Wyrównaj wiersze, a jeśli odstępy to puste pola, dodaj --empty " ".',
  unevenlyApart:
    'tylko część pól jest rozdzielona, więc spacja może być polem. Rozdziel wszystkie lub żadne albo dodaj --empty " " lub --covered " ".',
};
