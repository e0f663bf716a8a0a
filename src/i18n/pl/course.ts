import type { course as english } from "../en/course.js";

export const course: typeof english = {
  chapters: {
    basics: "Pierwsze kroki",
    walls: "Wzdłuż ściany",
    pairs: "Dowolne dwie liczby",
    chains: "Szersze spojrzenie",
    guessing: "Gdy trzeba strzelać",
  },
  lessons: {
    open: {
      title: "Odsłoń pole",
      steps: [
        "Ukryto tu dwie miny. Wygrywasz, gdy odsłonisz wszystkie pola bez min. Pierwsze pole w grze jest zawsze bezpieczne, więc zacznij od zaznaczonego.",
      ],
      done: "Pole, wokół którego nie ma min, samo odsłania sąsiadów. Zostały tylko dwie miny, czyli wygrana!",
    },
    numbers: {
      title: "Co znaczy liczba",
      steps: [
        "Liczba mówi, ile min jest na ośmiu polach wokół niej. Gdzie więc leży mina zaznaczonej jedynki? Ten jeden raz odsłoń ją i sprawdź.",
      ],
      done: "Bum! To było jedyne zakryte pole przy tej jedynce. W grze jedna odsłonięta mina oznacza przegraną, więc odtąd stawiamy na minach flagi.",
    },
    flags: {
      title: "Oflaguj miny",
      steps: [
        "Flaga to twoja notatka: tu jest mina. Zaznaczona jedynka dotyka tylko jednego zakrytego pola. Postaw na nim flagę.",
        "Zaznaczona dwójka dotyka tylko dwóch zakrytych pól, więc oba to miny. Oflaguj je.",
        "Zaznaczona trójka ma już jedną flagę. Oflaguj jej dwie pozostałe miny.",
      ],
      done: "Gdy liczba dotyka dokładnie tylu zakrytych pól, ile wskazuje, wszystkie są minami.",
    },
    "safe-cells": {
      title: "Znajdź bezpieczne pola",
      steps: [
        "Zaznaczona jedynka ma już swoją minę, pod flagą. Drugie zakryte pole przy niej jest więc bezpieczne. Odsłoń je.",
        "Każde odsłonięte pole daje nową liczbę. Flaguj pewne miny, odsłaniaj pewne pola i wyczyść planszę.",
      ],
      done: "Czysto, i to bez zgadywania. Te dwie zasady dają większość ruchów w każdej grze.",
    },
    chords: {
      title: "Wiele pól naraz",
      steps: [
        "Zaznaczona jedynka ma swoją flagę, więc siedem pozostałych pól wokół niej jest bezpiecznych. Odsłoni je jeden ruch, zwany akordem.",
        "Teraz dokończ planszę, najlepiej akordami.",
      ],
      done: "Akord wierzy twoim flagom. Jeśli któraś jest błędna, odsłoni minę, więc flaguj tylko to, co pewne.",
    },
    "game-1": {
      title: "Twoja pierwsza gra",
      steps: [
        "Prawdziwa plansza z dziesięcioma minami. Zacznij gdziekolwiek. Wystarczy czytać po jednej liczbie, więc nie zgaduj: gdy utkniesz, poproś o podpowiedź.",
      ],
      done: "To była prawdziwa partia sapera, i to wygrana. Dalej: co mówią dwie liczby razem.",
    },
    "1-1": {
      steps: [
        "Żadna liczba sama nic tu nie rozstrzyga, więc czytaj dwie. Pierwsza jedynka ma minę w parze A. Druga też dotyka tej pary, więc innej miny nie ma. Odsłoń jej trzecie pole.",
      ],
      done: "Dwie jedynki od krawędzi: trzecie pole jest bezpieczne. Nie trzeba wiedzieć, które pole z pary jest miną.",
    },
    "1-2": {
      steps: [
        "Zaznaczona jedynka dopuszcza w parze A tylko jedną minę. Dwójka potrzebuje dwóch, gdzie więc jest druga? Oflaguj ją.",
        "Dwójce brakuje jeszcze miny w A, a jedynka więcej mieć nie może. Odsłoń pozostałe pole jedynki.",
      ],
      done: "Jedynka obok dwójki przy ścianie: za dwójką mina, za jedynką bezpieczne pole.",
    },
    "1-2-1": {
      steps: [
        "To 1-2 od lewej i drugie od prawej. Każde daje minę za dwójką. Oflaguj obie.",
        "Wszystkie trzy liczby mają już swoje miny. Odsłoń trzy pozostałe pola przy nich.",
      ],
      done: "W 1-2-1 miny leżą naprzeciw jedynek. Szybcy gracze poznają to na pierwszy rzut oka.",
    },
    "1-2-2-1": {
      steps: [
        "Znów dwa 1-2, plecami do siebie. Każda jedynka dopuszcza w swojej parze, A lub B, tylko jedną minę, więc za każdą dwójką jest mina. Oflaguj obie.",
        "Wszystkie cztery liczby mają swoje miny. Odsłoń cztery pozostałe pola przy nich.",
      ],
      done: "W 1-2-2-1 miny leżą naprzeciw dwójek.",
    },
    "game-2": {
      title: "Plansza stopnia 2",
      steps: ["Zacznij gdziekolwiek. Gdy jedna liczba nie wystarczy, szukaj wzdłuż ścian 1-1 albo 1-2."],
      done: "Wzorce przy ścianie masz opanowane. Dalej: te same wzorce w przebraniu.",
    },
    reduction: {
      steps: [
        "Zaznaczone 2, 3 i 2 dotykają flagi. Odejmij ją od każdej, a zostanie 1-2-1. Oflaguj jego miny.",
        "Teraz odsłoń trzy bezpieczne pola tego 1-2-1.",
      ],
      done: "To redukcja: odejmij flagi i poszukaj znanego wzorca. Żaden trudny krok nie zdarza się częściej.",
    },
    hole: {
      steps: [
        "Dolna jedynka ma minę w dwóch polach A, po jednej lub drugiej stronie dziury. Jedynka w dziurze dotyka obu. Odsłoń jej trzy pozostałe pola.",
      ],
      done: "Dziura w ścianie często daje trzy bezpieczne pola naraz.",
    },
    triangle: {
      steps: [
        "Dolna jedynka ma minę w trzech polach A. Górna dotyka wszystkich trzech. Odsłoń jej pozostałe pola.",
      ],
      done: "To ten sam pomysł co w 1-1, tylko wspólne pola są trzy, a nie dwa.",
    },
    overlap: {
      steps: [
        "Jedynka dopuszcza tylko jedną minę w polach A, które dzieli z czwórką. Oflaguj trzy pozostałe miny czwórki.",
        "Czwórce brakuje jeszcze miny we wspólnych polach, a to nasyca jedynkę. Odsłoń pozostałe pola jedynki.",
      ],
      done: "Tak działają każde dwie liczby o wspólnych polach. Pytaj, ile min te pola mogą pomieścić.",
    },
    "game-3": {
      title: "Plansza stopnia 3",
      steps: ["Zacznij gdziekolwiek. Wystarczą dwie liczby naraz, ale czasem trzeba najpierw odjąć flagi."],
      done: "Wiesz już wszystko, co mogą powiedzieć dwie liczby. Dalej: trzy i więcej.",
    },
    "1-3-1-corner": {
      steps: [
        "Każda jedynka daje trójce po swojej stronie najwyżej jedną minę. To razem dwie, więc oflaguj trzecią.",
        "Trójka potrzebuje miny w A i drugiej w B, a to nasyca obie zaznaczone jedynki. Odsłoń pole za każdą z nich.",
      ],
      done: "W 1-3-1 narożnik jest miną, a oba końce są bezpieczne.",
    },
    "2-2-2-corner": {
      steps: [
        "Każda skrajna dwójka ma poza swoją parą tylko jedno pole, więc mina jest i w A, i w B. Środkowej dwójce to wystarcza. Odsłoń jej pozostałe pole.",
        "Środkowa dwójka dopuszcza po jednej minie w parze, więc każda skrajna potrzebuje pola na końcu. Oflaguj oba.",
      ],
      done: "W 2-2-2 narożnik jest bezpieczny, a oba końce to miny.",
    },
    chain: {
      steps: [
        "Jedna jedynka ma minę w parze A, a druga w B. Dwójka dotyka obu par. Czy może mieć jeszcze jedną? Odsłoń bezpieczne pole.",
      ],
      done: "To łańcuch: zaznacz grupę każdej liczby, a potem porównaj sumę tych grup z inną liczbą.",
    },
    "mine-count": {
      steps: [
        "Pod koniec licznik min to jeszcze jedna wskazówka. Została jedna mina, a zaznaczona jedynka ma ją w parze A. Odsłoń dwa pozostałe pola.",
        "Teraz dokończ planszę.",
      ],
      done: "Zanim strzelisz w końcówce, zawsze policz pozostałe miny.",
    },
    "game-4": {
      title: "Plansza stopnia 4",
      steps: [
        "Zacznij gdziekolwiek. W pewnej chwili dwie liczby nie wystarczą: szukaj łańcucha albo policz miny.",
      ],
      done: "Wyższego stopnia nie ma. Została jedna umiejętność: poznać, kiedy logika się kończy.",
    },
    stuck: {
      title: "Najlepszy strzał",
      steps: [
        "Zwykłe plansze Sapera nie wymagają zgadywania, ale losowe tak. Czy zaznaczone liczby dowodzą, że jakieś pole jest bezpieczne? Jeśli nie, odpowiedz „Muszę strzelać”.",
        "Wybierz więc najmniejsze ryzyko. Dwójka ma dwie miny na trzech polach, a jedynka jedną na ośmiu. Pozostałe pięć min leży na 17 polach. Odsłoń najbezpieczniejsze pole.",
      ],
      done: "Jedna szansa na osiem: lepiej się nie da. Dobry strzał też może przegrać i nie jest to błąd.",
    },
    "fifty-fifty": {
      title: "Pół na pół",
      steps: [
        "Jedna mina, dwa pola i żadna liczba nigdy ich nie rozróżni. Myślenie nie pomoże, więc odsłoń którekolwiek.",
      ],
      done: "Gdy widzisz pół na pół, strzelaj od razu: w razie przegranej stracisz mniej czasu.",
    },
    "game-luck": {
      title: "Losowa plansza",
      steps: [
        "Ta plansza jest losowa, więc może wymagać strzału. Najpierw udowodnij, co się da, a potem wybierz najmniejsze ryzyko.",
      ],
      done: "To już cały kurs. Kilka ćwiczeń dziennie sprawi, że wzorce zaczniesz widzieć od razu.",
    },
  },
};
