// What the characters of a position mean.
import { errorsFrom, type SaperError, TranslatedError, type Translations } from "../../base/error.js";
import { quote } from "../../base/text.js";
import { COVERED, type Position, type Side } from "../../board/position.js";
import { type CellIndex, neighbours, type Size } from "../../board/size.js";
import type { GridRow } from "../../grid/cells.js";
import { BLANK } from "../../grid/lines.js";
import { checkRectangle } from "../../grid/pasted-grid.js";
import type { PositionWords } from "../../i18n/en/errors/position.js";
import { POSITION_ERRORS } from "../../i18n/errors.js";
import { checkedSize } from "../checks.js";

const failure = errorsFrom(POSITION_ERRORS);

/** A position, and the covered cells that the player takes for mines. */
export interface MarkedPosition {
  readonly position: Position;
  readonly flags: CellIndex[];
  /** The sides past which the board goes on. */
  readonly cutOff?: readonly Side[];
}

/** For each kind of cell that is no number, the characters that stand for it. */
export interface Alphabet {
  readonly covered?: string;
  readonly empty?: string;
  readonly flag?: string;
}

type Kind = keyof Alphabet;
type Meanings = ReadonlyMap<string, Kind | number>;

/** `*` is a mine shown after the end. The solver trusts it no more than a flag. */
const CERTAIN: Alphabet = { covered: "#H?■█▓▒░❓❔", empty: "_0∙", flag: "Ff*⚑🚩🏴⛳💣💥✱" };
/** These are a covered cell to some people, and an empty one to others. */
const COVERED_OR_EMPTY = `${BLANK}.-·•oO`;
/** These are a covered cell to some people, and a flag to others. The solver treats both alike. */
const COVERED_OR_FLAG = "xXM!";
const SQUARES = "⬜⬛◻◼◽◾▫▪□☐🔲🔳🟥🟧🟨🟩🟦🟪🟫";

/** A character whose meaning only the player can tell. A front end may ask, and read again with an `Alphabet`. */
export class UnknownSignError extends TranslatedError {
  readonly sign: string;

  constructor(sign: string, translations: Translations) {
    super("bad-input", translations);
    this.sign = sign;
  }
}

export interface RowOptions {
  /** It overrides the usual meanings. */
  readonly alphabet?: Alphabet;
  readonly mines?: number;
  /** What a row's `number` counts, for messages. */
  readonly unit?: "line" | "row";
}

export function readRows(
  rows: readonly GridRow[],
  { alphabet = {}, mines, unit = "line" }: RowOptions,
): MarkedPosition {
  if (rows.length === 0) throw failure("bad-input", (say) => say.noPosition);
  const size = checkedSize(rows[0].cells.length, rows.length);
  checkRectangle(rows, unit);
  // Many times faster than `flatMap`, on a million cells.
  const signs = ([] as string[]).concat(...rows.map(({ cells }) => cells));
  const meanings = settleMeanings(size, signs, alphabet);
  const clues = new Int8Array(signs.length).fill(COVERED);
  const flags: CellIndex[] = [];
  signs.forEach((sign, cell) => {
    const meaning = meanings.get(sign);
    if (meaning === undefined) throw unknownSign(sign, rows[Math.floor(cell / size.width)], unit);
    if (meaning === "flag") flags.push(cell);
    else if (meaning !== "covered") clues[cell] = meaning === "empty" ? 0 : meaning;
  });
  return { position: withTotal({ ...size, clues }, mines), flags };
}

/** Whether the grid has other characters both for a covered cell and for an empty one. */
export function blankIsNoCell(rows: readonly GridRow[], alphabet: Alphabet): boolean {
  const uses = (kind: Kind) => {
    const signs = new Set(`${CERTAIN[kind]}${alphabet[kind] ?? ""}`);
    return rows.some(({ cells }) => cells.some((sign) => signs.has(sign)));
  };
  return !Object.values(alphabet).join("").includes(BLANK) && uses("covered") && uses("empty");
}

