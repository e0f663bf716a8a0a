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
    "Nie wiesz, co dalej w jakimkolwiek saperze? Wklej lub upuść tu zrzut ekranu albo wypełnij planszę ręcznie. Obraz nie opuszcza twojego urządzenia.",
  openPicture: "Otwórz obraz",
  pasteText: "Wklej tekst",
  ownGame: "Moja gra (liczy się jak podpowiedź)",
  clear: "Wyczyść",
  copy: "Kopiuj",
  textHelp:
    "Wklej planszę zapisaną tekstem albo link do niej. Znak # to pole zakryte, _ to puste, a F to flaga. Większość innych zapisów też zadziała.",
  readText: "Otwórz",
  checkPicture: "Zobacz obraz",
  answer: "Odpowiedź",

  tools: "Co robi kliknięcie",
  ask: "Zapytaj o pole",
  redo: "Ponów",
  askHelp:
    "Wskaż zakryte pole, aby zapytać, czy jest bezpieczne. Aby zmienić planszę, najpierw wybierz jeden z tych kafelków.",
  paintHelp: "Wskaż pole, aby wstawić tam ten kafelek. Wskaż je drugi raz, aby je zakryć.",
  keysHelp: "Możesz też wpisać cały wiersz: cyfry od 0 do 8, F to flaga, a # to pole zakryte.",
  shape: "Rozmiar i brzegi",
  width: "Kolumny",
  height: "Wiersze",
  goesOn: "To tylko część planszy? Wybierz, w którą stronę ciągnie się dalej.",
  sides: { top: "W górę", right: "W prawo", bottom: "W dół", left: "W lewo" },
  total: "Liczba min",
  askForTotal: "Ile jest min? Wystarczy jedna z tych liczb.",
  minesInAll: "Na całej planszy",
  minesLeft: "Na liczniku w grze",
  useUsual: (mines) => `Przyjmij ${mines}, jak zwykle przy tym rozmiarze`,

  stopped: "Przerwano. Naciśnij Podpowiedź lub Szanse, aby spróbować ponownie.",
  finished: "Każde zakryte pole to mina, więc nie ma już czego odkrywać.",
  nothingWithoutTotal:
    "Same liczby nie wskazują bezpiecznego pola. Jeśli podasz, ile jest min, może się ono znaleźć, a jeśli nie, zobaczysz najlepszy strzał.",
  nothingInThisPart:
    "W tej części żadne pole nie jest na pewno bezpieczne. Bezpieczny ruch może być w innym miejscu planszy.",
  tooHard: "Nie udało się znaleźć bezpiecznego pola. Pozycja jest tak zawiła, że może ono jednak istnieć.",
  perhapsPart:
    "Czy to tylko część planszy? Jeśli tak, w sekcji Rozmiar i brzegi wybierz, gdzie ciągnie się dalej.",
  cutOffMeaning:
    "Pola w paski zastępują resztę planszy. Odpowiedź jest prawdziwa bez względu na to, co tam jest.",
  noOddsWhenCutOff: "Do obliczenia szans potrzeba całej planszy, więc zaznaczone są tylko pewne pola.",
  isMine: (cell) => `Na ${cell ? `polu ${cell}` : "tym polu"} jest mina.`,
  undecided: (cell) => `Z liczb nie wynika, czy na ${cell ? `polu ${cell}` : "tym polu"} jest mina.`,
  chance: (cell, percent) =>
    `${cell ? `Pole ${cell}` : "To pole"} jest niepewne. Szansa na minę wynosi ${percent}.`,
};
