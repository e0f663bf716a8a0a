import type { history as english } from "../../en/errors/history.js";

export const history: typeof english = {
  line: (line) => `linia ${line}`,
  lineTooLong: "ponad 32 MiB, a wyeksportowana gra nie może być większa.",
  notAGame: "to nie jest gra zapisana przez „saper history export”.",
  newerFormat: (version) => `to zapis nowszego Sapera, w formacie ${version}. Zaktualizuj Sapera.`,
  exportAgain: (cause) => `${cause}. Wyeksportuj grę jeszcze raz.`,
  notJson: "zapis jest urwany albo nie jest JSON-em",
  impossible: (field) => `brakuje pola „${field}” albo ma ono niemożliwą wartość`,
  unknownValue: (field, value) =>
    `pole „${field}” ma wartość ${value}, której ten Saper nie zna. Zaktualizuj Sapera albo wyeksportuj grę jeszcze raz.`,
  tooManyMines: "min jest więcej niż pól",
  startOutside: "pole startowe leży poza planszą",
  contradicted: (field, claimed, shown) => `pole „${field}” podaje ${claimed}, a z powtórki wynika ${shown}`,
  noMoves: "nie ma w niej ruchów.",
  unknownRecord: "tego rodzaju zapisu ten Saper nie zna. Zaktualizuj Sapera.",

  notThreeNumbers: (line) =>
    `${line} to nie trzy liczby całkowite. Podaj sekundy, początek i poziom, np. „73 1685000000 1”.`,
  unknownLevel: (line) => `${line} kończy się nieznanym poziomem. Podaj 1, 2 albo 3.`,
  overAYear: (line) => `${line} to gra dłuższa niż rok. Podaj najpierw sekundy, potem początek.`,
  tooLate: (line) => `${line} zaczyna się po roku 9999. Podaj początek w sekundach czasu uniksowego.`,

  noGames:
    "nie ma tu żadnych gier. Podaj history.txt, eksport albo powtórkę AVF, EVF, EVFS, MVF, RMV lub RAWVF.",
  noOtherLine: "W żadnej linii nie ma gry.",
  notReadOn: (lines) => `W pierwszych ${lines} liniach nie ma gry, więc reszta została pominięta.`,
  tooDeep: (depth) =>
    `leży głębiej niż ${depth} folderów, więc go nie odczytano. Przenieś go wyżej albo zaimportuj osobno.`,
  partOfDataFolder: "to tylko jeden plik z folderu danych Sapera. Zaimportuj cały folder.",
  damagedCopy: (first, count) =>
    `nie udało się odczytać linii ${first}${count > 1 ? ` i dalszych (${count - 1})` : ""}. Resztę zaimportowano.`,
  replayTooLarge: "ponad 32 MiB, a powtórka nie może być większa.",

  storedFile: (path) =>
    `nie można zapisać ${path}: Saper trzyma tam własne dane, np. historię. Wybierz inną nazwę.`,
  wouldEmptyExport: (path) =>
    `nie ma gier do wyeksportowania, więc plik ${path} pozostał bez zmian. Aby dodać gry z niego, użyj „saper history import”.`,

  noSuchId: (id) => `ID żadnej gry nie zaczyna się od ${id}. Listę ID pokazuje „saper history --all”.`,
  noSuchRemovedId: (id, latest) =>
    `ID żadnej usuniętej gry nie zaczyna się od ${id}. ${latest ? `Usunięte są m.in. ${latest}.` : "Żadna gra nie jest usunięta."}`,
  ambiguousId: (count, id, examples) =>
    `od ${id} zaczyna się ID kilku gier (${count}), np. ${examples}. Podaj dłuższy początek ID.`,
};
