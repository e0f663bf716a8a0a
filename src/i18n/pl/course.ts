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
        "Te pola są zakryte. Pod dwoma leżą miny, co widać na liczniku „Miny”. Wygrasz, gdy odkryjesz wszystkie pozostałe. Pierwsze pole jest zawsze bezpieczne: zacznij od zaznaczonego.",
      ],
      done: "Obok tego pola nie było miny, więc same odkryły się pola wokół niego, a za nimi następne. Dwa pola, które zostały zakryte, to miny. Wygrana!",
    },
    numbers: {
      title: "Co znaczy liczba",
      steps: [
        "Liczba mówi, ile min leży na ośmiu polach wokół niej, także po skosie. Gdzie więc jest mina zaznaczonej jedynki? Wyjątkowo odkryj to pole i przekonaj się.",
      ],
      done: "Bum! To było jedyne zakryte pole przy tej jedynce. W prawdziwej grze trafienie na minę to przegrana i widać wtedy, gdzie leżały pozostałe. Dlatego teraz nauczysz się je oznaczać.",
    },
    flags: {
      title: "Postaw flagi",
      steps: [
        "Zaznaczona jedynka ma obok tylko jedno zakryte pole, więc tam jest mina. Postaw na tym polu flagę: przypomni ci, żeby go nie odkrywać.",
        "Na liczniku ubyła jedna mina: pokazuje on, ile zostało do oznaczenia. Zaznaczona dwójka ma obok tylko dwa zakryte pola. Postaw flagi na obu.",
        "Zaznaczona trójka ma obok trzy zakryte pola, a na jednym stoi już flaga. Postaw flagi na dwóch pozostałych.",
      ],
      done: "Gdy liczba ma obok dokładnie tyle zakrytych pól, ile wskazuje, na każdym jest mina. Ten wzorzec nazywa się „Na styk”.",
    },
    "safe-cells": {
      title: "Znajdź bezpieczne pola",
      steps: [
        "Zaznaczona jedynka ma już swoją minę, pod flagą. Drugie zakryte pole przy niej jest więc bezpieczne. Odkryj to pole.",
        "Każde odkryte pole pokazuje nową liczbę. Gdzie musi być mina, stawiaj flagę, a co na pewno bezpieczne, odkrywaj, aż rozbroisz planszę. Gdy utkniesz, poproś o podpowiedź.",
      ],
      done: "Udało się bez zgadywania. Na tym polega większość gry: znajdujesz minę, a potem odkrywasz pola, które dzięki temu są bezpieczne. Liczba, która ma już wszystkie swoje miny, to „Gotowa liczba”.",
    },
    chords: {
      title: "Wiele pól naraz",
      steps: [
        "Zaznaczona jedynka ma swoją flagę, więc siedem pozostałych pól wokół niej jest bezpiecznych. Odkryjesz je wszystkie jednym ruchem, który gracze nazywają akordem.",
        "Teraz dokończ planszę. Gdy liczba ma już wszystkie flagi, odkrywaj pola wokół niej w ten sam sposób.",
      ],
      done: "Odkrywając pola wokół liczby, zdajesz się na swoje flagi. Jeśli któraś stoi źle, trafisz na minę, więc stawiaj je tylko wtedy, gdy masz pewność.",
    },
    "game-1": {
      title: "Twoja pierwsza gra",
      steps: [
        "To prawdziwa plansza, z dziesięcioma minami. Pierwsze odkryte pole jest zawsze bezpieczne. Nie trzeba będzie zgadywać: gdy utkniesz, poproś o podpowiedź.",
      ],
      done: "Pierwsza prawdziwa gra w sapera za tobą, i to wygrana! Teraz zobaczysz, co mówią dwie liczby naraz.",
    },
    "1-1": {
      steps: [
        "Prosty rząd zakrytych pól to ściana. Pierwsza jedynka ma minę na jednym z dwóch pól A. Druga sąsiaduje z oboma, więc to także jej mina. Odkryj jej trzecie pole.",
      ],
      done: "Gdy ściana zaczyna się od dwóch jedynek, trzecie pole jest bezpieczne. Nie trzeba wiedzieć, które z pól A jest miną. W ćwiczeniach jest też odpowiedź „Muszę zgadywać”: przydaje się, gdy żadne pole nie jest pewne, co zdarza się na losowych planszach.",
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
        "To 1-2 z obu stron. Pary A i B mają wspólne środkowe pole. Lewa jedynka dopuszcza w A tylko jedną minę, więc trzecie pole dwójki to mina. Tak samo jest z prawą jedynką i B. Postaw obie flagi.",
        "Wszystkie trzy liczby mają już swoje miny. Odkryj trzy pozostałe pola przy nich.",
      ],
      done: "W 1-2-1 miny leżą naprzeciw jedynek. Szybcy gracze poznają to na pierwszy rzut oka.",
    },
    "1-2-2-1": {
      steps: [
        "Znów dwa razy 1-2, w lustrzanym odbiciu. Każda jedynka dopuszcza w swojej parze, A lub B, tylko jedną minę, więc za każdą dwójką jest mina. Postaw obie flagi.",
        "Wszystkie cztery liczby mają swoje miny. Odkryj cztery pozostałe pola przy nich.",
      ],
      done: "W 1-2-2-1 miny leżą naprzeciw dwójek.",
    },
    "game-2": {
      title: "Plansza ze ścianami",
      steps: [
        "Pierwsze odkryte pole jest zawsze bezpieczne. Gdy jedna liczba nie wystarczy, szukaj wzdłuż ścian 1-1 albo 1-2.",
      ],
      done: "Wzorce przy ścianie masz opanowane. Teraz nauczysz się je dostrzegać, gdy są ukryte.",
    },
    reduction: {
      steps: [
        "Zaznaczone 2, 3 i 2 mają już po jednej minie, pod flagą. Traktuj je więc jak 1-2-1 i postaw flagi na dwóch minach tego wzorca.",
        "Teraz odkryj trzy bezpieczne pola tego 1-2-1.",
      ],
      done: "To redukcja: odejmij od każdej liczby jej flagi i poszukaj znanego wzorca. To przydaje się na każdym kroku.",
    },
    hole: {
      steps: [
        "Dolna jedynka ma minę na jednym z dwóch pól A, po jednej lub drugiej stronie dziury. Jedynka w dziurze sąsiaduje z oboma. Odkryj jej trzy pozostałe pola.",
      ],
      done: "Dziura w ścianie często daje trzy bezpieczne pola naraz.",
    },
    triangle: {
      steps: [
        "Dolna jedynka ma minę na jednym z trzech pól A. Górna sąsiaduje ze wszystkimi trzema. Odkryj jej pozostałe pola.",
      ],
      done: "To ta sama zasada co w 1-1, tylko wspólne pola są trzy, a nie dwa.",
    },
    overlap: {
      steps: [
        "Pola A są wspólne dla jedynki i czwórki, więc może tam być tylko jedna mina. Postaw flagi na trzech pozostałych minach czwórki.",
        "Czwórce brakuje jeszcze miny w A, a to będzie też mina jedynki. Odkryj pozostałe pola jedynki.",
      ],
      done: "Tak jest z każdą parą liczb, które mają wspólne pola. Zawsze sprawdzaj, ile min się tam zmieści.",
    },
    "game-3": {
      title: "Trudniejsza plansza",
      steps: [
        "Pierwsze odkryte pole jest zawsze bezpieczne. Wystarczą dwie liczby naraz, ale czasem trzeba najpierw odjąć od liczby sąsiednie flagi.",
      ],
      done: "Wiesz już wszystko, co mogą powiedzieć dwie liczby. Pora na trzy i więcej.",
    },
    "1-3-1-corner": {
      steps: [
        "Zaznaczone jedynki dopuszczają najwyżej jedną minę na dwóch polach A i jedną na dwóch polach B. Trójka potrzebuje trzeciej miny, więc postaw flagę na jej ostatnim zakrytym polu, w narożniku.",
        "Trójka potrzebuje miny w A i drugiej w B, a to są też miny obu zaznaczonych jedynek. Odkryj pole za każdą z nich.",
      ],
      done: "W 1-3-1 w narożniku leży mina, a oba końce są bezpieczne.",
    },
    "2-2-2-corner": {
      steps: [
        "Lewa dwójka potrzebuje dwóch min, a poza A ma tylko jedno pole, więc w A jest co najmniej jedna. Tak samo jest z dolną dwójką i B. Środkowa dwójka ma więc obie miny. Odkryj jej pozostałe pole.",
        "Środkowa dwójka mieści tylko jedną minę w A i jedną w B. Lewa i dolna dwójka mają więc drugą minę na swoim trzecim polu. Postaw obie flagi.",
      ],
      done: "W 2-2-2 narożnik jest bezpieczny, a oba końce to miny.",
    },
    chain: {
      steps: [
        "Jedna jedynka ma minę w parze A, a druga w B. Dwójka sąsiaduje z obiema parami. Czy może mieć jeszcze jedną? Odkryj bezpieczne pole.",
      ],
      done: "To łańcuch: znajdź grupę pól, o której mówi każda liczba, a potem sprawdź, co z tego wynika dla następnej liczby.",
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
        "Pierwsze odkryte pole jest zawsze bezpieczne. W pewnej chwili dwie liczby nie wystarczą: szukaj łańcucha albo policz miny.",
      ],
      done: "Trudniejszej logiki nie wymaga żadna plansza. Została jedna umiejętność: poznać, kiedy trzeba zgadywać.",
    },
    stuck: {
      title: "Najlepszy strzał",
      steps: [
        "Zwykłe plansze Sapera to plansze „bez zgadywania”. Na losowych często trzeba zgadywać. Czy z zaznaczonych liczb wynika, że jakieś pole jest na pewno bezpieczne? Jeśli nie, odpowiedz „Muszę zgadywać”.",
        "Wybierz więc pole z najmniejszą szansą na minę. Dwójka ma dwie miny na trzech polach, a jedynka jedną na ośmiu. Wskaż pole przy bezpieczniejszej liczbie. Pozostanie zakryte, bo tutaj liczy się sam wybór.",
      ],
      done: "Jedna szansa na osiem, czyli około 13%: mniejszej tu nie ma. Większa jest nawet na polach z dala od liczb. Dobry strzał też może trafić na minę i nie jest to twój błąd.",
    },
    "fifty-fifty": {
      title: "50/50",
      steps: [
        "Jedna mina, dwa pola i żadna liczba nigdy ich nie rozróżni. Myślenie nie pomoże, więc wybierz którekolwiek. Pozostanie zakryte, bo tutaj liczy się sam wybór.",
      ],
      done: "Gdy widzisz 50/50, strzelaj od razu: w razie przegranej stracisz mniej czasu. Poza kursem polecenie „Szanse” pokaże takie procenty na każdej planszy.",
    },
    "game-luck": {
      title: "Losowa plansza",
      steps: [
        "Pierwsze odkryte pole jest zawsze bezpieczne. Ta plansza jest losowa: może trzeba będzie zgadywać, a może wystarczy logika. Zgaduj tylko wtedy, gdy nic nie jest pewne, i wybierz pole z najmniejszą szansą na minę.",
      ],
      done: "To już cały kurs: możesz grać na każdej planszy. Kilka ćwiczeń dziennie sprawi, że wzorce zaczniesz widzieć od razu.",
    },
  },
};
