// Layouts that are not plain `*` and `.`. They are tried only once the plain reading has failed.

import type { SaperError } from "../base/error.js";
import { filledLines, type Line, quote } from "../base/text.js";
import type { GridRow } from "../grid/cells.js";
import { withoutBlankMargins } from "../grid/delimited.js";
import { hasFrame } from "../grid/frames.js";
import { mayHaveLabels } from "../grid/labels.js";
import { BLANK, isProse, type PastedLine, pastedLines } from "../grid/lines.js";
import { pastedGrid } from "../grid/pasted-grid.js";
import { errorAt, notARow } from "./errors.js";
import type { Dialect } from "./line.js";

const MINE_SIGNS = [..."*#xXMB@💣💥✱"];
const EMPTY_SIGNS = [...".-_·∙⬜□"];
/** Beside `x` or `#`, these are as often the mine. */
const EMPTY_BESIDE_A_PLAIN_MINE = [..."oOE"];
const PLAIN_MINES = [..."*M💣"];
/** Enough text to tell the characters by. */
const SAMPLE_LENGTH = 2 ** 20;

export type Signs = Required<Pick<Dialect, "mine" | "empty">>;

/**
 * The characters of a text whose plain reading failed with `failure`, if they are others than were tried.
 * Otherwise this throws that failure, or else one that asks which character is which.
 */
