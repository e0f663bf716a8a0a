import type { Face } from "../../../game/view.js";
import { wholePercent } from "../../../i18n/numbers.js";
import type { Mark } from "../../../wording/caption.js";
import { BOLD, ink, PLAIN, paper, REVERSE, type Style, UNDERLINE } from "../tty/style.js";
import type { Palette } from "./themes.js";

/** A cell's columns and lines on the screen. */
export interface CellShape {
  readonly width: number;
  readonly height: number;
}

/** Two columns by one line is as near to a square as the smallest cell can come. */
export const SMALLEST_CELL: CellShape = { width: 2, height: 1 };

/** All that a cell's look depends on, besides its state. */
export interface CellLook {
  readonly palette: Palette | undefined;
  readonly width: number;
}

/** Two characters, or three in a cell that is wide enough. */
export type DrawnTile = [text: string, style: Style];

export interface TileState {
  readonly face: Face;
  readonly mark?: Mark;
  /** The chance of a mine, while odds are shown. */
  readonly chance?: number;
  readonly hasCursor?: boolean;
  /** The player's own question mark. */
  readonly isQuestioned?: boolean;
  /** Which of the chessboard's two shades the cell has. */
  readonly shade?: number;
}

const FACES = { covered: "■ ", flag: "⚑ ", mine: "✱ ", exploded: "✱!", "wrong-flag": "✗ " };
const MARKS: Readonly<Record<Mark, string>> = {
  clue: "'",
  safe: "✓",
  mine: "!",
  guess: "?",
  played: "@",
  doubted: "?",
  known: "!",
  wrong: "✗",
  wasted: "x",
};
const ALWAYS_SIGNED: readonly Mark[] = ["doubted", "played", "wasted"];
/** In the smallest cells, odds leave no room for a gap. They sit low and high by turns, so as not to run together. */
const SMALL_DIGITS = ["₀₁₂₃₄₅₆₇₈₉", "⁰¹²³⁴⁵⁶⁷⁸⁹"];

/** How a cell is drawn. Without a palette, the characters alone tell every state apart. */
export function tile(state: TileState, palette: Palette | undefined, width = SMALLEST_CELL.width): DrawnTile {
  const shown = withOddsAsMark(state);
  if (state.isQuestioned && state.face === "covered" && !shown.mark && shown.chance === undefined) {
    const style = state.hasCursor ? palette?.cursor : palette?.faces.flag;
    return ["??", BOLD | (style ?? emphasisOf(shown))];
  }
  // In ASCII and in Chinese the small digits become ordinary ones, and then the underline parts them.
  const isUnderlined = shown.chance !== undefined && width === SMALLEST_CELL.width && shown.shade === 1;
  const style = palette ? BOLD | colourOf(shown, palette) : emphasisOf(shown);
  return [textOf(shown, { palette, width }), style | (isUnderlined ? UNDERLINE : PLAIN)];
}

/** Which of the legend's signs a cell shows, if it needs one. */
export function signOf(state: TileState): Mark | "odds" | "exploded" | "wrong-flag" | undefined {
  const { face, mark, chance } = withOddsAsMark(state);
  // A flag on a known mine is drawn as any other flag.
  if (mark === "known" && face === "flag") return undefined;
  if (mark) return mark;
  if (chance !== undefined) return "odds";
  return face === "exploded" || face === "wrong-flag" ? face : undefined;
}

/** One character for what the player did to a cell, which must stay in sight beside a group's letter. */
export function moveSignOf({ face, mark }: TileState): string | undefined {
  if (face === "flag" || face === "wrong-flag" || face === "exploded") return FACES[face][0];
  return mark === "played" ? MARKS.played : undefined;
}

/** A number that a sentence is about: ringed where there is room, and otherwise ticked. An arrow would read as "less than". */
export function pointedAt(digit: number, width: number): string {
  return width > SMALLEST_CELL.width ? `(${digit})` : `${digit}${MARKS.clue}`;
}

/** Odds that are certain show as marks, and so does a flag that they do not bear out. */
function withOddsAsMark(state: TileState): TileState {
  const { face, mark, chance, hasCursor, shade } = state;
  const marked = (sign: Mark | undefined) => ({ face, mark: sign, hasCursor, shade });
  if (face === "exploded") return marked(undefined);
  if (chance === undefined) return state;
  if (mark || face !== "covered")
    return marked(mark ?? (face === "flag" && chance < 1 ? "doubted" : undefined));
  return chance > 0 && chance < 1 ? state : marked(chance === 0 ? "safe" : "mine");
}

function textOf(
  { face, mark, chance, hasCursor, shade = 0 }: TileState,
  { palette, width }: CellLook,
): string {
  const hasColour = palette !== undefined;
  const isWide = width > SMALLEST_CELL.width;
  if (chance !== undefined)
    return isWide ? `${wholePercent(chance)}%` : twoDigits(chance, SMALL_DIGITS[shade]);
  if (face === "covered" && mark) return `${MARKS[mark]} `;
  if (mark === "clue" && typeof face === "number") return pointedAt(face, width);
  if (hasColour && hasCursor && face === "covered") return isWide ? "[ ]" : "[]";
  // In colour a covered cell's character is unseen, and is there for whoever reads the screen as text.
  if (hasColour && face === "covered") return "░ ";
  if (mark === "wrong") return "⚑✗";
  const text = unmarkedText(face, hasColour);
  const needsSign =
    mark && face !== "mine" && mark !== "known" && (!hasColour || hasCursor || ALWAYS_SIGNED.includes(mark));
  return needsSign ? text[0] + MARKS[mark] : text;
}

function unmarkedText(face: Face, hasColour: boolean): string {
  if (typeof face !== "number") return FACES[face];
  if (face > 0) return `${face} `;
  return hasColour ? "  " : "∙ ";
}

function twoDigits(chance: number, digits: string): string {
  const percent = wholePercent(chance);
  return digits[Math.floor(percent / 10)] + digits[percent % 10];
}

function colourOf({ face, mark, chance, hasCursor, shade = 0 }: TileState, palette: Palette): Style {
  if (hasCursor) return palette.cursor;
  if (mark) return palette.marks[mark];
  if (chance !== undefined) return palette.heat[Math.floor(Math.sqrt(chance) * palette.heat.length)][shade];
  if (face === "covered") return ink(palette.covered[shade]) | paper(palette.covered[shade]);
  if (typeof face !== "number") return palette.faces[face];
  return ink(palette.digits[Math.max(face - 1, 0)]) | paper(palette.open[shade]);
}

function emphasisOf({ face, mark, hasCursor }: TileState): Style {
  if (hasCursor || face === "exploded") return BOLD | REVERSE;
  if (mark === "wrong") return BOLD | REVERSE;
  if (mark && mark !== "known") return BOLD | UNDERLINE;
  return face === "covered" || face === 0 ? PLAIN : BOLD;
}
