import { capital } from "../capital.js";
import type { Amount, CellsPhrase, argument as english, Reader } from "../en/arguments.js";
import { counted, form, listed } from "./grammar.js";

const MAX_GROUPS_LISTED = 4;
const MAX_TERMS = 12;

// Every digit's name is feminine, and a number is always the subject, so no other case of it is needed.
const DIGITS = [
  "liczba 0",
  "jedynka",
  "dwójka",
  "trójka",
  "czwórka",
  "piątka",
  "szóstka",
  "siódemka",
  "ósemka",
];

const minesAre = (count: number) => counted(count, "mina", "miny", "min");
const hasMines = (count: number) => counted(count, "minę", "miny", "min");
const ofMines = (count: number) => counted(count, "miny", "min", "min");
const cellCount = (count: number) => counted(count, "pole", "pola", "pól");
// "Zostało 5 min" would be read as five minutes.
const left = (count: number) =>
  form(count, "Została 1 mina", `Zostały ${count} miny`, `Min do znalezienia zostało ${count}`);
const limit = ({ bound }: Amount, exactly = "") =>
  ({ exactly, least: "co najmniej ", most: "najwyżej " })[bound];
const inGroups = ({ groups }: Amount) =>
  groups.length > MAX_GROUPS_LISTED
    ? `w ${groups.length} grupach`
    : `w ${groups.length === 1 ? "grupie" : "grupach"} ${listed(groups)}`;
const lie = (amount: Amount, exactly?: string) => {
  const { each, sum } = amount;
  if (each.length === 1)
    return `${inGroups(amount)} ${form(sum, "leży", "leżą", "leży")} ${limit(amount, exactly)}${minesAre(sum)}`;
  return `${inGroups(amount)} jest ich ${limit(amount, exactly)}${each.length <= MAX_TERMS ? `${each.join(" + ")} = ` : ""}${sum}`;
};
const hasKnown = ({ name, known }: Reader) =>
  `${capital(name)} ma już ${counted(known, "minę", "miny", "min")}`;
const needs = (reader: Reader) => {
  const { name, count, known, overlaps } = reader;
  if (count > 1) {
    const twice = overlaps ? " (wspólna liczy się podwójnie)" : "";
    return `${capital(name)} potrzebują razem ${known > 0 ? "jeszcze " : ""}${ofMines(reader.needs)}${twice}`;
  }
  return known > 0
    ? `${hasKnown(reader)} i brakuje jej ${reader.needs}`
    : `${capital(name)} potrzebuje ${ofMines(reader.needs)}`;
};
const named = ({ names }: CellsPhrase) => (names ? `, ${names},` : "");
const outcome = ({ count }: CellsPhrase, areMines: boolean) =>
  areMines ? `to ${count === 1 ? "mina" : "miny"}` : `${count === 1 ? "jest" : "są"} bezpieczne`;
const others = (whose: string, cells: CellsPhrase, areMines: boolean) =>
  `${whose}pozostałe ${cells.count === 1 ? "pole" : "pola"}${named(cells)} ${outcome(cells, areMines)}`;
const allMines = (cells: CellsPhrase) =>
  cells.names
    ? `${cells.names} ${outcome(cells, true)}`
    : cells.count === 1
      ? "jest tam mina"
      : "na każdym jest mina";

