import type { web as english } from "../en/web.js";
import { counted } from "./grammar.js";

export const web: typeof english = {
  close: "Zamknij",
  cancel: "Anuluj",
  notLoaded: "Nie udało się wczytać tej strony. Sprawdź połączenie i odśwież ją.",
  board: {
    name: "Pole minowe",
    faces: {
      covered: "zakryte",
      empty: "puste",
      flag: "flaga",
      mine: "mina",
      exploded: "mina, która wybuchła",
      "wrong-flag": "błędna flaga",
    },
    marks: {
      start: "zacznij tutaj",
      clue: "spójrz na tę liczbę",
      safe: "bezpieczne",
      mine: "pewna mina",
      known: "mina znaleziona wcześniej",
      wrong: "błędna",
      guess: "najlepszy strzał",
      played: "wykonany ruch",
      wasted: "zbędne kliknięcie",
      doubted: "może stać źle",
      question: "znak zapytania",
    },
    risk: (percent) => `szansa na minę ${percent}%`,
    opened: (count) => `Odkryto ${counted(count, "pole", "pola", "pól")}.`,
    zoomWhole: "Pokaż całą planszę",
  },
  aboutPages: {
    analysis: "Nie wiesz, co dalej w innym saperze? Wklej zrzut ekranu, a dostaniesz podpowiedź.",
    statistics: "Zobacz, jak ci idzie i nad czym warto popracować.",
    settings: "Język, wygląd, dźwięk i klawisze.",
    help: "Zasady oraz gra myszą, palcem i klawiaturą.",
  },
  flagMode: "Tryb flag",
  showWhere: "Pokaż gdzie",
  showWhy: "Pokaż dlaczego",
  step: (step, of) => `Pokaż krok ${step} z ${of}`,
  explainAgain: "Wyjaśnij od nowa",
  oddsMeaning: "Każde zakryte pole pokazuje szansę na minę w procentach.",
  share: {
    link: "Link do tej planszy",
    copy: "Kopiuj",
    copied: "Skopiowano.",
    copyYourself: "Tekst jest zaznaczony: skopiuj go klawiszami Ctrl+C.",
    localLink: "Ten link działa tylko na tym komputerze. Aby udostępnić planszę, wyślij jej kod.",
  },
  chooser: {
    fillScreen: "Na cały ekran",
    densities: { easier: "Łatwiejsza", harder: "Trudniejsza" },
    open: "Otwórz",
    saved: "Kontynuuj zapisaną grę",
    codeOrLink: "Kod planszy lub link",
    file: "Otwórz plik z powtórką lub planszą…",
    drop: "Upuść plik, aby go otworzyć",
  },
  replay: {
    timeline: "Oś czasu",
    position: (made, of) => `Wykonane ruchy: ${made} z ${of}`,
    pauses: "Słupki: czas każdego ruchu",
    play: "Odtwórz",
    back: "Ruch wstecz",
    forward: "Ruch naprzód",
    missing: "Tej gry nie ma w twojej historii albo nie zachowały się jej ruchy.",
  },
  history: {
    unread: (cause) => `Nie udało się odczytać historii: ${cause}`,
    waiting: (count, cause) =>
      `Nie udało się jeszcze dodać do historii ${counted(count, "gry", "gier", "gier")}. Nic nie przepadło: przeglądarka będzie próbować dalej. Przyczyna: ${cause}`,
    storageFull: "pamięć przeglądarki jest pełna. Zwolnij trochę miejsca.",
  },
  settings: {
    look: "Wygląd",
    looks: { modern: "Nowoczesny", classic: "Klasyczny", contrast: "Kontrastowy" },
    sound: "Dźwięk",
    vibration: "Wibracje",
    holdTime: "Jak długo trzymać, by postawić flagę",
    milliseconds: (ms) => `${ms} ms`,
    addKey: (action) => `Dodaj klawisz: ${action}`,
    removeKey: (key, action) => `Usuń ${key}: ${action}`,
    keyless: (action) => `To był jedyny klawisz akcji „${action}”; teraz nie ma ona żadnego.`,
    pressKey: "Naciśnij klawisz…",
    resetKeys: "Przywróć domyślne klawisze",
    space: "Spacja",
    notKept: (cause) =>
      `Nie udało się zapisać ustawień, więc przetrwają tylko do zamknięcia strony: ${cause}`,
  },
  help: {
    rules: {
      title: "Zasady",
      lines: [
        "Na każdej znalezionej minie postaw flagę. Gdy liczba ma już wszystkie flagi, resztę pól wokół niej odkryjesz jednym ruchem, zwanym akordem.",
        "Jeśli użyjesz podpowiedzi, szans albo cofnięcia, gra nie liczy się do rekordów.",
        "3BV mówi, ile pracy wymaga plansza: tylu kliknięć potrzeba, by rozbroić ją bez flag.",
      ],
    },
    improve: {
      title: "Jak grać lepiej",
      lines: [
        "W Nauce czekają kurs i krótkie ćwiczenia. Po przegranej wybierz „Pokaż dlaczego”, a potem przećwicz ten ruch.",
        "Nie wiesz, co dalej w innym saperze? Wklej lub upuść zrzut ekranu na dowolnej stronie.",
        "Statystyki powiedzą, który wzorzec najbardziej cię spowalnia. Powtórki z innych programów zaimportujesz w Historii.",
      ],
    },
    mouse: {
      lines: [
        "Kliknięcie odkrywa pole, a prawy przycisk stawia flagę.",
        "Kliknij liczbę, która ma wszystkie flagi, aby odkryć pola wokół niej. Tak samo działają oba przyciski naraz i środkowy.",
        "Ctrl i kółko zmieniają powiększenie.",
      ],
    },
    touch: {
      title: "Dotyk",
      lines: [
        "Stuknięcie odkrywa pole, a przytrzymanie stawia flagę. Tryb flag zamienia je rolami. Stuknij liczbę, która ma wszystkie flagi, aby odkryć pola wokół niej.",
        "Przytrzymaj liczbę, aby postawić flagi na zakrytych polach wokół niej, jeśli wszystkie muszą być minami.",
        "Przeciągnij, aby przesunąć dużą planszę; rozsuń palce, aby ją powiększyć.",
      ],
    },
    keyboard: {
      title: "Klawiatura",
      lines: [
        "Klawisz działa na pole pod wskaźnikiem myszy, a gdy użyjesz strzałek, na pole w ramce.",
        "Klawisz flagi na liczbie stawia flagi na zakrytych polach wokół niej, jeśli wszystkie muszą być minami.",
        "Shift z kierunkiem przesuwa o pięć pól. Esc chowa podpowiedź albo zamyka przegląd gry lub tę stronę.",
        "W przeglądzie gry strzałki w lewo i w prawo przewijają ruchy, w górę i w dół zmieniają tempo, a klawisze następnego i poprzedniego pola skaczą między błędami.",
      ],
    },
    changeKeys: "Zmień klawisze",
  },
};
