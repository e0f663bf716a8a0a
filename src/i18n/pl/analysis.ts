import type { AnalysisWords } from "../en/analysis.js";

export const analysis: AnalysisWords = {
  read: (size) => `Odczytana pozycja, ${size}:`,
  unsure: (cells) =>
    `Niepewne pola: ${cells}. Porównaj je z obrazem; aby coś poprawić, zapisz te wiersze jako tekst.`,
  seemsCutOff: (sides) => `Wygląda na to, że obraz ucina planszę. Jeśli tak, dodaj --cut-off ${sides}.`,
  continued:
    "Z każdej uciętej strony resztę planszy zastępuje rząd zakrytych pól, a liczba min nie jest brana pod uwagę.",

  givesNothingAway: "Jest w nim tylko to, co widzisz; nie zdradza żadnej miny.",
  localLink: "Ten adres działa tylko na tym komputerze, ale saper solve odczyta link wszędzie.",
  asLink: "Link",
  asText: "Tekst dla saper solve",
  copied: {
    link: "Link skopiowany, o ile terminal na to pozwala.",
    text: "Tekst skopiowany, o ile terminal na to pozwala.",
  },
  copyAs: { link: "kopiuj link", text: "kopiuj tekst" },

  welcome:
    "Nie wiesz, co dalej w dowolnym saperze? Wklej lub upuść tu zrzut ekranu albo tekst, albo wypełnij planszę. Obraz nie opuszcza twojego urządzenia.",
  openPicture: "Otwórz obraz",
  pasteText: "Wklej tekst",
  ownGame: "Moja gra (liczy się jak podpowiedź)",
  clear: "Wyczyść",
  copy: "Kopiuj",
  textHelp:
    "Siatka albo link do pozycji. # to pole zakryte, _ puste, F to flaga; większość innych zapisów też zadziała.",
  readText: "Otwórz",
  checkPicture: "Sprawdź odczyt",
  answer: "Odpowiedź",

  tools: "Co robi kliknięcie",
  ask: "Zapytaj o pole",
  redo: "Ponów",
  askHelp: "Wskaż zakryte pole, aby o nie zapytać, albo wybierz kafelek, aby edytować.",
  paintHelp: "Wskaż pole, aby wstawić ten kafelek; drugi raz, aby je zakryć.",
  keysHelp: "Klawisze: 0–8 wypełniają pole, # lub Delete je zakrywa.",
  width: "Kolumny",
  height: "Wiersze",
  goesOn: "To tylko część planszy? Ciągnie się dalej:",
  sides: { top: "W górę", right: "W prawo", bottom: "W dół", left: "W lewo" },
  total: "Liczba min",
  askForTotal: "Ile jest min? Wystarczy jedna z liczb.",
  minesInAll: "Wszystkich",
  minesLeft: "Według licznika",
  useUsual: (mines) => `Przyjmij ${mines}, jak zwykle przy tym rozmiarze`,

  finished: "Każde zakryte pole to mina: nie ma już czego odsłaniać.",
  nothingWithoutTotal:
    "Z samych liczb nie wynika żadne bezpieczne pole. Może wyniknąć z liczby min, która wskaże też najlepszy strzał.",
  nothingInThisPart:
    "W tej części żadne pole nie jest na pewno bezpieczne. Bezpieczny ruch może być gdzie indziej.",
  tooHard: "Nie znaleziono bezpiecznego pola, ale pozycja jest zbyt zawiła, by je wykluczyć.",
  cutOffMeaning:
    "Kreskowane pola zastępują resztę planszy. Nic tu nie opiera się na tych brzegach ani na liczbie min.",
  noOddsWhenCutOff: "Do szans potrzeba całej planszy, więc zaznaczono tylko pewne pola.",
  undecided: (cell) => `Z liczb nie wynika, czy na ${cell} jest mina.`,
  chance: (cell, percent) => `Nic nie rozstrzyga pola ${cell}. Ryzyko wynosi ${percent}.`,
};
