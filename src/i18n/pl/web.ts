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
      clue: "wskazówka",
      safe: "bezpieczne",
      mine: "pewna mina",
      known: "znana mina",
      wrong: "błędna",
      guess: "najlepszy strzał",
      played: "wykonany ruch",
      wasted: "zbędne kliknięcia",
      doubted: "wątpliwa",
      question: "znak zapytania",
    },
    risk: (percent) => `ryzyko ${percent}%`,
    opened: (count) => `Odsłonięto ${counted(count, "pole", "pola", "pól")}.`,
    zoomWhole: "Pokaż całą planszę",
  },
  flagMode: "Tryb flag",
  showWhere: "Pokaż gdzie",
  showWhy: "Pokaż dlaczego",
  step: (step, of) => `Krok ${step} z ${of}`,
  oddsMeaning: "Każda liczba to szansa na minę, w procentach.",
  share: {
    link: "Link do tej planszy",
    copy: "Kopiuj",
    copied: "Skopiowano.",
    copyYourself: "Tekst jest zaznaczony: skopiuj go klawiszami Ctrl+C.",
    localLink: "Ten link działa tylko na tym komputerze. Aby udostępnić planszę, wyślij jej kod.",
  },
  chooser: {
    open: "Otwórz",
    saved: "Kontynuuj zapisaną grę",
    codeOrLink: "Kod planszy lub link",
    file: "Otwórz plik z powtórką lub planszą…",
    drop: "Upuść plik, aby go otworzyć",
  },
  replay: {
    timeline: "Oś czasu",
    position: (made, of) => `Ruch ${made} z ${of}`,
    play: "Odtwórz",
    back: "Ruch wstecz",
    forward: "Ruch naprzód",
    missing: "W historii nie ma takiej gry z zapisem ruchów.",
  },
  history: {
    unread: (cause) => `Nie udało się odczytać historii: ${cause}`,
    waiting: (count, cause) =>
      `Nie udało się jeszcze dodać do historii ${counted(count, "gry", "gier", "gier")}. Do tego czasu zapis zostaje w tej przeglądarce: ${cause}`,
    storageFull: "pamięć przeglądarki jest pełna. Zwolnij trochę miejsca.",
  },
  settings: {
    holdTime: "Czas przytrzymania dla flagi",
    milliseconds: (ms) => `${ms} ms`,
    addKey: (action) => `Dodaj klawisz: ${action}`,
    removeKey: (key, action) => `Usuń ${key}: ${action}`,
    keyless: (action) => `To był jedyny klawisz akcji „${action}”; teraz nie ma ona żadnego.`,
    pressKey: "Naciśnij klawisz…",
    resetKeys: "Przywróć domyślne klawisze",
    space: "Spacja",
    notKept: (cause) => `Ustawienia obowiązują tylko do zamknięcia strony: ${cause}`,
  },
  help: {
    rules: {
      title: "Zasady",
      lines: [
        "Znalezione miny oznaczaj flagami. Gdy liczba ma już wszystkie flagi, akord odsłania pozostałe pola wokół niej.",
        "Podpowiedź, szanse lub cofnięcie ruchu wyłączają grę z rankingu.",
        "3BV to najmniejsza liczba kliknięć, która czyści planszę bez użycia flag.",
      ],
    },
    improve: {
      title: "Jak grać lepiej",
      lines: [
        "W Nauce czekają kurs i ćwiczenia. Po przegranej prześledź wyjaśnienie krok po kroku i przećwicz ten ruch.",
        "Nie wiesz, co dalej w innym saperze? Wklej lub upuść zrzut ekranu na dowolnej stronie.",
        "Zaimportuj swoje powtórki w Historii, a Statystyki wskażą wzorzec, który kosztuje cię najwięcej.",
      ],
    },
    mouse: {
      lines: [
        "Lewy przycisk odsłania pole, gdy go puścisz, a prawy stawia flagę, gdy go naciśniesz.",
        "Akord wykonasz, klikając liczbę albo używając obu przycisków lub środkowego.",
        "Ctrl i kółko zmieniają powiększenie.",
      ],
    },
    touch: {
      title: "Dotyk",
      lines: [
        "Stuknięcie odsłania pole lub wykonuje akord, a przytrzymanie stawia flagę. Tryb flag zamienia je rolami.",
        "Przytrzymaj liczbę, aby oflagować zakryte pola wokół niej, jeśli wszystkie muszą być minami.",
        "Przeciągnij, aby przesunąć dużą planszę; rozsuń palce, aby ją powiększyć.",
      ],
    },
    keyboard: {
      title: "Klawiatura",
      lines: [
        "Klawisz działa na pole pod wskaźnikiem myszy, a gdy poruszasz się klawiszami, na pole pod kursorem.",
        "Klawisz flagi na liczbie oflagowuje zakryte pola wokół niej, jeśli wszystkie muszą być minami.",
        "Shift z kierunkiem przesuwa o pięć pól. Esc chowa podpowiedź albo zamyka analizę lub tę stronę.",
        "W analizie lewo i prawo przechodzą po ruchach, góra i dół zmieniają tempo, a klawisze pól granicznych skaczą między błędami.",
      ],
    },
    changeKeys: "Zmień klawisze",
  },
};
