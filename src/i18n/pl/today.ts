import type { today as english } from "../en/today.js";
import { counted, listed } from "./grammar.js";

const MONTHS =
  "Styczeń Luty Marzec Kwiecień Maj Czerwiec Lipiec Sierpień Wrzesień Październik Listopad Grudzień".split(
    " ",
  );
const OF_MONTHS =
  "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia".split(
    " ",
  );

const inDays = (days: number) => counted(days, "dzień", "dni", "dni");

export const today: typeof english = {
  boards: "Dzisiejsze plansze",
  meaning: "Wszyscy dostają te same plansze i żadna nie wymaga zgadywania.",
  nextBoards: (time, hours, minutes) =>
    `Nowe plansze o ${time} twojego czasu, za ${hours > 0 ? `${hours} godz. ` : ""}${minutes} min.`,
  earlierDay: "Plansza z minionego dnia jest tylko dla zabawy: nie liczy się do serii ani do rekordów.",
  backToToday: "Wróć do dzisiaj",

  streak: (days) => `${inDays(days)} z rzędu`,
  noStreak: "Na razie bez serii",
  streakUnread: "Nie można pokazać serii",
  gamesUnread: "Nie udało się teraz odczytać twoich gier.",
  startStreak: "Rozbrój dowolną z dzisiejszych plansz, a zaczniesz serię.",
  keepStreak: "Rozbrój dowolną z dzisiejszych plansz, a przedłużysz serię.",
  doneToday: "Na dziś zaliczone. Do jutra!",
  bestStreak: (days) => `Twoja najdłuższa seria to ${inDays(days)}.`,

  play: "Graj",
  goOn: "Kontynuuj",
  tryAgain: "Jeszcze raz",
  playAgain: "Zagraj znów",
  begun: "W toku",
  won: (seconds, notes) => [`Wygrana w ${seconds} s`, ...notes].join(", "),
  onTry: (number) => `${number}. próba`,
  withHelp: "z pomocą",
  later: "po terminie",
  lost: "Przegrana",
  gaveUp: "Porzucona",
  review: "Przegląd gry",
  share: "Udostępnij",
  noMoves: "Ruchy tej gry nie są zapisane.",
  chatLine: (date, level, result, streak) =>
    `Saper, plansza dnia ${date}, ${level}: ${result}.${streak > 0 ? ` Seria: ${inDays(streak)}.` : ""}`,
  copiedInTerminal:
    "Tekst skopiowany, o ile terminal na to pozwala. Jeśli nie, zaznacz go i skopiuj ręcznie.",
  chatLineLabel: "Twój wynik, do wklejenia na czacie",

  rushInvitation: "Trzy minuty szybkich zagadek",
  rushScore: (score) => `Twój wynik: ${score}`,
  freshRush: "Nowy Sprint",
  rushBest: (score) => `Twój rekord: ${score}`,
  drills: "Ćwiczenia",
  due: (patterns, mistakes) =>
    `Do powtórki: ${listed([patterns > 0 && counted(patterns, "wzorzec", "wzorce", "wzorców"), mistakes > 0 && counted(mistakes, "błąd", "błędy", "błędów")].filter((part) => part !== false))}`,

  month: (year, month) => `${MONTHS[month - 1]} ${year}`,
  date: (year, month, day) => `${day} ${OF_MONTHS[month - 1]} ${year}`,
  weekdays: ["Pn", "Wt", "Śr", "Cz", "Pt", "So", "Nd"],
  days: { won: "wygrana", "won-later": "po terminie", lost: "przegrana", missed: "bez gry" },
  earlierMonth: "Poprzedni miesiąc",
  laterMonth: "Następny miesiąc",
  keys: { day: "dzień", month: "miesiąc" },
};