export function otherSigns(text: string, dialect: Dialect, failure: SaperError): Signs {
  const lines = [...filledLines(text.slice(0, SAMPLE_LENGTH).normalize("NFKC"))].filter(
    (line) => !isProse(line, "-"),
  );
  const rows = lines.filter((line) => /[^\d\s,;"]/.test(line.text));
  // With no other character than digits, the rows are those that are no header.
  const body = rows.length > 0 ? rows : lines.filter((line) => /^[01\s,;"]+$/.test(line.text));
  const used = new Set(body.flatMap((line) => [...new Set(line.text.replace(/[\s,;"]|\ufe0f/g, ""))]));
  const signs = certainSigns(used, dialect);
  if (signs && (signs.mine !== (dialect.mine ?? "*") || signs.empty !== (dialect.empty ?? "."))) return signs;
  const isAlphabet =
    !signs &&
    !(dialect.mine && dialect.empty) &&
    used.size <= 2 &&
    body.length > 0 &&
    !(used.has("*") && /\d/.test([...used].join("")));
  const newest = body.find(({ text }) => text.includes([...used].at(-1) ?? ""));
  throw isAlphabet && newest ? whichIsMine(newest.number, used) : failure;
}

/** Undefined unless just one of the characters is known as a mine, and just one as an empty cell. */
function certainSigns(
  used: ReadonlySet<string>,
  { mine, empty, spaces, digits }: Dialect,
): Signs | undefined {
  const others = [...used].filter((sign) => sign !== mine && sign !== empty && !(digits && /\d/.test(sign)));
  // Told one of two characters, the other follows.
  if ((mine === undefined) !== (empty === undefined) && others.length === 1) {
    return { mine: mine ?? others[0], empty: empty ?? others[0] };
  }
  const mines = mine ? [mine] : others.filter((sign) => MINE_SIGNS.includes(sign));
  const known = PLAIN_MINES.includes(mines[0]) ? [...EMPTY_SIGNS, ...EMPTY_BESIDE_A_PLAIN_MINE] : EMPTY_SIGNS;
  const empties = empty ? [empty] : others.filter((sign) => known.includes(sign) || sign === BLANK);
  if (mines.length > 1 || empties.length > 1) return undefined;
  const rest = others.filter((sign) => !mines.includes(sign) && !empties.includes(sign));
  // Beside both kinds, punctuation may be a title's; the reading will tell.
  const isUnexplained = rest.some(
    (sign) => /\p{L}/u.test(sign) || mines.length === 0 || empties.length === 0,
  );
  const isLoneLetter = !mine && empties.length === 0 && !spaces && /\p{L}/u.test(mines[0] ?? "");
  return isUnexplained || isLoneLetter ? undefined : { mine: mines[0] ?? "*", empty: empties[0] ?? "." };
}

function whichIsMine(line: number, used: ReadonlySet<string>): SaperError {
  return errorAt(line, (say) => say.whichIsMine([...used].map(quote).join(", ")));
}

/** The grids in frames, tables, lists or under column numbers, with cells of `*`, `.` and any digits. */
export function decoratedGrids(
  text: string,
  dialect: Dialect,
): { mine: string; grids: GridRow[][] } | undefined {
  const start = [...filledLines(text.slice(0, SAMPLE_LENGTH))];
  if (!start.some((line) => hasFrame(line) || mayHaveLabels(line)) && !/:bomb:|:zero:|\u20e3/.test(text))
    return undefined;
  const given = `${dialect.mine ?? ""}${dialect.empty ?? ""}${dialect.spaces ? BLANK : ""}`;
  const grids = paragraphs(pastedLines(text))
    .map((lines) => pastedGrid(lines, { signs: given, hasClues: /\d/.test(given) }).rows)
    .filter((rows) => rows.length > 0)
    .map((rows) => (hasEmptySign(rows, dialect) ? withoutBlankMargins(rows) : rows));
  if (grids.length === 0) return undefined;

  const rows = grids.flat();
  const used = new Set(rows.flatMap(({ cells }) => [...new Set(cells)]));
  if (dialect.spaces) used.delete(BLANK);
  const signs = certainSigns(used, dialect);
  if (!signs) throw whichIsMine(rows[0].number, used);
  // In a frame, `| * * |` is two cells or five.
  if (used.size === 1 && used.has(signs.mine) && !dialect.spaces && /[|│] [^|│\n]+ [^|│\n]+[|│]/.test(text)) {
    throw errorAt(rows[0].number, (say) => say.onlyStarsAndGaps);
  }
  const plainRow = ({ number, cells }: GridRow): GridRow => ({
    number,
    cells: cells.map((sign) => {
      if (sign === signs.mine) return "*";
      if (sign === signs.empty || (dialect.spaces && sign === BLANK)) return ".";
      if (dialect.digits && /\d/.test(sign)) return sign;
      throw notARow(number, cells.join(""), { ...dialect, ...signs });
    }),
  });
  return { mine: signs.mine, grids: grids.map((grid) => grid.map(plainRow)) };
}

/** Whether something other than a blank stands for an empty cell. */
function hasEmptySign(rows: readonly GridRow[], { empty, spaces }: Dialect): boolean {
  const isEmptySign = (sign: string) => sign === empty || EMPTY_SIGNS.includes(sign);
  return !spaces && rows.some(({ cells }) => cells.some(isEmptySign));
}

/** The layouts in what `saper generate --json` prints, also once it is indented, if the text is nothing else. */
export function jsonGrids(text: string): { mine: string; grids: GridRow[][] } | undefined {
  const objects: Line[] = [];
  for (const line of filledLines(text)) {
    const last = line.text.startsWith("{") ? undefined : objects.pop();
    objects.push(last ? { number: last.number, text: last.text + line.text } : line);
  }
  const grids = objects.map(rowsOfJsonBoard);
  return grids.length > 0 && grids.every((rows) => rows.length > 0) ? { mine: "*", grids } : undefined;
}

function rowsOfJsonBoard({ number, text }: Line): GridRow[] {
  if (!text.endsWith("}")) return [];
  const [, list = ""] = /^\s*\{.*?"rows": ?\[([*.", ]+)\]/.exec(text) ?? [];
  const rows = (list.match(/[*.]+/g) ?? []).map((row) => ({ number, cells: [...row] }));
  return rows.every(({ cells }) => cells.length === rows[0].cells.length) ? rows : [];
}

/** The runs of lines between blank ones, up to a closing `0 0`. */
function paragraphs(lines: readonly PastedLine[]): PastedLine[][] {
  const found: PastedLine[][] = [[]];
  for (const line of lines.at(-1)?.text.trim() === "0 0" ? lines.slice(0, -1) : lines) {
    if (line.isAfterGap) found.push([]);
    found[found.length - 1].push(line);
  }
  return found;
}