export function withTotal(position: Position, mines: number | undefined): Position {
  if (mines === undefined) return position;
  const cells = position.clues.length;
  if (Number.isInteger(mines) && mines >= 0 && mines <= cells) return { ...position, mines };
  throw failure("bad-input", (say) => say.badTotal(cells, mines));
}

/**
 * A doubtful character has two possible meanings. It gets one if another character of the grid already
 * has the other; and coloured squares get the only meanings under which the numbers can be right.
 */
function settleMeanings(size: Size, signs: readonly string[], alphabet: Alphabet): Meanings {
  const meanings = new Map<string, Kind | number>([1, 2, 3, 4, 5, 6, 7, 8].map((clue) => [`${clue}`, clue]));
  for (const known of [CERTAIN, alphabet]) {
    for (const kind of ["covered", "empty", "flag"] as const) {
      for (const sign of known[kind] ?? "") meanings.set(sign, kind);
    }
  }
  const used = [...new Set(signs)];
  const isTaken = (kind: Kind) => used.some((sign) => meanings.get(sign) === kind);
  const unknown = (among = "") => used.filter((sign) => !meanings.has(sign) && [...among].includes(sign));
  const fits = (...guesses: [string, Kind][]) => numbersFit(size, signs, new Map([...meanings, ...guesses]));

  const marks = unknown(COVERED_OR_FLAG);
  if (marks.length === 1 && isTaken("covered") && !isTaken("flag")) meanings.set(marks[0], "flag");
  if (marks.length === 1 && isTaken("flag") && !isTaken("covered")) meanings.set(marks[0], "covered");

  const doubtful = unknown(COVERED_OR_EMPTY + SQUARES);
  const [first, second] = doubtful;
  if (doubtful.length === 1 && isTaken("empty") && !isTaken("covered")) meanings.set(first, "covered");
  else if (doubtful.length === 1 && isTaken("covered") && !isTaken("empty")) {
    // An empty cell opens all around it, so one beside a covered cell means something else.
    const isCovered = (cell: CellIndex) => meanings.get(signs[cell]) === "covered";
    const isOdd = signs.some((sign, cell) => sign === first && neighbours(size, cell).some(isCovered));
    if (!isOdd) meanings.set(first, "empty");
  } else if (
    doubtful.length <= 2 &&
    unknown(SQUARES).length > 0 &&
    !isTaken("covered") &&
    !isTaken("empty")
  ) {
    const asCovered = fits([first, "covered"], [second, "empty"]);
    if (asCovered !== fits([first, "empty"], [second, "covered"])) {
      meanings.set(first, asCovered ? "covered" : "empty").set(second, asCovered ? "empty" : "covered");
    }
  }

  // Either meaning of the marks that are left gives the same answer, so there is nothing to ask.
  for (const mark of unknown(COVERED_OR_FLAG)) meanings.set(mark, isTaken("covered") ? "flag" : "covered");
  return meanings;
}

/** Whether each number has room for its mines, and no empty cell touches one that is not open. */
function numbersFit(size: Size, signs: readonly string[], meanings: Meanings): boolean {
  const isClosed = (cell: CellIndex) => ["covered", "flag"].includes(`${meanings.get(signs[cell])}`);
  return signs.every((sign, cell) => {
    const meaning = meanings.get(sign);
    if (meaning === "empty") return !neighbours(size, cell).some(isClosed);
    return typeof meaning !== "number" || neighbours(size, cell).filter(isClosed).length >= meaning;
  });
}

function unknownSign(sign: string, { number, cells }: GridRow, unit: "line" | "row"): SaperError {
  const why = (say: PositionWords) => {
    const name = sign === BLANK ? say.blank : quote(sign);
    const isDoubtful = `${COVERED_OR_EMPTY}${SQUARES}`.includes(sign);
    return isDoubtful ? say.coveredOrEmpty(name, quote(sign)) : say.notACell(name);
  };
  const { translations } = failure("bad-input", (say) =>
    say.atCell(say[unit](number), cells.indexOf(sign) + 1, why(say)),
  );
  return new UnknownSignError(sign, translations);
}
