import { capital } from "../capital.js";
import type { explanation as englishExplanation, hint as englishHint } from "../en/hints.js";
import { form } from "./grammar.js";

const theCell = (cell?: string) => (cell ? `pole ${cell}` : "to pole");
const onCell = (cell?: string) => (cell ? `na polu ${cell}` : "na tym polu");

export const hint: typeof englishHint = {
  othersMayBeMines: "Każde inne pole może kryć minę.",
  startHere: "Zacznij od zaznaczonego pola.",
  safeExists: "Jest bezpieczny ruch, więc nie musisz zgadywać.",
  safeAt: (cell) => `${capital(theCell(cell))} jest bezpieczne.`,
  noSafeMove: "Żadne pole nie jest na pewno bezpieczne, więc trzeba zgadywać.",
  safest: (cell, risk) => `Najbezpieczniejsze jest pole ${cell}: szansa na minę to ${risk}.`,
  aboutPattern: (pattern) => `Wzorzec: ${pattern}`,
  oneByOne: "Po kolei",
  flagsAreWrong: (count) =>
    count === 1
      ? "Jedna z twoich flag stoi źle."
      : `${count} z twoich flag ${form(count, "stoi", "stoją", "stoi")} źle.`,
  wrongFlags: (count, cells) => {
    if (count === 1) return `${cells ? `Flaga na ${cells}` : "Zaznaczona flaga"} stoi źle.`;
    return `${cells ? `Flagi na ${cells}` : "Zaznaczone flagi"} stoją źle.`;
  },
  unprovenFlags: (count, cells, besidesWrong) => {
    const [flags, marked, other, may] =
      count === 1
        ? ["flagi", "zaznaczonej", "kolejnej", "może"]
        : ["flag", "zaznaczonych", "pozostałych", "mogą"];
    const which = cells ? `${flags} na ${cells}` : `${besidesWrong ? `${other} ` : ""}${marked} ${flags}`;
    return `Liczby jeszcze nie potwierdzają ${which}, więc ${may} stać źle.`;
  },
};

export const explanation: typeof englishExplanation = {
  lostBy: {
    "forced-guess": (cell, risk) =>
      `Pech: trzeba było zgadywać. Szansa na minę ${onCell(cell)} wynosiła ${risk}.`,
    "needless-guess": (cell, risk) =>
      `Nie trzeba było zgadywać: był bezpieczny ruch. Szansa na minę ${onCell(cell)} wynosiła ${risk}.`,
    blunder: (cell) => `Z liczb wynikało, że ${onCell(cell)} jest mina.`,
  },
  lostByPoorGuess: (cell, risk, best) =>
    `Trzeba było zgadywać, ale był dużo bezpieczniejszy ruch. Szansa na minę ${onCell(cell)} wynosiła ${risk}, a tam ${best}.`,
  lostFiftyFifty: (cell) => `Pech: ${onCell(cell)} było 50/50 i żadna liczba nie mogła pomóc.`,
  chordOnWrongFlags: (cell, count, flags) =>
    `Odkryły się pola wokół ${cell ?? "liczby"}, ale ${count > 1 ? "flagi" : "flaga"} ${flags ? `na ${flags}` : "obok niej"} ${count > 1 ? "stały" : "stała"} źle.`,
  hadNoMine: (count, flags, number) => {
    const [marked, flag] = count > 1 ? ["zaznaczonymi", "flagami"] : ["zaznaczoną", "flagą"];
    return `Pod ${flags ? `${flag} na ${flags}` : `${marked} ${flag}`} nie było miny, więc liczba ${number} nie miała jeszcze wszystkich swoich min.`;
  },
  wasUnproven: (count, flags, number) => {
    const [marked, flag] = count > 1 ? ["zaznaczonych", "flag"] : ["zaznaczonej", "flagi"];
    return `Liczby nie potwierdzały ${flags ? `${flag} na ${flags}` : `${marked} ${flag}`}, więc odkrycie pól wokół liczby ${number} było ryzykowne.`;
  },
  wasSafe: (cell) => `${capital(theCell(cell))} było bezpieczne.`,
  couldHaveOpened: (cell) =>
    `Lepiej było odkryć ${cell ? theCell(cell) : "pole z ptaszkiem"}: było bezpieczne.`,
  showSafeMove: "Pokaż, co było bezpieczne",
  wasBestGuess: "To był dobry wybór.",
  wasFiftyFifty: "Tego 50/50 nie rozstrzygnęłaby żadna liczba. Można było tylko zgadywać.",
};
