import type { AnalysisWords } from "../en/analysis.js";
import { listed } from "./grammar.js";

export const analysis: AnalysisWords = {
  read: (size) => `Odczytana pozycja, ${size}:`,
  unsure: (cells) =>
    `Te pola trudno było odczytać: ${cells}. Porównaj je z obrazem. Aby coś poprawić, zapisz te wiersze jako tekst, zmień go i rozwiąż ten plik.`,
  sideNames: { top: "u góry", right: "z prawej", bottom: "u dołu", left: "z lewej" },
  mayGoOn: (sides, flag) =>
    `Czy to cała plansza? Na obrazie nie widać, gdzie kończy się ${listed(sides)}. Jeśli jest cała, dodaj --cut-off none. Jeśli ciągnie się dalej, dodaj --cut-off ${flag}.`,
  mustGoOn: (sides) =>
    `Te liczby nie mogą być całą planszą, więc Saper przyjmuje, że ciągnie się ona dalej ${listed(sides)}. Odpowiedź jest prawdziwa bez względu na to, co tam jest. Uzasadnienie może wymieniać pola tuż za obrazem, na przykład z wiersza 0.`,
  safeIfWhole: (_count, cells) =>
    `Uwaga: to, co oznaczono małym s, czyli ${cells}, jest bezpieczne tylko wtedy, gdy to cała plansza.`,
  hintIfWhole:
    "Uwaga: jeśli plansza ciągnie się dalej, żadne pole nie jest tu na pewno bezpieczne. Tylko jeśli to cała plansza:",
  pastTheCut: "To pole leży tuż za uciętym brzegiem, więc może być już odkryte.",
  continued:
    "Z każdej strony, z której plansza ciągnie się dalej, jej resztę zastępuje dodany rząd zakrytych pól. Liczba min nie jest brana pod uwagę.",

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
