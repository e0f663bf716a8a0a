import type { Face } from "../../../game/view.js";
import { wholePercent } from "../../../i18n/numbers.js";
import type { Mark } from "../../../wording/caption.js";
import { BOLD, ink, PLAIN, paper, REVERSE, type Style, UNDERLINE } from "../tty/style.js";
import type { Palette } from "./themes.js";

/** Two columns by one line is as near to a square as a terminal comes. */
export const TILE_WIDTH = 2;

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
  clue: "<",
  safe: "✓",
  mine: "!",
  guess: "?",
  played: "@",
  doubted: "?",
  known: "✱",
  wrong: "✗",
  wasted: "x",
};
const ALWAYS_SIGNED: readonly Mark[] = ["doubted", "played", "wasted"];
const DIGITS = "0123456789";
/** Odds fill their cell. With no colour to part them from a clue or from each other, they sit low and high by turns. */
const SMALL_DIGITS = ["₀₁₂₃₄₅₆₇₈₉", "⁰¹²³⁴⁵⁶⁷⁸⁹"];

/** How a cell is drawn. Without a palette, the two characters alone tell every state apart. */
export function tile(state: TileState, palette: Palette | undefined): [text: string, style: Style] {
  const shown = withOddsAsMark(state);
  if (state.isQuestioned && state.face === "covered" && !shown.mark && shown.chance === undefined) {
    const style = state.hasCursor ? palette?.cursor : palette?.faces.flag;
    return ["??", BOLD | (style ?? emphasisOf(shown))];
  }
  return [
    textOf(shown, palette !== undefined),
    palette ? BOLD | colourOf(shown, palette) : emphasisOf(shown),
  ];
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

function textOf({ face, mark, chance, hasCursor, shade = 0 }: TileState, hasColour: boolean): string {
  if (chance !== undefined) return twoDigits(chance, hasColour ? DIGITS : SMALL_DIGITS[shade]);
  if (face === "covered" && mark) return `${MARKS[mark]} `;
  if (hasColour && hasCursor && (face === "covered" || face === 0)) return face === 0 ? "  " : "[]";
  // In colour a covered cell's character is unseen, and is there for whoever reads the screen as text.
  if (hasColour && face === "covered") return "░ ";
  if (mark === "wrong") return "⚑✗";
  const text = typeof face !== "number" ? FACES[face] : face > 0 ? `${face} ` : hasColour ? "  " : "∙ ";
  const needsSign =
    mark && face !== "mine" && mark !== "known" && (!hasColour || hasCursor || ALWAYS_SIGNED.includes(mark));
  return needsSign ? text[0] + MARKS[mark] : text;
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

function emphasisOf({ face, mark, chance, hasCursor, shade }: TileState): Style {
  if (hasCursor || face === "exploded") return BOLD | REVERSE;
  if (mark === "wrong") return BOLD | REVERSE;
  if (mark && mark !== "known") return BOLD | UNDERLINE;
  // In ASCII, only this keeps neighbouring odds from running together into one long number.
  if (chance !== undefined) return shade ? UNDERLINE : PLAIN;
  return face === "covered" || face === 0 ? PLAIN : BOLD;
}
