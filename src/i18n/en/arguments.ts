import { capital } from "../capital.js";
import { counted, listed, spelled } from "./grammar.js";

/** Some cells. They are named only where no picture shows them. */
export interface CellsPhrase {
  readonly count: number;
  readonly names?: string;
}

/** What a step reads: a clue, or several whose mines are added up. */
export interface Reader {
  readonly name: string;
  readonly count: number;
  /** The mines that it has already, and those that it still needs. */
  readonly known: number;
  readonly needs: number;
  /** Whether two of the clues touch the same cell. */
  readonly overlaps: boolean;
}

/** The mines in one group, or in each of several. */
export interface Amount {
  readonly groups: readonly string[];
  readonly bound: "exactly" | "least" | "most";
  readonly each: readonly number[];
  readonly sum: number;
}

const MAX_GROUPS_LISTED = 4;
const MAX_TERMS = 12;

/** In a sum the counts are digits. Beside the board's own numbers they are words, as in "two mines". */
const mines = (count: number) => counted(count, "mine");
const few = (count: number, noun: string) => `${spelled(count)} ${noun}${count === 1 ? "" : "s"}`;
const are = (count: number) => (count === 1 ? "is" : "are");
const left = (count: number) => `${mines(count)} ${are(count)} left`;
const atLeastOrMost = ({ bound }: Amount, exactly = "") =>
  ({ exactly, least: "at least ", most: "at most " })[bound];
const groupsOf = ({ groups }: Amount) =>
  groups.length > MAX_GROUPS_LISTED ? `the ${groups.length} groups` : listed(groups);
const theGroups = (amount: Amount) =>
  amount.groups.length === 1 ? `group ${groupsOf(amount)}` : groupsOf(amount);
const hold = (amount: Amount, exactly?: string) => {
  const { each, sum } = amount;
  const terms = each.length > 1 && each.length <= MAX_TERMS ? `${each.join(" + ")} = ` : "";
  return `${groupsOf(amount)} ${each.length === 1 ? "holds" : "hold"} ${atLeastOrMost(amount, exactly)}${terms}${sum}`;
};
const itsMines = (count: number) =>
  ["its mine", "both its mines"][count - 1] ?? `all ${spelled(count)} of its mines`;
const hasKnown = ({ name, known }: Reader) => `${capital(name)} already has ${few(known, "mine")}`;
const needs = (reader: Reader) => {
  const { name, count, known, overlaps } = reader;
  if (count > 1) {
    const twice = overlaps ? " (shared ones count twice)" : "";
    return `${capital(name)} need ${few(reader.needs, known > 0 ? "more mine" : "mine")} in all${twice}`;
  }
  return `${hasKnown(reader)} and needs ${spelled(reader.needs)} more`;
};
/** A number with no known mines says by itself what it needs. */
const subject = (reader: Reader) =>
  reader.count > 1
    ? `${needs(reader)}. They`
    : reader.known > 0
      ? `${needs(reader)}. It`
      : capital(reader.name);
const from = (given: Amount, exactly?: string) =>
  `${atLeastOrMost(given, exactly)}${few(given.sum, "mine")} from ${theGroups(given)}`;
const named = ({ names }: CellsPhrase) => (names ? `, ${names},` : "");
const outcome = (cells: CellsPhrase, areMines: boolean) =>
  `${named(cells)} ${are(cells.count)} ${areMines ? (cells.count === 1 ? "a mine" : "mines") : "safe"}`;
const others = (whose: string, cells: CellsPhrase, areMines: boolean) =>
  `${whose} other ${cells.count === 1 ? "cell" : "cells"}${outcome(cells, areMines)}`;
const outside = ({ groups }: Amount, cells: CellsPhrase, areMines: boolean) =>
  `the ${cells.count === 1 ? "cell" : `${cells.count} cells`} outside ${groups.length === 1 ? groups[0] : "the groups"}${outcome(cells, areMines)}`;
const they = (cells: CellsPhrase, areMines: boolean) =>
  (cells.names ?? ["that cell", "both"][cells.count - 1] ?? `all ${spelled(cells.count)}`) +
  outcome({ count: cells.count }, areMines);

