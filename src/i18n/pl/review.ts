import type { review as english } from "../en/review.js";

export const review: typeof english = {
  title: "Analiza",
  reviewing: "Analizuję…",
  actions: { open: "odsłonięcie", flag: "flaga", chord: "akord" },
  wonCleanly: "Wygrana samą logiką: każdy ruch był na pewno bezpieczny.",
  wonWithGuesses: (forced, needless) => `Wygrana. Strzały wymuszone: ${forced}, zbędne: ${needless}.`,
  unfinished: (mistakes) => `Gra niedokończona. Liczba błędów: ${mistakes}.`,
  move: (time, action, cell, verdict, risk) => `${time}, ${action} ${cell}: ${verdict}, ryzyko ${risk}.`,
  speed: "Tempo",
};
