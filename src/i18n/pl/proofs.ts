import type { proofs as english } from "../en/proofs.js";
import { counted, form, listed } from "./grammar.js";

const minesLeft = (left: number) =>
  `${form(left, "została", "zostały", "zostało")} ${counted(left, "mina", "miny", "min")}`;
const mines = (count: number) => counted(count, "minę", "miny", "min");

// A clue is named by its digit, which reads the same in every case.
export const proofs: typeof english = {
  patterns: {
    full: "Komplet",
    satisfied: "Nasycenie",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-2-1",
    reduction: "Redukcja",
    hole: "Dziura",
    triangle: "Trójkąt",
    overlap: "Część wspólna",
    "1-3-1-corner": "Narożnik 1-3-1",
    "2-2-2-corner": "Narożnik 2-2-2",
    "mine-count": "Licznik min",
    chain: "Łańcuch",
  },
  titled: (pattern, reason) => `${pattern}: ${reason}`,
  clue: (number, place) => `„${number}” na ${place}`,
  manyClues: (count, first) => `cyfry od ${first} (razem ${count})`,
  cells: (names, more) => listed(more > 0 ? [...names, counted(more, "inne", "inne", "innych")] : names),
  areSafe: ({ names, count }) => `${names} ${count === 1 ? "jest" : "są"} bezpieczne`,
  areMines: ({ names, count }) => `${names} to ${count === 1 ? "mina" : "miny"}`,
  both: (mined, safe) => `${mined}, a ${safe}`,

  full: (clue, number, besidesSafe, result) =>
    `${clue} ma obok${besidesSafe ? ", nie licząc bezpiecznych," : ""} tylko ${counted(number, "zakryte pole", "zakryte pola", "zakrytych pól")}, więc ${result}.`,
  satisfied: (clue, number, result) =>
    `${clue} ${number === 0 ? "nie ma obok min" : `ma już ${number === 1 ? "swoją minę" : "wszystkie swoje miny"}`}, więc ${result}.`,
  subset: ({ lesser, greater, shared, isReduced }, result) =>
    `${greater} ma ${isReduced ? "jeszcze " : ""}${mines(shared)} na polach wspólnych z ${lesser}. To wystarcza obu, więc ${result}.`,
  difference: ({ lesser, greater, shared, needed, isReduced }, result) =>
    `${greater} potrzebuje ${isReduced ? "jeszcze " : ""}${needed} min, a ${lesser} dopuszcza na wspólnych polach tylko ${shared}, więc ${result}.`,
  thenSatisfied: (reason, number, result) =>
    `${reason} Wspólne pola nasycają wtedy „${number}”, więc ${result}.`,
  line121: (from, to, result) =>
    `od ${from} do ${to} każda jedynka daje dwójce tylko jedną minę, więc miny leżą naprzeciw jedynek: ${result}.`,
  line1221: (from, to, result) =>
    `od ${from} do ${to} każda jedynka daje swojej dwójce tylko jedną minę, więc miny leżą naprzeciw dwójek: ${result}.`,
  corner131: (middle, result) =>
    `${middle} dostaje z każdego boku najwyżej jedną minę, więc trzecia leży w rogu: ${result}.`,
  corner222: (middle, result) =>
    `${middle} dostaje z każdego boku co najmniej jedną minę, więc róg jest wolny: ${result}.`,
  reduced: (reading, reason) => `po odjęciu znanych min zostaje ${reading}; ${reason}`,

  noneLeft: (result) => `wszystkie miny są już znalezione, więc ${result}.`,
  onlyMinesLeft: (left, result) => `${minesLeft(left)} i tyle samo pól, więc ${result}.`,
  allBeside: (left, clues, result) =>
    `${minesLeft(left)} i ${left === 1 ? "musi ona" : "wszystkie muszą"} leżeć tam, gdzie ${clues}, więc ${result}.`,
  fewBeside: (left, beside, clues, result) =>
    `${minesLeft(left)}, a tam, gdzie ${clues}, jest miejsce tylko na ${beside}, więc ${result}.`,
  onlyFit: (left, clues, result) =>
    `${minesLeft(left)}, a tam, gdzie ${clues}, rachunek zgadza się tylko wtedy, gdy ${result}.`,

  suppose: (opposite, steps, end, result) =>
    `załóżmy, że ${opposite}. Wtedy ${steps.length > 0 ? `${steps.join(", ")}, a ` : ""}${end}. Zatem ${result}.`,
  forces: (clue, { names, count }, areMines) =>
    `${clue} ${areMines ? `wymusza ${count === 1 ? "minę" : "miny"}` : `wyklucza ${count === 1 ? "minę" : "miny"}`} na ${names}`,
  broken: (clue, hasTooMany) => `${clue} ma za ${hasTooMany ? "dużo" : "mało"} min`,
  clueByClue: (first, end) => `każda cyfra, począwszy od ${first}, wymusza następną, aż ${end}`,
  cannotAllHold: (clues) => `${clues} nie mogą się naraz zgadzać`,
  everyWay: (clues, result) => `w każdym układzie min, który dopuszczają ${clues}, ${result}.`,

  report: {
    legend: "S to pole bezpieczne, M to mina, a procent to ryzyko miny.",
    legendWithoutOdds: "S to pole bezpieczne, M to mina, a # to pole nierozstrzygnięte.",
    proven: (safe, mined) => `Pola na pewno bezpieczne: ${safe}. Pewne miny: ${mined}.`,
    wrongFlags: ({ names, count }) =>
      count === 1 ? `Flaga na ${names} jest błędna.` : `Flagi na ${names} są błędne.`,
    estimated:
      "Ta pozycja jest zbyt zawiła, by rozwiązać ją dokładnie. S i M są pewne, ale procenty są szacunkowe.",
    incomplete:
      "Ta pozycja jest zbyt zawiła, by rozwiązać ją dokładnie. S i M są pewne, ale może ich być więcej.",
    totalWouldAdd:
      "Tyle wynika z samych cyfr. Liczba min, podana jako --mines N, dodałaby ryzyko każdego pola oraz pola, które rozstrzyga dopiero licznik min.",
    moreReasons: "Uzasadnień jest więcej. Wszystkie poda --json --proofs.",
    solvingLarge: "Rozwiązywanie dużej pozycji. To może potrwać kilka sekund.",
    solving: (line) => `Rozwiązywanie wiersza ${line}`,
    dealing: (board, count) => `Losowanie planszy ${board} z ${count}`,
    startAt: (cell) => `Zacznij od ${cell}.`,
  },
};