/** The steps of an argument. Each is a sentence or two that can be checked by looking at the board. */
export const argument = {
  titled: (pattern: string, text: string) => `${pattern} pattern. ${text}`,
  list: (items: readonly string[], more = 0) => listed(more > 0 ? [...items, `${more} more`] : items),
  /** With no place, the picture points at the clue: at this step's own, or at one that was just spoken of. */
  clue: (number: number, place: string | undefined, isPointedAt: boolean, reduced?: number) => {
    const digit = reduced === undefined ? number : `${number} (now a ${reduced})`;
    return place ? `the ${digit} at ${place}` : `${isPointedAt ? "this" : "the"} ${digit}`;
  },
  markedClues: (count: number) => `the ${spelled(count)} marked numbers`,
  groupIs: (group: string, names: string) => `Group ${group} is ${names}.`,

  known: ({ count, names }: CellsPhrase) =>
    `${capital(names ?? (count === 1 ? "the marked cell" : "the marked cells"))} ${count === 1 ? "is a mine. It" : "are mines. Each"} is next to a number whose covered cells must all be mines.`,
  full: (clue: string, cells: CellsPhrase, besidesSafe: boolean) =>
    `${besidesSafe ? `Apart from the safe ones, ${clue}` : capital(clue)} touches only ${few(cells.count, "covered cell")}, so ${they(cells, true)}.`,
  satisfied: ({ name, known }: Reader, safe: CellsPhrase) =>
    known === 0
      ? `${capital(name)} touches no mine, so its covered ${safe.count === 1 ? "cell" : "cells"}${outcome(safe, false)}.`
      : `${capital(name)} already has ${itsMines(known)}, so ${others("its", safe, false)}.`,
  reduce: (clues: string, numbers: readonly number[], pattern: string) =>
    numbers.length > 2
      ? `Take away the mines that they already have, and ${clues} read ${numbers.join("-")}.`
      : `Take away the mines that ${clues} already have, and treat them as ${numbers[0]} and ${numbers[1]}. That makes the ${pattern} pattern.`,

  reduceOne: (clue: string, known: number, reduced: number, pattern: string) =>
    `${capital(clue)} already has ${few(known, "mine")}, so treat it as a ${reduced}. That makes the ${pattern} pattern.`,
  /** A clue bounds a group. `spare` is the cells that it has outside the groups. */
  bound: (reader: Reader, given: Amount | undefined, spare: number, found: Amount) => {
    const { name, count, known } = reader;
    const group = `group ${found.groups[0]}`;
    if (!given && count === 1 && found.bound === "most") {
      return known > 0
        ? `${hasKnown(reader)}, so ${group} can hold at most ${spelled(found.sum)} more.`
        : `${capital(name)} touches all of ${group}, so the group can hold at most ${few(found.sum, "mine")}.`;
    }
    if (!given && count === 1 && found.bound === "exactly") {
      return known > 0
        ? `${hasKnown(reader)}, so its ${found.sum === 1 ? "last one" : `other ${spelled(found.sum)}`} must be in ${group}.`
        : `${capital(name)} must have ${itsMines(found.sum)} in ${group}.`;
    }
    const [gets, has] = count > 1 ? ["get", "have"] : ["gets", "has"];
    const facts = [
      given && `${gets} ${from(given)}`,
      found.bound === "least" &&
        spare > 0 &&
        `${has} only ${few(spare, "cell")} outside ${given ? "the groups" : group}`,
    ].filter(Boolean);
    const result = `holds ${atLeastOrMost(found, "exactly ")}${spelled(found.sum)}`;
    if (facts.length === 0) return `${needs(reader)}, so ${group} ${result}.`;
    return `${subject(reader)} ${facts.join(" and ")}, so ${given ? group : found.groups[0]} ${result}.`;
  },
  boundEach: (count: number, lessKnown: boolean) =>
    `Each marked number tells how many mines ${lessKnown ? "are still to be found" : "there are"} in its own group of cells. The ${spelled(count)} groups don't overlap.`,
  settleSafe: (reader: Reader, given: Amount, safe: CellsPhrase) =>
    reader.known > 0
      ? `${hasKnown(reader)} and gets ${reader.needs === 1 ? "its last one" : `the other ${spelled(reader.needs)}`} from ${theGroups(given)}, so ${others("its", safe, false)}.`
      : `${capital(reader.name)} gets ${itsMines(reader.needs)} from ${theGroups(given)}, so ${others("its", safe, false)}.`,
  settleMines: (reader: Reader, given: Amount, mined: CellsPhrase) =>
    `${subject(reader)} gets ${from(given, "only ")}, so ${others("its", mined, true)}.`,
  /** "Only one" is true both of a group that holds exactly one mine and of one that holds at most one. */
  mirror: (end: string, middle: string, group: string, mined: CellsPhrase) =>
    `In the same way, ${end} allows only one mine in group ${group}. So ${middle} must have a mine outside ${group}${mined.names ? `, at ${mined.names}` : ""}.`,
  lineSatisfied: (count: number, safe: CellsPhrase) =>
    `With these two mines, all ${spelled(count)} numbers have what they need, so ${others("their", safe, false)}.`,
  exactSafe: (middle: string, found: Amount, arms: Reader, safe: CellsPhrase) =>
    `${capital(middle)} still needs ${few(found.sum, "mine")} from ${theGroups(found)}. That is enough for ${arms.name}, so ${others(arms.count > 1 ? "their" : "its", safe, false)}.`,
  exactMines: (middle: string, found: Amount, mined: CellsPhrase) =>
    `${capital(middle)} has room for only one mine in each of ${groupsOf(found)}. The numbers on either side of it need one more each, so ${others("their", mined, true)}.`,

  left: (total: number, known: number, cells: number) =>
    `${known} of the ${total} mines ${are(known)} known, so ${total - known} ${are(total - known)} left for the other ${counted(cells, "cell")}.`,
  noneLeft: (total: number, safe: CellsPhrase) =>
    `${total === 0 ? "The board has no mines" : total === 1 ? "The board's only mine is known" : `All ${total} mines are known`}, so ${others("the", safe, false)}.`,
  onlyMinesLeft: (mined: CellsPhrase) =>
    `${left(mined.count)} for ${counted(mined.count, "cell")}, so ${they(mined, true)}.`,
  totalBound: (count: number, given: Amount | undefined, spare: number, found: Amount) => {
    const facts = [
      given && hold(given),
      found.bound === "least" && spare > 0 && `only ${counted(spare, "cell")} ${are(spare)} in no group`,
    ];
    const reasons = [left(count), ...facts.filter((fact) => typeof fact === "string")];
    return `${listed(reasons)}, so group ${found.groups[0]} holds ${atLeastOrMost(found, "exactly ")}${found.sum}.`;
  },
  totalSafe: (count: number, given: Amount, safe: CellsPhrase) =>
    `${left(count)}, and ${hold(given)}. That leaves none, so ${outside(given, safe, false)}.`,
  totalMines: (count: number, given: Amount, mined: CellsPhrase) =>
    `${left(count)}, and ${hold(given, "only ")}. That leaves ${mined.count}, so ${outside(given, mined, true)}.`,

  suppose: (cell: string | undefined, isMine: boolean, isInner: boolean) =>
    `Suppose ${isInner ? "also " : ""}that ${cell ?? "this cell"} ${isMine ? "were a mine" : "were safe"}.`,
  forces: (clue: string, cells: CellsPhrase, areMines: boolean) => {
    const rest = `${cells.count === 1 ? "cell" : "cells"}${named(cells)}`;
    return areMines
      ? `Then ${clue} would need its last ${rest} to be ${cells.count === 1 ? "a mine" : "mines"}.`
      : `Then ${clue} would have all its mines, so its other ${rest} would be safe.`;
  },
  breaks: (clue: string, hasTooMany: boolean, count: number) =>
    `But then ${clue} would have ${hasTooMany ? `${few(count, "mine")}, which is too many` : count === 0 ? "no room for a mine" : `room for only ${few(count, "mine")}`}.`,
  /** `clues` share no cell. `limit` is the fewest mines that they need, or the most that all the cells can hold. */
  breaksTotal: (count: number, hasTooMany: boolean, limit: number, clues: CellsPhrase) => {
    const numbers = clues.names ?? (clues.count === 1 ? "the marked number" : "the marked numbers");
    if (count < 0) return "But that would take more mines than are left.";
    if (hasTooMany)
      return `But then ${numbers} would need ${mines(limit)}, with ${count === 0 ? "none" : `only ${count}`} left.`;
    return `But then ${mines(count)} would be left, and ${clues.count > 0 ? `${numbers} would leave` : "there would be"} room for only ${limit}.`;
  },
  opposite: (cell: string | undefined, isMine: boolean, isInner: boolean) =>
    `So ${cell ?? (isInner ? "the cell we just tried" : "the cell we started with")} ${isInner ? "would be" : "is"} ${isMine ? "a mine" : "safe"}.`,
  everyLayout: (count: number, safe: CellsPhrase, mined: CellsPhrase) => {
    const results = [safe, mined].flatMap((cells) =>
      cells.count > 0
        ? (cells.names ?? counted(cells.count, "marked cell")) +
          outcome({ count: cells.count }, cells === mined)
        : [],
    );
    return `This is too complicated to show in steps. However the mines are placed around these ${count} numbers, ${results.join(", and ")}.`;
  },
};
