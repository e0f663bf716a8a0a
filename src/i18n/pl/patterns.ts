import type { patternWords as english } from "../en/patterns.js";

export const patternWords: typeof english = {
  ideas: {
    full: "Jeśli cyfra ma obok dokładnie tyle zakrytych pól, ile wskazuje, na każdym jest mina. Szukaj najpierw przy narożnikach.",
    satisfied:
      "Gdy cyfra ma już wszystkie swoje miny, reszta pól wokół niej jest bezpieczna. Akord odsłania je naraz.",
    "1-1":
      "Jeśli ściana zaczyna się od dwóch jedynek, trzecie pole jest bezpieczne. Tak samo jest obok każdego pola, które jest na pewno bezpieczne.",
    "1-2": "Gdy przy ścianie stoją jedynka i dwójka, za dwójką leży mina, a pole za jedynką jest bezpieczne.",
    "1-2-1":
      "Miny leżą naprzeciw jedynek. Pole naprzeciw dwójki jest bezpieczne, podobnie jak pola tuż za końcami.",
    "1-2-2-1":
      "Miny leżą naprzeciw dwójek. Pola naprzeciw jedynek są bezpieczne, podobnie jak pola tuż za końcami.",
    reduction:
      "Odejmij od każdej cyfry jej znane miny, a często zostanie zwykłe 1-1 albo 1-2. Z trudniejszych wzorców ten przydaje się najczęściej.",
    hole: "Cyfra w wyrwie ściany dzieli oba boczne pola z cyfrą przed sobą. Jeśli tam leżą wszystkie jej miny, cały rząd w głębi jest bezpieczny.",
    triangle:
      "Dwie sąsiednie cyfry mają trzy wspólne pola. Jeśli tam leżą wszystkie miny obu, pozostałe pola są bezpieczne.",
    overlap:
      "Z tej zasady wynika każdy wzorzec dwóch cyfr: jedna ogranicza liczbę min na wspólnych polach, a druga musi się z tym liczyć.",
    "1-3-1-corner":
      "Każda jedynka daje trójce najwyżej jedną minę, więc trzecia leży w rogu. Pola za jedynkami są bezpieczne.",
    "2-2-2-corner":
      "Każda skrajna dwójka daje środkowej po minie, więc róg jest bezpieczny. Za skrajnymi dwójkami leżą miny.",
    "mine-count":
      "Pod koniec gry licznik min to jeszcze jedna cyfra, która sąsiaduje ze wszystkimi polami. Zsumuj rozłączne grupy i sprawdź, ile zostaje.",
    chain:
      "To, co jedna cyfra mówi o grupie pól, przydaje się następnej. Idź tak dalej, aż którejś cyfrze nie zostanie żaden wybór.",
  },
  grade: (grade) => `Stopień ${grade}`,
  practise: "Poćwicz",
  practiseWith: (command) => `Aby poćwiczyć: ${command}`,
  all: "Wszystkie wzorce",
  nextPattern: "Następny wzorzec",
  nextStep: "Następny krok",
  why: "Dlaczego?",
  total: (mines) => `Liczba min na tej planszy: ${mines}.`,
  plainLegend: "S to pole bezpieczne, M to mina, a F to flaga.",
};
