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
  sound: "Dźwięk",
  spaceKey: "Spacja",
  settingsNotKept: (cause) =>
    `Nie udało się zapisać ustawień, więc przetrwają tylko do zamknięcia strony: ${cause}`,
  flagMode: "Tryb flag",
  showWhere: "Pokaż gdzie",
  showWhy: "Pokaż dlaczego",
  step: (step, of) => `Pokaż krok ${step} z ${of}`,
  explainAgain: "Wyjaśnij od nowa",
  chooser: {
    fillScreen: "Na cały ekran",
    densities: { sparse: "Miny rzadko", dense: "Miny gęsto" },
    open: "Otwórz",
    saved: "Kontynuuj zapisaną grę",
    codeOrLink: "Kod planszy lub link",
    file: "Otwórz plik z powtórką lub planszą…",
    drop: "Upuść plik, aby go otworzyć",
  },
  history: {
    waiting: (count, cause) =>
      `Nie udało się jeszcze dodać do historii ${counted(count, "gry", "gier", "gier")}. Nic nie przepadło: przeglądarka będzie próbować dalej. Przyczyna: ${cause}`,
    storageFull: "pamięć przeglądarki jest pełna. Zwolnij trochę miejsca.",
  },
};