export const argument: typeof english = {
  titled: (pattern, text) => `Wzorzec ${pattern}. ${text}`,
  list: (items, more = 0) => listed(more > 0 ? [...items, counted(more, "inne", "inne", "innych")] : items),
  clue: (number, place, isPointedAt, reduced) => {
    const digit = DIGITS[number] + (reduced === undefined ? "" : ` (teraz ${reduced})`);
    return place ? `${digit} na ${place}` : `${isPointedAt ? "ta " : ""}${digit}`;
  },
  markedClues: (count) => (count === 2 ? "obie zaznaczone liczby" : "zaznaczone liczby"),
  groupIs: (group, names) => `Grupa ${group} to ${names}.`,

  known: ({ count, names }) =>
    `${names ?? (count === 1 ? "Zaznaczone pole" : "Zaznaczone pola")} to ${count === 1 ? "mina. Leży" : "miny. Każda leży"} przy liczbie, której wszystkie zakryte pola muszą być minami.`,
  full: (clue, cells, besidesSafe) =>
    `${besidesSafe ? `Nie licząc bezpiecznych pól, ${clue}` : capital(clue)} ma obok tylko ${counted(cells.count, "zakryte pole", "zakryte pola", "zakrytych pól")}, więc ${allMines(cells)}.`,
  satisfied: ({ name, known }, safe) =>
    known === 0
      ? `${capital(name)} nie ma obok min, więc ${safe.count === 1 ? "sąsiednie pole" : "sąsiednie pola"}${named(safe)} ${outcome(safe, false)}.`
      : `${capital(name)} ma już ${known === 1 ? "swoją minę" : "wszystkie swoje miny"}, więc ${others("jej ", safe, false)}.`,
  reduce: (clues, numbers, pattern) =>
    `Odejmij znane już miny, a ${clues} dadzą ${numbers.length > 2 ? numbers.join("-") : `${numbers[0]} i ${numbers[1]}. To wzorzec ${pattern}`}.`,

  reduceOne: (clue, known, reduced, pattern) =>
    `${capital(clue)} ma już ${hasMines(known)}, więc traktuj ją jak ${reduced}. Powstaje wzorzec ${pattern}.`,
  bound: (reader, given, spare, found) => {
    const { name, count, known } = reader;
    const has = count > 1 ? "mają" : "ma";
    if (!given && count === 1 && found.bound !== "least") {
      const verb = found.bound === "most" ? "dopuszcza" : "ma";
      if (known > 0)
        return `${hasKnown(reader)}, więc ${inGroups(found)} ${verb} jeszcze ${limit(found)}${found.sum}.`;
      return `${capital(name)} ${verb} ${inGroups(found)} ${limit(found, "dokładnie ")}${hasMines(found.sum)}.`;
    }
    const facts = [
      given && `${inGroups(given)} ${has} ${limit(given)}${given.sum}`,
      found.bound === "least" &&
        spare > 0 &&
        `poza ${given ? "grupami" : `grupą ${found.groups[0]}`} ${has} tylko ${cellCount(spare)}`,
    ].filter(Boolean);
    const reason = facts.length > 0 ? `. ${capital(facts.join(", a "))}` : "";
    return `${needs(reader)}${reason}, więc ${lie(found, "dokładnie ")}.`;
  },
  boundEach: (count, lessKnown) =>
    `Każda zaznaczona liczba mówi, ile min ${lessKnown ? "zostało jeszcze" : "jest"} w jej grupie pól. ${count === 2 ? "Te dwie grupy" : "Te grupy"} nie mają wspólnych pól.`,
  settleSafe: (reader, given, safe) =>
    reader.known > 0
      ? `${hasKnown(reader)}, a ${reader.needs === 1 ? "ostatnią" : `brakujące ${reader.needs}`} ma ${inGroups(given)}, więc ${others("jej ", safe, false)}.`
      : `${capital(reader.name)} ma ${reader.needs === 1 ? "swoją minę" : "wszystkie swoje miny"} ${inGroups(given)}, więc ${others("jej ", safe, false)}.`,
  settleMines: (reader, given, mined) =>
    `${needs(reader)}. ${capital(inGroups(given))} ma ${limit(given, "tylko ")}${given.sum}, więc ${others("jej ", mined, true)}.`,
  mirror: (end, middle, group, mined) =>
    `Tak samo z drugiej strony: ${end} dopuszcza w grupie ${group} tylko 1 minę, więc ${middle} ma minę poza tą grupą${mined.names ? `, na ${mined.names}` : ""}.`,
  lineSatisfied: (count, safe) =>
    `Te dwie miny wystarczają wszystkim ${count === 3 ? "trzem" : "czterem"} liczbom, więc ${others("ich ", safe, false)}.`,
  exactSafe: (middle, found, arms, safe) =>
    `${capital(middle)} musi mieć jeszcze ${hasMines(found.sum)} ${inGroups(found)}. Wtedy ${arms.name} ${arms.count > 1 ? "mają" : "ma"} już wszystkie miny, więc ${others(arms.count > 1 ? "ich " : "jej ", safe, false)}.`,
  exactMines: (middle, found, mined) =>
    `${capital(middle)} mieści ${inGroups(found)} tylko po jednej minie. Liczbom po jej obu stronach brakuje jeszcze po jednej, więc ${others("ich ", mined, true)}.`,

  left: (total, known, cells) =>
    `Znamy ${known} z ${ofMines(total)}. ${left(total - known)} na ${cellCount(cells)}.`,
  noneLeft: (total, safe) =>
    `${total === 0 ? "Na planszy nie ma min" : `Znamy już wszystkie miny (${total})`}, więc ${others("", safe, false)}.`,
  onlyMinesLeft: (mined) => `${left(mined.count)} i tyle samo pól, więc ${allMines(mined)}.`,
  totalBound: (count, given, spare, found) => {
    const facts = [
      given && lie(given),
      found.bound === "least" && spare > 0 && `poza grupami mamy tylko ${cellCount(spare)}`,
    ].filter(Boolean);
    return `${[left(count), ...facts].join(", ")}, więc ${lie(found, "dokładnie ")}.`;
  },
  totalSafe: (count, given, safe) =>
    `${left(count)}, a ${lie(given)}. Więcej min nie ma, więc ${others("", safe, false)}.`,
  totalMines: (count, given, mined) =>
    `${left(count)}, a ${lie(given, "tylko ")}. Brakuje jeszcze ${mined.count}, więc ${others("", mined, true)}.`,

  suppose: (cell, isMine, isInner) =>
    `Załóżmy${isInner ? " dodatkowo" : ""}, że ${cell ?? "to pole"} ${isMine ? "kryje minę" : "jest bezpieczne"}.`,
  forces: (clue, cells, areMines) =>
    areMines
      ? `Wtedy ${clue} potrzebuje ${cells.count === 1 ? "miny na swoim ostatnim polu" : "min na wszystkich pozostałych polach"}${cells.names ? `: ${cells.names}` : ""}.`
      : `Wtedy ${clue} ma już wszystkie miny, a ${others("jej ", cells, false)}.`,
  breaks: (clue, hasTooMany, count) =>
    `Ale wtedy ${clue} ${hasTooMany ? `miałaby aż ${hasMines(count)}` : count === 0 ? "nie miałaby miejsca na żadną minę" : `miałaby miejsce tylko na ${hasMines(count)}`}.`,
  breaksTotal: (count, hasTooMany, room, clues) => {
    const numbers = clues.names ?? (clues.count === 1 ? "zaznaczona liczba" : "zaznaczone liczby");
    const [need, leave] = clues.count === 1 ? ["potrzebuje", "zostawia"] : ["potrzebują", "zostawiają"];
    if (count < 0) return "Ale na to zabrakłoby min.";
    if (hasTooMany)
      return `Ale wtedy ${numbers} ${need} jeszcze ${ofMines(room)}, a na liczniku zostaje ${count}.`;
    return `Ale wtedy na liczniku zostaje ${count}, a ${clues.count > 0 ? `${numbers} ${leave}` : "jest"} miejsce tylko na ${room}.`;
  },
  opposite: (cell, isMine, isInner) =>
    `${isInner ? "W takim razie" : "A więc"} ${cell ?? (isInner ? "pole z ostatniego założenia" : "pole, od którego zaczęliśmy,")} ${isMine ? "kryje minę" : "jest bezpieczne"}.`,
  everyLayout: (count, safe, mined) => {
    const results = [safe, mined].flatMap((cells) =>
      cells.count > 0 ? `${cells.names ?? cellCount(cells.count)} ${outcome(cells, cells === mined)}` : [],
    );
    return `To zbyt skomplikowane, by pokazać krok po kroku. Jakkolwiek ułożyć miny wokół tych ${count} liczb, ${results.join(", a ")}.`;
  },
};
