import type { replay as english, FilePart } from "../../en/errors/replay.js";

const PARTS: Record<FilePart, string> = {
  header: "nagłówka",
  board: "planszy",
  "list of mines": "listy min",
  player: "danych gracza",
  flags: "listy flag",
  properties: "ustawień",
  extensions: "rozszerzeń",
  events: "zapisu ruchów",
  checksum: "sumy kontrolnej",
  "closing lines": "końcowych linii",
};

export const replay: typeof english = {
  cutShort: (part) =>
    `plik urywa się w środku ${PARTS[part]}. Jest niepełny lub uszkodzony; pobierz go ponownie.`,
  damaged: (cause) => `${cause}. Plik jest uszkodzony; pobierz go ponownie.`,
  noSuchLevel: (level) => `nie ma poziomu ${level}`,
  unknownCode: (code) => `jedno ze zdarzeń ma nieznany kod ${code}`,
  wrongMineCount: (claimed, held) => `liczba min to według nagłówka ${claimed}, a na planszy ${held}`,
  noSignature: (signature) => `na początku brakuje „${signature}”`,
  unknownVersion: (version, first, last) =>
    `to wersja ${version}, a odczytać można tylko wersje od ${first} do ${last}.`,
  freeSweeper: "to odmiana z programu FreeSweeper, której nie da się odczytać. Zapisz w nim grę jako RAWVF.",
  variantMode: (mode) => `tryb ${mode} zmienia zasady, a odczytać można tylko gry na zwykłych zasadach.`,
  variantKey: (key) => `opcja ${key} zmienia zasady, a odczytać można tylko gry na zwykłych zasadach.`,
  boardChanges: (code) => `plik zapisuje zmiany planszy (kod ${code}), których nie da się odczytać.`,
  badSquareSize: "rozmiar pola nie jest liczbą pikseli.",
  onlyMines: "na każdym polu jest mina, więc nie ma w co grać.",
  tooManyClicks: "powtórka ma ponad 1 000 000 kliknięć, a więcej mieć nie może.",
  falseWin:
    "według pliku gra jest wygrana, ale kliknięcia jej nie wygrywają. Plik jest uszkodzony albo grano na innych zasadach.",
  noBoardLine: "brakuje linii „Board:”. Plik jest niepełny albo to nie RAWVF; pobierz go ponownie.",
  badSide: (key, value) =>
    `${value ? `${key} w nagłówku to ${value}` : `w nagłówku brakuje ${key}`}. Potrzebna jest linia taka jak „${key}: 16”.`,
  badRow: (line, row, height, width, text) =>
    `linia ${line}: wiersz ${row} z ${height} powinien mieć długość ${width} i składać się z * oraz 0, a jest to ${text}. Popraw go albo Width i Height.`,
  extraRow: (line) => `linia ${line}: plansza ma więcej wierszy, niż podaje Height. Popraw tę wartość.`,
  secondGame: (line) =>
    `linia ${line}: tu zaczyna się druga plansza lub gra. Odczytać można tylko jedną grę z nieruchomymi minami.`,
  unknownEvent: (line, text) =>
    `linia ${line}: ${text} to nieznane zdarzenie, a bez niego gra się nie kończy. Popraw tę linię albo ją usuń.`,
  skippedEvent: (line, text) => `linia ${line}: ${text} to nieznane zdarzenie, więc zostało pominięte.`,
  tooManyGames:
    "zawiera ponad 10 000 gier, a więcej zestaw mieć nie może. Zaimportuj te gry jako osobne pliki.",
  setOfGames: (count) => `to zestaw gier (${count}). Zaimportuj go do historii i tam otwieraj każdą z nich.`,
};
