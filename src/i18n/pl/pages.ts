import type { pages as english } from "../en/pages.js";

export const pages: typeof english = {
  aboutPages: {
    analysis: "Nie wiesz, co dalej w innym saperze? Wklej zrzut ekranu, a dostaniesz podpowiedź.",
    statistics: "Zobacz, jak ci idzie i nad czym warto popracować.",
    settings: "Język, wygląd, dźwięk i klawisze.",
    help: "Zasady oraz gra myszą, palcem i klawiaturą.",
  },
  share: {
    link: "Link do tej planszy",
    copy: "Kopiuj",
    copied: "Skopiowano.",
    copyYourself: "Tekst jest zaznaczony: skopiuj go klawiszami Ctrl+C.",
    localLink: "Ten link działa tylko na tym komputerze. Aby udostępnić planszę, wyślij jej kod.",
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
  settings: {
    look: "Wygląd",
    looks: { modern: "Nowoczesny", classic: "Klasyczny", contrast: "Kontrastowy" },
    display: "Na ekranie",
    moves: "Ruchy",
    vibration: "Wibracje",
    holdTime: "Jak długo trzymać, by postawić flagę",
    milliseconds: (ms) => `${ms} ms`,
    addKey: (action) => `Dodaj klawisz: ${action}`,
    removeKey: (key, action) => `Usuń ${key}: ${action}`,
    keyTaken: (key, action, keysLeft) =>
      `Klawisz ${key} należał do akcji „${action}”. ${keysLeft ? `Ma ona jeszcze: ${keysLeft}` : "Teraz nie ma ona żadnego"}.`,
    pressKey: "Naciśnij klawisz…",
    resetKeys: "Przywróć domyślne klawisze",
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
