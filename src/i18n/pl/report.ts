import type { ReportWords } from "../en/report.js";
import { counted, form } from "./grammar.js";

const clicks = (count: number) => counted(count, "kliknięcie", "kliknięcia", "kliknięć");

export const report: ReportWords = {
  sections: { mistakes: "Błędy", time: "Czas", clicks: "Kliknięcia", figures: "Wskaźniki" },
  tenths: (ms) => `${(ms / 1000).toFixed(1).replace(".", ",")} s`,
  at: (time) => `po ${time}`,
  risk: (percent) => `ryzyko ${percent}`,
  explained: (figure, meaning) => `${figure} (${meaning})`,
  list: (label, items) => `${label}: ${items.join("; ")}`,

  forcedGuesses: "Konieczne strzały",
  slowMoments: "Przestoje",
  wastedClicks: "Zbędne kliknięcia",
  badLuck: "Pech",
  noMistakes: "Bez błędów.",
  toStart: "Na początek",
  previousStop: "Poprzedni ważny moment",
  nextStop: "Następny ważny moment",
  keys: {
    report: "cały raport",
    practise: "ćwicz",
    par: "rozwiązanie",
    clicks: "kliknięcia",
    stop: "moment",
  },
  slowMoment: (extra) => `Ruch dobry, ale o ${extra} wolniejszy niż zwykle.`,
  slowChord: (opened, extra) => `Odkryto ${opened}. Ruch dobry, ale o ${extra} wolniejszy niż zwykle.`,

  whereTimeWent: "Na co poszedł czas",
  lostAt: (time) => `Przegrana po ${time}.`,
  timeParts: {
    "short-steps": "Ruchy o pole",
    "longer-moves": "Ruchy w pobliżu",
    jumps: "Skoki",
    patterns: "Wzorce",
    guesses: "Strzały",
    "idle-clicks": "Kliknięcia bez skutku",
    breaks: "Przerwy",
  },
  wholeGame: "Cała gra",
  besideBest: (value, best) => `${value} (najlepsze gry: ${best})`,
  timeColumns: { count: "Ile razy", thisGame: "Ta gra", best: "Najlepsze gry" },
  occurrences: (pattern, count) => (count > 1 ? `${pattern} x${count}` : pattern),
  slowPatterns: "Wzorce, które zabrały czas",
  guessMethod: "Flaga liczy się jako zgadywanie, jeśli liczby jeszcze jej nie potwierdzały.",
  timeMethod:
    "Ruchy o pole, ruchy w pobliżu i skoki to łatwe ruchy: na sąsiednie pole, do czterech pól i jeszcze dalej.",
  bestMethod: (time) => `W twoich najlepszych grach taka plansza zajmuje ci około ${time}.`,
  timeUnmeasured: "Ta gra jest za krótka, by ocenić, na co poszedł czas.",
  examples: {
    idleClick: (time) => `${time}: to kliknięcie nic nie zmieniło, a opóźniło następny ruch.`,
    needlessJump: (time, cell, near) => `${time}: skok na ${cell}, choć tuż obok czekał łatwy ruch ${near}.`,
    slowJump: (time, cell) => `${time}: ruch ${cell} padł dopiero po długim szukaniu.`,
  },
  showPath: "Pokaż ślad myszy",

  clicksMade: "Kliknięcia w grze",
  idleClicks: (count) => `${clicks(count)} nic nie ${form(count, "dało", "dały", "dało")}.`,
  unusedFlags: (count) =>
    `${clicks(count)} ${form(count, "poszło", "poszły", "poszło")} na flagi, które nie przydały się do odkrywania wokół liczb.`,
  noneWasted: "Żadne kliknięcie się nie zmarnowało.",
  wasted: {
    idle: (time) => `${time}: to kliknięcie nic nie zmieniło.`,
    flag: (time) =>
      `${time}: to kliknięcie poszło na flagę, która nie posłużyła do odkrycia pól wokół liczby.`,
  },
  forWholeBoard: "ZiNi i par dotyczą całej planszy.",
  noPar: "Ta plansza jest za duża, by policzyć ZiNi i par.",
  parOfWholeBoard: (par) =>
    `Saper rozbraja całą planszę ${counted(par, "kliknięciem", "kliknięciami", "kliknięciami")}. Ten wynik to par.`,
  playPar: "Zobacz rozwiązanie Sapera",
  backToGame: "Wróć do gry",
  parClick: (number, of, action, cell) =>
    `Rozwiązanie Sapera, kliknięcie ${number} z ${of}: ${action} ${cell}.`,
  parDone: (par, made) => `Rozwiązanie Sapera to ${clicks(par)}. W tej grze: ${made}.`,

  labels: { zini: "ZiNi", par: "Par", rqp: "RQP", stnb: "STNB", path: "Droga", flags: "Użyte flagi" },
  cells: (count, isLeast) => `${isLeast ? "co najmniej " : ""}${counted(count, "pole", "pola", "pól")}`,
  meanings: {
    time: "od pierwszego odkrycia do końca",
    bbbv: "ile kliknięć wymaga plansza przy grze bez flag",
    bbbvPerSecond: "tempo gry, niezależne od planszy",
    efficiency: "3BV na kliknięcie; odkrywając wokół liczb, można przekroczyć 100%",
    estimatedTime: "cała plansza w tym tempie",
    zini: "przyjęty szacunek, ile kliknięć wystarczy z flagami",
    par: "najmniej kliknięć, jakie znajduje Saper, znając miny",
    rqp: "kwadrat czasu przez 3BV; im mniej, tym lepiej",
    stnb: "tempo we wspólnej skali trzech poziomów; im więcej, tym lepiej",
    path: "jaką drogę przebyła mysz",
    flags: "zero oznacza grę bez flag, czyli NF",
    openings: "obszary odkrywane jednym kliknięciem",
    islands: "grupy liczb, które nie stykają się z otwarciem",
  },

  more: (count) => `… i jeszcze ${count}`,
  legend: "X to wykonany ruch, S to pole bezpieczne, M to pewna mina, a ? to najlepszy strzał.",
  tryAgainWith: 'Aby zagrać od momentu N, dodaj --retry N. Powtórka: "replay" zamiast "review".',
  practiseWith: (pattern) => `Ćwiczenia: saper drill --pattern ${pattern}`,
  columns: { time: "Czas", action: "Ruch", cell: "Pole", verdict: "Ocena", risk: "Szanse" },
};
