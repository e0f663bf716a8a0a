import type { files as english } from "../../en/errors/files.js";

export const files: typeof english = {
  cannotRead: (path, cause) => `nie można odczytać ${path}: ${cause}.`,
  cannotWrite: (path, cause) => `nie można zapisać ${path}: ${cause}.`,
  causes: {
    missing: "nie ma takiego pliku ani folderu. Sprawdź nazwę",
    notAFolder: "część ścieżki nie jest folderem. Sprawdź nazwę",
    isAFolder: "to folder. Podaj plik",
    denied: "brak uprawnień. Sprawdź, kto ma do niego dostęp",
    readOnly: "dysk jest tylko do odczytu. Wybierz inne miejsce",
    full: "dysk jest pełny. Zwolnij trochę miejsca",
    overQuota: "przydział dysku się wyczerpał. Zwolnij trochę miejsca",
    tooLarge: "plik osiągnął największy dozwolony rozmiar. Wybierz inne miejsce",
    partlyWritten: "na dysku zmieściła się tylko część. Zwolnij trochę miejsca",
    longName: "nazwa jest za długa. Sprawdź ją",
  },
  tooManyBytes: (name) => `${name}: ponad 32 MiB, a więcej powtórka, plansza ani pozycja zajmować nie może.`,
  onlyABoard: (name) =>
    `${name}: to sama plansza, bez ruchów. Podaj powtórkę albo identyfikator zapisanej gry.`,
  unknownSource: (text) =>
    `${text} nie jest plikiem, kodem planszy, linkiem ani identyfikatorem gry. Identyfikatory pokaże "saper history --all".`,
  severalIds: (count, start, first, second) =>
    `od ${start} zaczyna się kilka identyfikatorów (${count}), na przykład ${first} i ${second}. Podaj więcej znaków.`,
  onlyATime: (id) =>
    `gra ${id} to tylko zaimportowany czas, bez planszy i ruchów. Wybierz inną z "saper history --all".`,
  lostReplay: (id) =>
    `gra ${id} nie ma już planszy ani ruchów, bo jej powtórka zginęła lub jest uszkodzona. Wybierz inną z "saper history --all".`,
  noGames: 'nie ma jeszcze żadnych gier. Zagraj przez "saper play" albo podaj plik z powtórką.',
  noReplays: 'żadna zapisana gra nie ma ruchów. Zagraj przez "saper play" albo podaj plik z powtórką.',
};
