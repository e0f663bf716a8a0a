import type { historyScreen as english } from "../en/history-screen.js";
import { counted } from "./grammar.js";

export const historyScreen: typeof english = {
  everyLevel: "Każdy poziom",
  period: "Okres",
  periods: {
    all: "Od początku",
    today: "Dzisiaj",
    week: "Ostatnie 7 dni",
    month: "Ostatnie 30 dni",
    year: "Ostatni rok",
  },
  otherDates: "Inne daty…",
  since: "Od",
  until: "Do",
  order: "Pokaż",
  orders: {
    date: "Od najnowszych",
    time: "Najszybsze wygrane",
    speed: "Najlepsze tempo",
    efficiency: "Najwydajniejsze",
    removed: "Usunięte gry",
  },
  rankBy: "Kolejność",
  rankings: { time: "Wg czasu", speed: "Wg tempa", efficiency: "Wg wydajności" },
  flags: { label: "Flagi", any: "Z flagami i bez", none: "Bez flag" },
  imported: { label: "Gry z importu", without: "Z Sapera", with: "Z importem" },
  loading: "Wczytywanie historii…",
  noneRemoved: "Nie ma usuniętych gier.",
  seeImported: "Pokaż też czasy z importu",
  seeWins: "Pokaż wszystkie wygrane",
  noMoves: "Znany jest tylko czas tej gry, więc nie można jej odtworzyć.",
  lostMoves:
    "Zapis ruchów tej gry jest uszkodzony albo zaginął. Jeśli masz wcześniejszy eksport, zaimportuj go, a ruchy wrócą.",
  remove: "Usuń",
  restore: "Przywróć",
  isRemoved: "usunięta",
  wasRemoved: "Gra zniknie z list, statystyk i eksportu. W każdej chwili można ją przywrócić.",
  wasRestored: "Gra została przywrócona.",

  import: "Importuj",
  export: "Eksportuj",
  chooseFiles: "Wybierz pliki",
  chooseFolder: "Wybierz folder",
  importable:
    "Powtórki (AVF, EVF, EVFS, MVF, RMV, RAWVF), eksport albo history.txt. Możesz je też tutaj upuścić.",
  asGuest: "To cudze gry: nie wliczaj ich do moich statystyk",
  files: (count) => counted(count, "plik", "pliki", "plików"),
  stop: "Przerwij",
  importFirst: "Masz powtórki? Zaimportuj je w Historii.",
  seeStatistics: "Zobacz, nad czym popracować",
  shared: "Tutaj i w terminalu widzisz te same gry.",
  local:
    "Twoje gry są zapisane tylko w tej przeglądarce. Wyeksportuj je, aby mieć kopię albo przenieść je do gry w terminalu.",
  mayBeCleared:
    "Twoje gry są zapisane tylko w tej przeglądarce, a ona po dłuższej przerwie może je skasować.",
  keepForGood: "Poproś, by ich nie kasowała",
  keptForGood: "Przeglądarka zachowa twoje gry, dopóki nie wyczyścisz jej danych.",
  notKeptForGood:
    "Przeglądarka nie zgodziła się zachować twoich gier na stałe, więc co jakiś czas zapisuj kopię.",
  exportNow: "Zapisz kopię",

  notKept: "Tej powtórki nie ma w twojej historii.",
  isRemovedGame: "Ta gra jest usunięta z twojej historii.",
  keep: "Dodaj jako moją",
  keepAsGuest: "Dodaj jako cudzą",
  kept: "Gra jest już w twojej historii.",

  more: "Więcej gier",
  whichGame: "Która gra? Podaj jej numer.",
  notAGame: (line) => `${line} nie jest numerem gry z listy.`,
  askDate: (label) => `${label} (np. 2026-12-25; zostaw puste, by nie ograniczać)`,
  notADate: (line) => `${line} nie jest datą. Podaj rok, miesiąc i dzień.`,
};
