import type { patternWords as english } from "../en/patterns.js";

export const patternWords: typeof english = {
  ideas: {
    full: "Jeśli liczba ma obok dokładnie tyle zakrytych pól, ile wskazuje, na każdym jest mina. Szukaj najpierw przy narożnikach.",
    satisfied:
      "Gdy liczba ma już wszystkie swoje miny, reszta pól wokół niej jest bezpieczna. Postaw flagi, a odkryjesz te pola jednym ruchem.",
    "1-1":
      "Ściana to prosty rząd zakrytych pól. Gdy od brzegu stoją przy niej dwie jedynki, trzecie pole jest bezpieczne. Za brzeg może też służyć bezpieczne pole.",
    "1-2":
      "Ściana to prosty rząd zakrytych pól. Gdy stoją przy niej jedynka i dwójka, zakryte pole za dwójką to mina, a to za jedynką jest bezpieczne.",
    "1-2-1":
      "Miny leżą naprzeciw jedynek. Pole naprzeciw dwójki jest bezpieczne, podobnie jak pola tuż za końcami.",
    "1-2-2-1":
      "Miny leżą naprzeciw dwójek. Pola naprzeciw jedynek są bezpieczne, podobnie jak pola tuż za końcami.",
    reduction:
      "Jeśli liczba ma już część swoich min, traktuj ją jak mniejszą. Często zostaje wtedy zwykłe 1-1 albo 1-2. To przydaje się na każdym kroku.",
    hole: "Liczba w dziurze w ścianie i liczba przed nią mają wspólne oba boczne pola. Jeśli tam leżą wszystkie jej miny, cały rząd w głębi jest bezpieczny.",
    triangle:
      "Dwie sąsiednie liczby mają trzy wspólne pola. Jeśli tam leżą wszystkie miny obu, pozostałe pola są bezpieczne.",
    overlap:
      "Dwie liczby mają wspólne pola. Jeśli jedna ma tam wszystkie swoje miny, jej pozostałe pola są bezpieczne. Jeśli wszystkie się tam nie mieszczą, reszty szukaj na jej pozostałych polach. Tak działa każdy wzorzec dwóch liczb.",
    "1-3-1-corner":
      "Każda jedynka daje trójce najwyżej jedną minę, więc trzecia leży w narożniku. Pola za jedynkami są bezpieczne.",
    "2-2-2-corner":
      "Trzy dwójki stoją wokół narożnika. Pierwsza i ostatnia dają środkowej po minie, więc pole w narożniku jest bezpieczne. Za każdym końcem leży mina.",
    "mine-count":
      "Pod koniec gry korzystaj z licznika min. Zsumuj miny w grupach, które nie mają wspólnych pól, i sprawdź, ile zostaje na resztę.",
    chain:
      "Jedna liczba mówi, ile min kryje grupa pól, a następna z tego korzysta. Idź tak dalej, aż trafisz na pewne pole.",
  },
  grade: (grade) => `Trudność: ${grade} z 4`,
  practise: "Poćwicz",
  practiseWith: (command) => `Aby poćwiczyć: ${command}`,
  all: "Wszystkie wzorce",
  nextPattern: "Następny wzorzec",
  nextStep: "Następny krok",
  why: "Dlaczego?",
  total: (mines) => `Liczba min na tej planszy: ${mines}.`,
  marks: {
    title: "Co znaczą te oznaczenia?",
    exactly: "Obrysowane pola to grupa A. Jest na nich łącznie dokładnie jedna mina.",
    atMost: "W grupie A jest najwyżej jedna mina.",
    atLeast: "W grupie A jest co najmniej jedna mina.",
    letter: "Na zakrytym polu: ono też należy do grupy A. Przy liczbie: to ona mówi, ile min jest w A.",
    groupRing: "Kółko w kolorze grupy otacza liczbę, która mówi, ile min jest w tej grupie.",
    otherRing: "Takie kółko otacza każdą inną liczbę, na którą trzeba spojrzeć.",
    reduced: "Tylu min brakuje jeszcze liczbie po odjęciu tych, które już znamy.",
  },
  plainLegend: "S to pole bezpieczne, M to mina, a F to flaga.",
};
