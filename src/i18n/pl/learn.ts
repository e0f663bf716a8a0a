import type { learn as english } from "../en/learn.js";
import { course } from "./course.js";
import { counted, listed } from "./grammar.js";

export const learn: typeof english = {
  ...course,
  controls: {
    mouse: {
      open: () => "Kliknij pole, aby je odkryć.",
      flag: () =>
        "Kliknij pole prawym przyciskiem, aby postawić flagę lub ją zdjąć. Możesz też włączyć Tryb flag: wtedy flagę stawia zwykłe kliknięcie.",
      chord: () => "Kliknij samą liczbę albo naciśnij na niej oba przyciski.",
    },
    touch: {
      open: () => "Stuknij pole, aby je odkryć.",
      flag: () =>
        "Przytrzymaj pole, aby postawić flagę lub ją zdjąć. Możesz też włączyć Tryb flag, a wystarczy stuknięcie.",
      chord: () => "Stuknij samą liczbę.",
    },
    keys: {
      open: (key) => `Wybierz pole strzałkami i naciśnij ${key}, aby je odkryć, albo je kliknij.`,
      flag: (key) => `Przejdź na pole i naciśnij ${key}, aby postawić flagę lub ją zdjąć.`,
      chord: (key) => `Przejdź na samą liczbę i naciśnij ${key} albo ją kliknij.`,
    },
    typed: {
      open: (line) =>
        `# to pole zakryte, a _ puste. Aby odkryć pole, wpisz wiersz, a potem kolumnę, np. "${line}".`,
      flag: (line) => `Aby postawić flagę, zacznij od f, np. "${line}". F na planszy to flaga.`,
      chord: (line) => `Wpisz wiersz i kolumnę samej liczby: "${line}".`,
    },
  },
  reminders: {
    mouse: () => "Kliknięcie odkrywa pole, a prawy przycisk stawia flagę.",
    touch: () => "Stuknięcie odkrywa pole, a przytrzymanie stawia flagę.",
    keys: (open, flag) => `Poruszaj się strzałkami. ${open} odkrywa pole, a ${flag} stawia flagę.`,
    typed: () => 'Wpisz wiersz i kolumnę, aby odkryć pole. Aby postawić flagę, zacznij od f, np. "f 3 5".',
  },
  course: "Kurs",
  drills: "Ćwiczenia",
  progress: "Twoje postępy w każdym wzorcu",
  mixed: "Ćwiczenia mieszane",
  mistakes: "Twoje błędy",
  guess: "Muszę zgadywać",
  finished: "ukończona",
  lessonsDone: (done, of) => `${done} z ${of} lekcji`,
  lessonOf: (number, of) => `Lekcja ${number} z ${of}`,
  exercise: (number) => `Zadanie ${number}`,
  exerciseOf: (number, of) => `Zadanie ${number} z ${of}`,
  start: "Zacznij",
  today: {
    firstLesson: "Zacznij od kursu. Pierwszy rozdział zajmuje kilka minut.",
    lesson: (title) => `Na dziś: dalszy ciąg kursu, lekcja „${title}”.`,
    due: (patterns, mistakes) =>
      `Na dziś: powtórz ${listed([patterns > 0 && counted(patterns, "wzorzec", "wzorce", "wzorców"), mistakes > 0 && counted(mistakes, "własny błąd", "własne błędy", "własnych błędów")].filter((part) => part !== false))}.`,
    firstGame: "Kurs ukończony. Teraz zagraj samodzielnie!",
    newMistakes: "Na dziś: wróć do błędów ze swoich gier.",
    weakest: (pattern) =>
      `Na dziś nie ma powtórek. Jeśli chcesz więcej, poćwicz „${pattern}”: ten wzorzec idzie ci najsłabiej.`,
    mixed: "Na dziś: spróbuj ćwiczeń mieszanych.",
  },
  columns: { topic: "Wzorzec", answered: "Zadań", right: "Dobrze", time: "Czas", due: "Powtórka" },
  progressMeaning: "Wybierz wzorzec, aby go poćwiczyć. Czas mówi, ile zwykle ci to zajmuje.",
  arrowMeaning: "Strzałka znaczy: wcześniej → teraz.",
  seconds: (figure) => `${figure} s`,
  dueIn: (days) => (days <= 0 ? "dziś" : days === 1 ? "jutro" : `za ${days} dni`),

  next: "Następne zadanie",
  skip: "Pomiń",
  nextLesson: "Następna lekcja",
  anotherRound: "Jeszcze runda",
  finish: "Zakończ",
  showAnswer: "Pokaż",
  why: "Dlaczego?",
  nextStep: "Następny krok",
  tryAgain: "Cofnij ruch",
  marked: (cells) => `Zaznaczone: ${cells}.`,
  group: (letter, cells) => `${letter} to ${cells}.`,
  flagMode: {
    touch: "Tryb flag jest włączony: stuknięcie stawia flagę, a przytrzymanie odkrywa pole.",
    mouse: "Tryb flag jest włączony: kliknięcie stawia flagę. Wyłącz go, aby odkrywać pola.",
  },
  answerIs: (cells) => (cells ? `Odpowiedź to ${cells}.` : "Odpowiedź widać teraz na planszy."),
  exercisesLeft: (count) =>
    `Aby ukończyć lekcję, rozwiąż samodzielnie jeszcze ${counted(count, "zadanie", "zadania", "zadań")}.`,
  chordHint:
    "Ta liczba ma już wszystkie flagi, więc pozostałe pola wokół niej są bezpieczne. Wybierz samą liczbę.",
  refused: {
    keepFlag: "Ta flaga stoi dobrze i jest potrzebna w tej lekcji, więc zostaje.",
    mine: "Tam jest mina. W grze ten ruch oznaczałby przegraną.",
    safe: "To pole jest bezpieczne, więc nie stawiaj na nim flagi.",
    unproven: "O tym polu nic jeszcze nie wiadomo na pewno, więc byłby to strzał.",
    leaveGroup:
      "To też bezpieczny ruch, ale na razie zostaw obrysowane pola zakryte: ten krok jest właśnie o nich.",
    startHere: "W grze każde pierwsze pole jest bezpieczne. W tej lekcji zacznij od zaznaczonego.",
    notTouching:
      "Zaznaczona jedynka nie sąsiaduje z tym polem. Popatrz na pola tuż obok niej, także po skosie.",
    noFlagsYet: "Tak stawia się flagę, a o flagach będzie później. Na razie po prostu odkryj pole.",
    useChord: "To pole jest bezpieczne, ale wybierz samą liczbę: odkryje wszystkie naraz.",
    riskier: (risk) => `Szansa na minę na tym polu to ${risk}. Znajdziesz bezpieczniejsze.`,
  },
  wellDone: "Brawo!",
  good: "Dobrze.",
  lost: "Tutaj możesz cofnąć ruch i grać dalej.",

  fromYourGame: "To pozycja z twojej gry.",
  flagsAreGiven: "Na części min flagi postawił za ciebie Saper.",
  notOwnPosition: {
    "no-mistake": "Ten ruch nie był błędem, więc oto inna pozycja.",
    forced: "Tam trzeba było zgadywać, więc nic ci nie umknęło. Oto inna pozycja.",
    far: "W pobliżu twojego strzału nic nie było pewne. Bezpieczne pola leżały dalej, więc oto inna pozycja.",
    wide: "Pozycja z twojej gry jest za rozległa na ćwiczenie, więc oto mniejsza.",
    gone: "Tej gry nie ma w twojej historii, więc oto inna pozycja.",
  },
  findSafe: "Odkryj pole, które na pewno jest bezpieczne. Jeśli takiego nie ma, odpowiedz „Muszę zgadywać”.",
  findMine: "Postaw flagę tam, gdzie na pewno jest mina.",
  right: "Dobrze!",
  wrong: "Niestety nie.",
  solved: (seconds) => `Zajęło ci to ${seconds} s.`,
  isMine: "Na tym polu jest mina.",
  isSafe: "To pole jest bezpieczne.",
  openedInsteadOfFlagged: "Pole zostało odkryte, a trzeba było postawić flagę.",
  safeButNotAsked: "Ten ruch jest bezpieczny, więc to nie błąd. W tym zadaniu trzeba jednak znaleźć minę.",
  mayBeMine:
    "To był strzał. Miny mogą leżeć tak jak tutaj: wszystkie liczby się zgadzają, a na twoim polu jest mina.",
  mayBeSafe:
    "To był strzał. Miny mogą leżeć tak jak tutaj: wszystkie liczby się zgadzają, a twoje pole jest bezpieczne.",
  needNotGuess: "Nie trzeba tu zgadywać: jest bezpieczne pole.",
  nothingIsSafe: "Każde pole bez flagi może być miną, więc trzeba zgadywać.",
  inTheGame: (cell) =>
    cell
      ? `W grze twój wybór padł na pole, które tutaj leży na ${cell}: najpierw wiersz, potem kolumna.`
      : "Ruch zaznaczony na planszy to twój ruch z gry.",
  sameAsInTheGame: "W grze twój wybór padł na to samo pole.",
  roundOver: (right, of) => `Koniec rundy: ${right} z ${of} dobrze.`,
  noMistakes: "Nie ma błędów do przećwiczenia. Trafią tu te, które popełnisz w grach.",
  noMoreMistakes: "To na razie wszystkie twoje błędy.",
  notSaved: (cause) => `Nie udało się zapisać postępów: ${cause}`,
  plain: {
    help: 'Wiersz, kolumna: "3 5" odkrywa, "f 3 5" to flaga.',
    commands: (commands) => `${commands.join(", ")}.`,
    menu: "menu",
    quit: "koniec",
  },
};
