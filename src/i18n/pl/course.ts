import type { course as english } from "../en/course.js";

export const course: typeof english = {
  chapters: {
    basics: "Pierwsze kroki",
    walls: "Wzdłuż ściany",
    pairs: "Dowolne dwie liczby",
    chains: "Szersze spojrzenie",
    guessing: "Gdy trzeba zgadywać",
  },
  lessons: {
    open: {
      title: "Odkryj pole",
      steps: [
        "Te pola są zakryte, a dwa z nich kryją miny, co pokazuje licznik u góry. Wygrasz, gdy odkryjesz wszystkie pozostałe. Pierwsze pole jest zawsze bezpieczne: zacznij od zaznaczonego.",
      ],
      done: "Obok tego pola nie było miny, więc odkryli się też jego sąsiedzi, a potem ich sąsiedzi. Dwa pola, które zostały zakryte, to miny. Wygrana!",
    },
    numbers: {
      title: "Co znaczy liczba",
      steps: [
        "Liczba mówi, ilu min dotyka na ośmiu polach wokół siebie, także po skosie. Gdzie więc leży mina zaznaczonej jedynki? Ten jeden raz odkryj ją i sprawdź.",
      ],
      done: "Bum! To było jedyne zakryte pole przy tej jedynce. W grze odkrycie miny to przegrana, po której widać wszystkie pozostałe. Teraz nauczysz się miny oznaczać.",
    },
    flags: {
      title: "Oflaguj miny",
      steps: [
        "Zaznaczona jedynka dotyka tylko jednego zakrytego pola, więc tam jest mina. Postaw na tym polu flagę: przypomni ci, żeby go nie odkrywać.",
        "Licznik min spadł o jeden: pokazuje, ile min zostało do oznaczenia. Zaznaczona dwójka dotyka tylko dwóch zakrytych pól. Postaw flagi na obu.",
        "Zaznaczona trójka dotyka trzech zakrytych pól, a na jednym stoi już flaga. Postaw flagi na dwóch pozostałych.",
      ],
      done: "Gdy liczba dotyka dokładnie tylu zakrytych pól, ile wskazuje, wszystkie są minami.",
    },
    "safe-cells": {
      title: "Znajdź bezpieczne pola",
      steps: [
        "Zaznaczona jedynka ma już swoją minę, pod flagą. Drugie zakryte pole przy niej jest więc bezpieczne. Odkryj to pole.",
        "Każde odkryte pole pokazuje nową liczbę. Stawiaj flagi na pewnych minach i odkrywaj pewne pola, aż skończysz planszę. Gdy utkniesz, poproś o podpowiedź.",
      ],
      done: "Udało się bez zgadywania. Większość ruchów w każdej grze to właśnie te dwa: znajdź minę, a potem odkryj to, co dzięki niej jest bezpieczne.",
    },
    chords: {
      title: "Wiele pól naraz",
      steps: [
        "Zaznaczona jedynka ma swoją flagę, więc siedem pozostałych pól wokół niej jest bezpiecznych. Odkryjesz je wszystkie jednym ruchem, który gracze nazywają akordem.",
        "Teraz dokończ planszę. Używaj akordu wszędzie, gdzie liczba ma już wszystkie flagi.",
      ],
      done: "Akord wierzy twoim flagom. Jeśli któraś jest błędna, odkryje minę, więc flaguj tylko to, co pewne.",
    },
    "game-1": {
      title: "Twoja pierwsza gra",
      steps: [
        "To prawdziwa plansza, z dziesięcioma minami. Zacznij gdziekolwiek. Nie trzeba będzie zgadywać: gdy utkniesz, poproś o podpowiedź.",
      ],
      done: "To była prawdziwa partia sapera, i to wygrana. Dalej: co mówią dwie liczby razem.",
    },
    "1-1": {
      steps: [
        "Prosty rząd zakrytych pól to ściana. Pierwsza jedynka ma minę na jednym z dwóch pól A. Druga dotyka obu, więc to także jej mina. Odkryj jej trzecie pole.",
      ],
      done: "Gdy ściana zaczyna się od dwóch jedynek, trzecie pole jest bezpieczne. Nie trzeba wiedzieć, które z pól A jest miną.",
    },
    "1-2": {
      steps: [
        "Zaznaczona jedynka dopuszcza na dwóch polach A tylko jedną minę. Dwójka potrzebuje dwóch, gdzie więc jest druga? Postaw tam flagę.",
        "Dwójce brakuje jeszcze miny w A, a to będzie też mina jedynki. Odkryj pozostałe pole jedynki.",
      ],
      done: "Gdy przy ścianie stoją jedynka i dwójka, pole za dwójką to mina, a pole za jedynką jest bezpieczne.",
    },
    "1-2-1": {
      steps: [
        "To 1-2 od lewej i drugie od prawej. Każde daje minę za dwójką. Oflaguj obie.",
        "Wszystkie trzy liczby mają już swoje miny. Odkryj trzy pozostałe pola przy nich.",
      ],
      done: "W 1-2-1 miny leżą naprzeciw jedynek. Szybcy gracze poznają to na pierwszy rzut oka.",
    },
    "1-2-2-1": {
      steps: [
        "Znów dwa 1-2, plecami do siebie. Każda jedynka dopuszcza w swojej parze, A lub B, tylko jedną minę, więc za każdą dwójką jest mina. Oflaguj obie.",
        "Wszystkie cztery liczby mają swoje miny. Odkryj cztery pozostałe pola przy nich.",
      ],
      done: "W 1-2-2-1 miny leżą naprzeciw dwójek.",
    },
    "game-2": {
      title: "Plansza ze ścianami",
      steps: ["Zacznij gdziekolwiek. Gdy jedna liczba nie wystarczy, szukaj wzdłuż ścian 1-1 albo 1-2."],
      done: "Wzorce przy ścianie masz opanowane. Dalej: te same wzorce w przebraniu.",
    },
    reduction: {
      steps: [
        "Zaznaczone 2, 3 i 2 mają już po jednej minie, pod flagą. Traktuj je więc jak 1-2-1 i postaw flagi na dwóch minach tego wzorca.",
        "Teraz odkryj trzy bezpieczne pola tego 1-2-1.",
      ],
      done: "To redukcja: odejmij od każdej liczby jej flagi i poszukaj znanego wzorca. Przyda ci się bez przerwy.",
    },
    hole: {
      steps: [
        "Dolna jedynka ma minę w dwóch polach A, po jednej lub drugiej stronie dziury. Jedynka w dziurze dotyka obu. Odkryj jej trzy pozostałe pola.",
      ],
      done: "Dziura w ścianie często daje trzy bezpieczne pola naraz.",
    },
    triangle: {
      steps: [
        "Dolna jedynka ma minę w trzech polach A. Górna dotyka wszystkich trzech. Odkryj jej pozostałe pola.",
      ],
      done: "To ten sam pomysł co w 1-1, tylko wspólne pola są trzy, a nie dwa.",
    },
    overlap: {
      steps: [
        "Jedynka dopuszcza tylko jedną minę w polach A, które dzieli z czwórką. Oflaguj trzy pozostałe miny czwórki.",
        "Czwórce brakuje jeszcze miny we wspólnych polach, a to będzie też mina jedynki. Odkryj pozostałe pola jedynki.",
      ],
      done: "Tak działają każde dwie liczby o wspólnych polach. Pytaj, ile min te pola mogą pomieścić.",
    },
    "game-3": {
      title: "Trudniejsza plansza",
      steps: ["Zacznij gdziekolwiek. Wystarczą dwie liczby naraz, ale czasem trzeba najpierw odjąć flagi."],
      done: "Wiesz już wszystko, co mogą powiedzieć dwie liczby. Dalej: trzy i więcej.",
    },
    "1-3-1-corner": {
      steps: [
        "Każda jedynka daje trójce po swojej stronie najwyżej jedną minę. To razem dwie, więc oflaguj trzecią.",
        "Trójka potrzebuje miny w A i drugiej w B, a to są też miny obu zaznaczonych jedynek. Odkryj pole za każdą z nich.",
      ],
      done: "W 1-3-1 narożnik jest miną, a oba końce są bezpieczne.",
    },
    "2-2-2-corner": {
      steps: [
        "Każda skrajna dwójka ma poza swoją parą tylko jedno pole, więc mina jest i w A, i w B. Środkowej dwójce to wystarcza. Odkryj jej pozostałe pole.",
        "Środkowa dwójka dopuszcza po jednej minie w parze, więc każda skrajna potrzebuje pola na końcu. Oflaguj oba.",
      ],
      done: "W 2-2-2 narożnik jest bezpieczny, a oba końce to miny.",
    },
    chain: {
      steps: [
        "Jedna jedynka ma minę w parze A, a druga w B. Dwójka dotyka obu par. Czy może mieć jeszcze jedną? Odkryj bezpieczne pole.",
      ],
      done: "To łańcuch: znajdź grupę pól, o której mówi każda liczba, a potem sprawdź, co te grupy zostawiają kolejnej.",
    },
    "mine-count": {
      steps: [
        "Pod koniec pomaga też licznik min. Została jedna mina, a zaznaczona jedynka ma ją w parze A. Odkryj dwa pozostałe pola.",
        "Teraz dokończ planszę.",
      ],
      done: "Zanim strzelisz w końcówce, zawsze policz pozostałe miny.",
    },
    "game-4": {
      title: "Najtrudniejsza logika",
      steps: [
        "Zacznij gdziekolwiek. W pewnej chwili dwie liczby nie wystarczą: szukaj łańcucha albo policz miny.",
      ],
      done: "Trudniejszej logiki nie wymaga żadna plansza. Została jedna umiejętność: poznać, kiedy trzeba zgadywać.",
    },
    stuck: {
      title: "Najlepszy strzał",
      steps: [
        "Zwykłe plansze Sapera nie wymagają zgadywania, ale losowe tak. Czy z zaznaczonych liczb wynika, że jakieś pole jest na pewno bezpieczne? Jeśli nie, odpowiedz „Muszę zgadywać”.",
        "Wybierz więc pole z najmniejszą szansą na minę. Dwójka ma dwie miny na trzech polach, a jedynka jedną na ośmiu. Pozostałe pięć min leży na 17 polach. Które odkryjesz?",
      ],
      done: "Jeden do ośmiu, czyli około 13%, to tutaj najmniejsza szansa na minę. Dobry strzał też może przegrać i nie jest to błąd.",
    },
    "fifty-fifty": {
      title: "Pół na pół",
      steps: [
        "Jedna mina, dwa pola i żadna liczba nigdy ich nie rozróżni. Myślenie nie pomoże, więc odkryj którekolwiek.",
      ],
      done: "Gdy widzisz pół na pół, strzelaj od razu: w razie przegranej stracisz mniej czasu.",
    },
    "game-luck": {
      title: "Losowa plansza",
      steps: [
        "Ta plansza jest losowa, więc może trzeba będzie zgadywać. Najpierw odkryj wszystko, co pewne, a potem wybierz pole z najmniejszą szansą na minę.",
      ],
      done: "To już cały kurs. Kilka ćwiczeń dziennie sprawi, że wzorce zaczniesz widzieć od razu.",
    },
  },
};
