import type { rush as english } from "../en/rush.js";
import { counted, form } from "./grammar.js";

export const rush: typeof english = {
  title: "Sprint",
  todays: "Sprint dnia",
  prompt: "Odsłoń pole, które na pewno jest bezpieczne.",
  countMines: (left) => `Policz miny: do znalezienia jeszcze ${left}. Które pole jest bezpieczne?`,
  rules: "Ile plansz rozwiążesz w trzy minuty? Zegar rusza przy pierwszej odpowiedzi.",
  stakes: (seconds, inARow) =>
    `Błąd kosztuje ${seconds} sekund, a każde ${inARow} dobrych odpowiedzi z rzędu dodaje czas.`,
  firstTryCounts: "Dziś wszyscy mają te same plansze, a liczy się pierwsze podejście.",
  onlyFirstTry: "Do rekordów liczy się tylko pierwsze podejście do Sprintu dnia.",
  givenSeed: "Udostępniony Sprint nie liczy się do twoich rekordów.",
  seedTooLong: (most) => `To ziarno ma ponad ${most} znaków, więc oto nowy Sprint.`,
  notSaved: (cause) => `Nie udało się zapisać tego Sprintu: ${cause}`,

  score: "Wynik",
  timeLeft: "Pozostały czas",
  inARow: (count) => `${count} z rzędu`,
  level: (grade) => `Poziom ${grade}`,
  seconds: (figure) => `${figure} s`,
  right: "Dobrze!",
  wrong: "Błąd.",
  end: "Zakończ",

  over: "Koniec czasu!",
  ended: "Sprint zakończony",
  solved: (count) => form(count, "rozwiązana plansza", "rozwiązane plansze", "rozwiązanych plansz"),
  firstRun: "To twój pierwszy wynik. Pobijesz go?",
  newBest: {
    allTime: "Nowy rekord życiowy!",
    week: "Twój rekord tygodnia!",
    day: "Twój rekord dnia!",
  },
  toBeat: (best, more) => `Do pobicia rekordu (${best}) zabrakło ci ${more}.`,
  figures: { wrong: "Błędy", mostInARow: "Najwięcej z rzędu", pace: "Czas na planszę" },
  bestScores: "Twoje rekordy",
  bests: { day: "Dziś", week: "W tym tygodniu", allTime: "Życiowy" },
  again: "Jeszcze raz",
  lastRun: "Ostatni wynik",
  practise: (pattern) => `Ćwicz: ${pattern}`,
  stumbles: "Warto tu wrócić",
  showStumbles: "Zobacz potknięcia",
  noStumbles: "Bez błędów i bez przestojów.",
  missed: "błąd",
  slow: (seconds) => `wolno, ${seconds} s`,
  board: (number) => `Plansza ${number}`,
  nextStumble: "Następna plansza",
  backToResult: "Wróć do wyniku",
  challenge: "Rzuć wyzwanie",
  chatLine: (title, score) =>
    `Saper, ${title}: ${counted(score, "plansza", "plansze", "plansz")}. Pobijesz ten wynik?`,
};
