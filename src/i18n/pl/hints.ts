import type { hint as englishHint, explanation as englishLesson } from "../en/hints.js";
import { form } from "./grammar.js";

export const hint: typeof englishHint = {
  safeExists: "Jest bezpieczny ruch: nie musisz zgadywać.",
  safeAt: (cell) => `Pole ${cell} jest bezpieczne.`,
  noSafeMove: "Żadne pole nie jest na pewno bezpieczne: trzeba zgadywać.",
  safest: (cell, risk) => `Najbezpieczniejsze jest pole ${cell}, z ryzykiem ${risk}.`,
  aboutPattern: (pattern) => `Wzorzec: ${pattern}`,
  oneByOne: "Po kolei",
  needsTotal: "Liczba min wskazałaby najlepszy strzał, a może nawet bezpieczne pole.",
  flagsAreWrong: (count) =>
    count === 1
      ? "Jedna z twoich flag jest błędna."
      : `${count} z twoich flag ${form(count, "", "są błędne", "jest błędnych")}.`,
  wrongFlags: (count, cells) =>
    count === 1 ? `Flaga na ${cells} jest błędna.` : `Flagi na ${cells} są błędne.`,
  unprovenFlags: (count, cells) =>
    count === 1
      ? `Nic nie potwierdza flagi na ${cells}: może być błędna.`
      : `Nic nie potwierdza flag na ${cells}: mogą być błędne.`,
};

export const explanation: typeof englishLesson = {
  lostBy: {
    "forced-guess": (cell, risk) => `${cell} to wymuszony strzał z ryzykiem ${risk}: nie było pewnego ruchu.`,
    "needless-guess": (cell, risk) => `${cell} to zbędny strzał z ryzykiem ${risk}: był bezpieczny ruch.`,
    blunder: (cell) => `${cell} to gruby błąd: z liczb wynikało, że jest tam mina.`,
  },
  lostFiftyFifty: (cell) => `Pech: ${cell} to 50/50, którego nic nie mogło rozstrzygnąć.`,
  chordOnWrongFlags: (cell, count, flags) =>
    `Akord na ${cell} oparł się na ${count > 1 ? "błędnych flagach" : "błędnej fladze"}${flags ? ` na ${flags}` : ""}.`,
  hadNoMine: (count, flags, number) =>
    `Pod ${count > 1 ? "flagami" : "flagą"} na ${flags} nie było miny, więc „${number}” tylko z pozoru miała komplet.`,
  wasSafe: (cell) => `Pole ${cell} było bezpieczne.`,
  wasBestGuess: "To był dobry wybór.",
  wasFiftyFifty: "Tego 50/50 nic nie mogło rozstrzygnąć.",
};
