import type { AnalysisWords } from "../en/analysis.js";
import { listed } from "./grammar.js";

export const analysis: AnalysisWords = {
  read: (size) => `Odczytana pozycja, ${size}:`,
  unsure: (cells) =>
    `Te pola trudno było odczytać: ${cells}. Porównaj je z obrazem. Jeśli coś się nie zgadza, zapisz te wiersze w pliku tekstowym, popraw je i rozwiąż ten plik.`,
  sideNames: { top: "u góry", right: "z prawej", bottom: "u dołu", left: "z lewej" },
  mayGoOn: (sides, flag) =>
    `Czy to cała plansza? Na obrazie nie widać, gdzie kończy się ${listed(sides)}. Jeśli jest cała, dodaj --cut-off none. Jeśli ciągnie się dalej, dodaj --cut-off ${flag}.`,
  mustGoOn: (sides) =>
    `Z liczb wynika, że to tylko część planszy, a na obrazie nie widać, gdzie kończy się ${listed(sides)}. Odpowiedź jest prawdziwa bez względu na to, co tam jest. Uzasadnienie może wymieniać pola tuż za obrazem: (nad,2) to pole nad (1,2).`,
  conditions: {
    sides: "to cała plansza",
    cells: "niewyraźne pola zostały dobrze odczytane",
    both: "to cała plansza, a niewyraźne pola zostały dobrze odczytane",
  },
  safeOnlyIf: (count, cells, condition) =>
    `Uwaga: ${count === 1 ? "pole" : "pola"} z małym s, czyli ${cells}, ${count === 1 ? "jest" : "są"} bezpieczne tylko wtedy, gdy ${condition}.`,
  hintOnlyIf: (condition) => `Uwaga: żadne pole nie jest tu na pewno bezpieczne. Tylko jeśli ${condition}:`,
  pastTheCut: "To pole leży tuż za podanym fragmentem, więc może być już odkryte.",
  continued:
    "Tam, gdzie plansza ciągnie się dalej, jej resztę zastępuje dodatkowy pas zakrytych pól. Liczba min nie ma wtedy znaczenia.",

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
    "Grasz w innego sapera i nie wiesz, co dalej? Wklej lub upuść tu zrzut ekranu albo wypełnij planszę ręcznie. Obraz zostaje na twoim urządzeniu.",
  openPicture: "Otwórz obraz",
  pasteText: "Wklej tekst",
  ownGame: "Moja gra (liczy się jak podpowiedź)",
  clear: "Wyczyść",
  copy: "Kopiuj",
  textHelp:
    "Wklej planszę zapisaną tekstem albo link do niej. Znak # to pole zakryte, _ to puste, a F to flaga. Większość innych zapisów też zadziała.",
  readText: "Otwórz",
  checkPicture: "Zobacz obraz",
  pictureNotKept: "Twoja plansza nadal tu jest. Aby zobaczyć obraz, wklej go lub otwórz ponownie.",
  answer: "Odpowiedź",

  tools: "Co robi kliknięcie",
  ask: "Zapytaj o pole",
  redo: "Ponów",
  askHelp:
    "Wskaż zakryte pole, aby zapytać, czy jest bezpieczne. Aby zmienić planszę, najpierw wybierz jeden z tych kafelków.",
  paintHelp: "Wybierz kafelek, a potem pole dla niego. To samo pole wybrane drugi raz się zakryje.",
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
    "Same liczby nie wskazują bezpiecznego pola. Podaj, ile jest min: może wtedy się znajdzie, a jeśli nie, zobaczysz najlepszy strzał.",
  addTotal: "Dodaj --mines N, z liczbą min na planszy.",
  nothingInThisPart:
    "W tej części żadne pole nie jest na pewno bezpieczne. Bezpieczny ruch może być w innym miejscu planszy.",
  tooHard:
    "Nie udało się znaleźć bezpiecznego pola. Pozycja jest jednak tak skomplikowana, że nie da się go wykluczyć.",
  perhapsPart:
    "Czy to tylko część planszy? Jeśli tak, w sekcji Rozmiar i brzegi wybierz, gdzie ciągnie się dalej.",
  cutOffMeaning:
    "Pola w paski zastępują resztę planszy. Odpowiedź jest prawdziwa bez względu na to, co tam jest.",
  noOddsWhenCutOff: "Do obliczenia szans potrzeba całej planszy, więc zaznaczone są tylko pewne pola.",
  isMine: (cell) => `Na ${cell ? `polu ${cell}` : "tym polu"} jest mina.`,
  undecided: (cell) => `Z liczb nie wynika, czy na ${cell ? `polu ${cell}` : "tym polu"} jest mina.`,
  chance: (cell, percent) =>
    `${cell ? `Pole ${cell}` : "To pole"} może być miną, ale nie musi. Szansa na minę to ${percent}.`,
};
