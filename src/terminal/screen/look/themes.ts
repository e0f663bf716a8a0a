import type { Preferences } from "../../../app/preferences.js";
import type { Mark } from "../../../wording/caption.js";
import { refusesColour } from "../../text.js";
import { BOLD, DIM, ink, PLAIN, paper, REVERSE, type Style } from "../tty/style.js";

/** A board's colours, from the fixed part of the 256, so that it reads the same on any background. */
export interface Palette {
  /** Two shades each, which alternate as on a chessboard and so draw the grid. */
  readonly covered: readonly [number, number];
  readonly open: readonly [number, number];
  /** For the clues 1 to 8. */
  readonly digits: readonly number[];
  readonly faces: Readonly<Record<"flag" | "mine" | "exploded" | "wrong-flag", Style>>;
  readonly marks: Readonly<Record<Mark, Style>>;
  /** For the groups of an argument, in turn. */
  readonly groups: readonly Style[];
  readonly cursor: Style;
  /** Backgrounds that pass over cells in a wave. Every number can be read on them. */
  readonly tints: Readonly<Record<"opening" | "lost" | "won" | "best", number>>;
  /** For odds, from nearly safe to nearly certain, in two shades that keep neighbours' numbers apart. */
  readonly heat: readonly (readonly Style[])[];
}

/** Text keeps the terminal's own background and palette. */
export interface Theme {
  readonly palette?: Palette;
  readonly faint: Style;
  readonly key: Style;
  readonly selected: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly warning: Style;
}

const BLACK = 16;
const WHITE = 231;
const on = (text: number, background: number) => ink(text) | paper(background);
const blackOn = (background: number) => on(BLACK, background);
const heat = (...steps: number[][]) => steps.map((shades) => shades.map(blackOn));

const TEXT = { faint: DIM, key: BOLD | ink(6), good: BOLD | ink(2), bad: BOLD | ink(1), warning: ink(3) };

const MARKS = {
  clue: blackOn(153),
  safe: blackOn(77),
  mine: on(WHITE, 125),
  guess: blackOn(215),
  played: blackOn(177),
  doubted: blackOn(215),
  wasted: blackOn(215),
  known: on(210, 237),
  wrong: on(WHITE, 160),
};

const DARK: Palette = {
  covered: [240, 242],
  open: [234, 235],
  digits: [75, 77, 203, 141, 215, 44, 255, 248],
  faces: { flag: on(210, 237), mine: blackOn(248), exploded: on(WHITE, 160), "wrong-flag": blackOn(208) },
  marks: MARKS,
  groups: [183, 80, 218, 222, 111].map(blackOn),
  cursor: blackOn(220),
  tints: { opening: 237, lost: 208, won: 22, best: 58 },
  heat: heat([151, 194], [186, 229], [222, 230], [215, 223], [210, 217]),
};

const LIGHT: Palette = {
  ...DARK,
  covered: [249, 251],
  open: [WHITE, 255],
  tints: { opening: 253, lost: 166, won: 157, best: 222 },
  digits: [21, 22, 160, 18, 88, 23, BLACK, 241],
  faces: { ...DARK.faces, flag: on(124, 252), mine: on(WHITE, 239) },
  marks: { ...MARKS, clue: blackOn(117), known: on(124, 252) },
};

/** Blue against orange, and light against dark: nothing rests on red against green. */
const COLOUR_BLIND: Palette = {
  ...DARK,
  digits: [75, 214, 231, 175, 227, 43, 147, 248],
  faces: { flag: on(223, 239), mine: blackOn(248), exploded: blackOn(226), "wrong-flag": on(WHITE, 90) },
  marks: {
    ...MARKS,
    clue: on(WHITE, 25),
    safe: blackOn(81),
    mine: on(WHITE, 94),
    guess: blackOn(229),
    doubted: blackOn(229),
    known: on(223, 239),
    wrong: on(WHITE, 90),
  },
  groups: [183, 214, 250, 111, 187].map(blackOn),
  cursor: blackOn(WHITE),
  tints: { ...DARK.tints, won: 24 },
  heat: heat([117, 153], [153, 195], [187, 230], [222, 229], [214, 221]),
};

export const THEMES: Readonly<Record<Exclude<Preferences["theme"], "auto">, Theme>> = {
  dark: { ...TEXT, palette: DARK, selected: BOLD | DARK.cursor },
  light: { ...TEXT, palette: LIGHT, selected: BOLD | LIGHT.cursor, key: BOLD | ink(4), warning: ink(5) },
  "colour-blind": {
    ...TEXT,
    palette: COLOUR_BLIND,
    selected: BOLD | REVERSE,
    good: BOLD | ink(6),
    bad: BOLD | ink(3),
  },
  none: { faint: PLAIN, key: BOLD, selected: BOLD | REVERSE, good: BOLD, bad: BOLD, warning: BOLD },
};

export function automaticTheme(env = process.env): Theme {
  const { TERM = "", COLORFGBG = "" } = env;
  const hasFewColours = TERM === "linux" || TERM === "ansi" || /^vt\d/.test(TERM);
  if (refusesColour(env) || hasFewColours) return THEMES.none;
  // Some terminals give their colours here as "text;background"; 7 and 15 are the whites.
  return COLORFGBG.endsWith(";7") || COLORFGBG.endsWith(";15") ? THEMES.light : THEMES.dark;
}
