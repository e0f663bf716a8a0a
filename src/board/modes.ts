/**
 * How mines are dealt. `no-guess`: the first cell opens an area and logic alone wins.
 * `modern`: at random, and the first cell opens an area. `classic`: at random, and the first cell is safe.
 * `fair`: as `modern`, but a guess that cannot be avoided is always safe, and any other guess is a mine.
 */
export type Mode = "no-guess" | "modern" | "classic" | "fair";

interface ModeRules {
  /** The first cell has no mine beside it. Otherwise it is only safe. */
  readonly firstCellOpensArea: boolean;
  /** Logic alone clears the board. Otherwise the mines lie at random. */
  readonly isNoGuess: boolean;
  /** The hidden mines are laid again during the game, so that luck decides nothing. */
  readonly isFair: boolean;
}

/** What each mode promises. Menus number the modes in this order. */
export const MODE_RULES: Readonly<Record<Mode, ModeRules>> = {
  "no-guess": { firstCellOpensArea: true, isNoGuess: true, isFair: false },
  modern: { firstCellOpensArea: true, isNoGuess: false, isFair: false },
  classic: { firstCellOpensArea: false, isNoGuess: false, isFair: false },
  fair: { firstCellOpensArea: true, isNoGuess: false, isFair: true },
};

export const MODES = Object.keys(MODE_RULES) as readonly Mode[];

/** A replay file need not say its mode, and is then taken for an ordinary game. */
export function isFairMode(mode: Mode | undefined): boolean {
  return mode !== undefined && MODE_RULES[mode].isFair;
}

export const DEFAULT_MODE: Mode = "no-guess";
export const DAILY_MODE: Mode = "no-guess";
/** For a board from elsewhere that does not say how it was dealt: the mode that promises least. */
export const ASSUMED_MODE: Mode = "classic";

/** The hardest step that a no-guess board needs, from 1 (one number at a time) to 4 (chains of numbers). */
export type Grade = 1 | 2 | 3 | 4;

export const BOARD_GRADES: readonly Grade[] = [1, 2, 3, 4];
