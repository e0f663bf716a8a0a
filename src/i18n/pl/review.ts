import type { review as english } from "../en/review.js";

export const review: typeof english = {
  title: "Analiza",
  reviewing: "Analizuję…",
  actions: { open: "odsłonięcie", flag: "flaga", chord: "akord" },
  wonCleanly: "Wygrana samą logiką: każdy ruch był na pewno bezpieczny.",
  wonWithGuesses: (forced, needless) => `Wygrana. Strzały wymuszone: ${forced}, zbędne: ${needless}.`,
  unfinished: (mistakes) => `Gra niedokończona. Liczba błędów: ${mistakes}.`,
  move: (time, action, cell, verdict, risk) => `${time}, ${action} ${cell}: ${verdict}, ryzyko ${risk}.`,
  mistakes: "Błędy",
  noMistakes: "Bez błędów.",
  otherMistakes: "Pozostałe błędy",
  forcedGuesses: "Wymuszone strzały",
  patternsMissed: "Przeoczone wzorce",
  longestThoughts: "Najdłuższe namysły",
  thought: (time, cell) => `${time} na ${cell}`,
  more: (count) => `jeszcze ${count}`,
  speed: "Tempo",
  tryAgain: "Spróbuj ponownie od tego miejsca",
  legend: "X wykonany ruch, S bezpieczne pole, M pewna mina, ? najlepszy strzał.",
  tryAgainWith: 'Dodaj --retry N, aby zagrać od punktu N. "saper replay" odtwarza grę.',
  columns: { time: "Czas", action: "Ruch", cell: "Pole", verdict: "Ocena", risk: "Ryzyko" },
};
