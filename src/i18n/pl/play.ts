import type { play as english } from "../en/play.js";
import { counted } from "./grammar.js";

const unrankedReasons = {
  hint: "użyto podpowiedzi lub szans",
  undo: "cofnięto ruch",
  seed: "ziarno pozwala poznać planszę",
  "given-board": "plansza była zadana z góry",
  retry: "to ponowna próba",
  "daily-again": "to kolejne podejście do planszy dnia",
  imported: "rozegrano ją w innym programie",
};

export const play: typeof english = {
  menu: {
    play: "Graj",
    history: "Historia",
    exit: "Wyjście",
    continue: "Kontynuuj",
    daily: "Plansza dnia",
    back: "Wstecz",
    newGame: "Nowa gra",
    statistics: "Statystyki",
    settings: "Ustawienia",
    help: "Pomoc",
  },
  labels: { language: "Język", theme: "Motyw", keys: "Klawisze", mouse: "Mysz" },
  willAbandon: "Nowa gra oznacza porzucenie obecnej.",
  dailyMeaning:
    "Jedna plansza bez zgadywania na dzień, ta sama dla wszystkich. Do rankingu liczy się pierwsza próba.",
  level: "Poziom",
  mode: "Tryb",
  modeMeanings: {
    "no-guess": "Pierwsze pole odsłania obszar, a do wygranej wystarczy logika.",
    modern: "Losowe miny. Pierwsze pole odsłania obszar.",
    classic: "Losowe miny. Pierwsze pole jest tylko bezpieczne.",
  },
  custom: { width: "Szerokość", height: "Wysokość", mines: "Miny" },
  givenBoard: "Zadana plansza",
  minesLeft: "Pozostało min",
  paused: "Pauza",
  dealing: "Rozkładam miny…",
  thinking: "Myślę…",
  startAt: (cell) => `Zacznij od ${cell}.`,
  firstCellIsSafe: "Odsłoń dowolne pole: pierwsze nigdy nie jest miną.",
  firstCellIsAGuess: "Układ min jest ustalony, więc pierwsze pole to strzał.",
  nothingToUndo: "Nie ma ruchu do cofnięcia.",
  unranked: (reason) => `Ta gra nie liczy się do rankingu: ${unrankedReasons[reason]}.`,
  notSaved: (cause) => `Nie udało się zapisać gry: ${cause}`,
  estimated: "Pozycja jest zbyt zawiła na dokładne obliczenia, więc szanse są szacunkowe.",
  won: "Wygrana!",
  lost: "BUM!",
  newBest: "Nowy rekord: 1. miejsce w rankingu!",
  place: (place, of) => `Miejsce w rankingu: ${place}. z ${of}.`,
  code: "Kod planszy",
  figures: {
    time: "Czas",
    bbbv: "3BV",
    bbbvPerSecond: "3BV/s",
    efficiency: "Wydajność",
    estimatedTime: "Szacowany czas",
    openings: "Otwarcia",
    islands: "Wyspy",
    clicks: "Kliknięcia",
  },
  clicks: (left, right, chords) =>
    `${left} lewym, ${right} prawym, ${counted(chords, "akord", "akordy", "akordów")}`,
};
