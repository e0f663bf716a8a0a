import type { review as english } from "../en/review.js";
import { counted } from "./grammar.js";

export const review: typeof english = {
  title: "Przegląd gry",
  reviewing: "Przeglądam grę…",
  actions: { open: "odkrycie", flag: "flaga", chord: "odkrycie wokół" },
  wonCleanly: "Wygrana samą logiką, bez żadnego zgadywania.",
  wonWithGuesses: (forced, needless) => {
    const times = (count: number) => (count === 1 ? "raz" : `${count} razy`);
    const hadTo = forced > 0 ? ` Trzeba było zgadywać ${times(forced)}.` : "";
    return `Wygrana.${hadTo}${needless > 0 ? ` Strzał padł ${times(needless)} wtedy, gdy był bezpieczny ruch.` : ""}`;
  },
  unfinished: (mistakes) =>
    mistakes === 0
      ? "Gra niedokończona, bez błędów."
      : `Gra niedokończona, ${counted(mistakes, "błąd", "błędy", "błędów")}.`,
  opened: (time, cell) => `${time}: odkryto ${cell ?? "to pole"}.`,
  flagged: (time, cell) => `${time}: postawiono flagę na ${cell ?? "tym polu"}.`,
  openedAround: (time, cell) => `${time}: odkryto pola wokół ${cell ?? "liczby"}.`,
  judgements: {
    safe: () => "To pole było na pewno bezpieczne.",
    "forced-guess": (risk) => `Trzeba było zgadywać. Szansa na minę: ${risk}.`,
    "needless-guess": (risk) => `To niepotrzebny strzał. Szansa na minę: ${risk}.`,
    blunder: () => "Z liczb wynikało, że jest tam mina.",
  },
  speed: "Tempo",
};
