import type { board as english } from "../../en/errors/board.js";

const EXAMPLE = "5x5:2,2,mc54c840";

export const board: typeof english = {
  titles: {
    code: "kod planszy",
    ptt: "link PTT",
    mbf: "plansza MBF",
    mine: "plik .mine",
    grid: "siatka",
    json: "plansza JSON",
  },
  replayTitle: (format) => `powtórka ${format}`,
  empty: "plik jest pusty. Podaj powtórkę albo planszę.",
  unknownFormat:
    "to ani powtórka (AVF, EVF, MVF, RMV, RAWVF), ani plansza (siatka, MBF, kod, link PTT, JSON).",
  notACodeOrLink: (text) => `${text} nie jest kodem planszy, takim jak ${EXAMPLE}, ani linkiem do planszy.`,
  tooMuchText: (side) => `to więcej tekstu, niż zajmuje plansza ${side}x${side}, a to limit.`,
  noReader: "ten format nie jest obsługiwany. Przekonwertuj plik na AVF, EVF, MVF, RMV albo RAWVF.",
  isPosition: 'to pozycja, a z niej nie wynika, gdzie są miny. Odczyta ją "saper solve".',
  isPuzzle: 'to zagadka, a nie plansza. Aby ją rozwiązać, uruchom "saper" i wklej link w menu.',
  noCells: (size) => `plansza ${size} nie ma pól.`,
  tooLarge: (size, side) => `plansza ${size} przekracza limit ${side}x${side}.`,
  isSeed: 'to ziarno losowania, bez układu min. W Mines odkryj pole, a potem skopiuj "Game ID".',
  isUnlaid:
    'ten identyfikator skopiowano przed rozłożeniem min. W Mines odkryj pole, a potem skopiuj "Game ID".',
  startOffBoard: (cell) => `pole startowe ${cell} leży poza planszą. Skopiuj całość jeszcze raz.`,
  startOnMine: "na polu startowym jest mina. Skopiuj całość jeszcze raz.",
  severalCodes: "jest tu kilka kodów. Podaj jeden.",
  notHexadecimal: (sign) => `${sign} nie jest cyfrą szesnastkową. Skopiuj kod jeszcze raz.`,
  codeLength: (size, needed, found) =>
    `dla planszy ${size} liczba cyfr powinna wynosić ${needed}, a wynosi ${found}. Skopiuj cały kod i nic więcej.`,
  pttMissing: (name) => `brakuje "${name}=". Skopiuj cały link, a w powłoce ujmij go w cudzysłów.`,
  pttStray: (sign) => `w "m" jest ${sign}, a mogą być tylko 0-9 i a-v. Skopiuj link jeszcze raz.`,
  pttLength: (size, needed, found) =>
    `dla planszy ${size} "m" powinno mieć długość ${needed}, a ma ${found}. Skopiuj cały link.`,
  pttSize: (size) => `"b" to ${size}, a powinno być 1, 2, 3 albo szerokość i wysokość, jak w 4005.`,
  mineOffBoard: (row, column, size) =>
    `mina w wierszu ${row}, kolumnie ${column} leży poza planszą ${size}. Plik jest uszkodzony; pobierz go ponownie.`,
  mineTwice: (row, column) =>
    `mina w wierszu ${row}, kolumnie ${column} występuje dwa razy. Plik jest uszkodzony; pobierz go ponownie.`,
  mbfTrailing: (mines) =>
    `po ostatniej minie (nr ${mines}) są dalsze dane. Plik jest uszkodzony; pobierz go ponownie.`,
  mbfTooLarge: (side, size) =>
    `MBF mieści bok najwyżej ${side} pól, a ta plansza ma ${size}. Użyj formatu grid albo code.`,
  discordParts: (count) =>
    `To za dużo na jedną wiadomość na Discordzie, więc puste linie dzielą planszę na części (${count}). Wyślij każdą osobno.`,
  discordTooWide:
    "Już jeden wiersz tej planszy nie mieści się w wiadomości na Discordzie i może zostać ucięty.",
  badJson:
    'to nie jest jeden obiekt z "rows" ze znaków * i . ani z "code". Podaj jedną linię z "saper generate --json".',
  badJsonStart: '"start" musi mieć postać [wiersz, kolumna], w liczbach całkowitych od 1, albo null.',
  jsonDisagrees: (field) => `"${field}" nie zgadza się z "rows". Popraw albo usuń jedno z nich.`,
};
