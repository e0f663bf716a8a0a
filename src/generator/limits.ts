import { SaperError } from "../base/error.js";
import type { BoardSpec } from "../board/levels.js";
import { type Grade, MODE_RULES, MODES, type Mode } from "../board/modes.js";
import { cellCount, MAX_SIDE, type Size } from "../board/size.js";

const MAX_NO_GUESS_SIDE = 255;
/** A fair game solves the whole board at each guess. */
const MAX_FAIR_SIDE = 100;
/** The most mines that repair copes with quickly, as measured: a share of the cells, and a few more. */
const NO_GUESS_PERCENT = 30;
const NO_GUESS_EXTRA_MINES = 30;

/** The boards on which every grade is found quickly, as measured. */
const GRADED_BOARDS = { shortestSide: 6, longestSide: 50, leastPercent: 10, mostPercent: 25 };

/** Why a board cannot be dealt. `otherMode` is the nearest mode that would deal it, with no grade. */
export type Refusal = { readonly spec: BoardSpec; readonly mode: Mode; readonly otherMode?: Mode } & Reason;

type Reason =
  | { readonly reason: "size"; readonly longestSide: number }
  | { readonly reason: "mines"; readonly mostMines: number }
  | { readonly reason: "odd-mines"; readonly mostMines: number }
  | { readonly reason: "graded-mode" }
  | { readonly reason: "graded-size"; readonly shortestSide: number; readonly longestSide: number }
  | { readonly reason: "graded-mines"; readonly leastMines: number; readonly mostMines: number };

/** Why the board cannot be dealt from every first cell, or nothing if it can. */
export function checkBoard(spec: BoardSpec, mode: Mode, grade?: Grade): Refusal | undefined {
  const reason = grade === undefined ? reasonAgainst(spec, mode) : reasonAgainstGrade(spec, mode);
  if (!reason) return undefined;
  return { spec, mode, ...reason, otherMode: MODES.find((other) => !reasonAgainst(spec, other)) };
}

/** The same check, for callers that have no player to tell in their own language. */
export function requireBoard(spec: BoardSpec, mode: Mode, grade?: Grade): void {
  const refusal = checkBoard(spec, mode, grade);
  if (!refusal) return;
  const board = `${spec.width}x${spec.height} with ${spec.mines} mines`;
  const how = `in ${mode} mode${grade ? ` at grade ${grade}` : ""}`;
  throw new SaperError("impossible-board", `${board} cannot be dealt ${how}: ${remedyFor(refusal)}.`);
}

function remedyFor(refusal: Reason): string {
  switch (refusal.reason) {
    case "size":
      return `sides are from 1 to ${refusal.longestSide}`;
    case "mines":
      return `give 0 to ${refusal.mostMines} mines`;
    case "odd-mines":
      return `give an even number from 0 to ${refusal.mostMines} mines`;
    case "graded-mode":
      return "only no-guess boards have a grade";
    case "graded-size":
      return `sides are from ${refusal.shortestSide} to ${refusal.longestSide}`;
    case "graded-mines":
      return `give ${refusal.leastMines} to ${refusal.mostMines} mines`;
  }
}

function reasonAgainst(spec: BoardSpec, mode: Mode): Reason | undefined {
  const { width, height, mines } = spec;
  const longestSide = longestSideIn(mode);
  if (!isWithin(width, 1, longestSide) || !isWithin(height, 1, longestSide)) {
    return { reason: "size", longestSide };
  }
  const most = mostMines(spec, mode);
  if (!isWithin(mines, 0, most)) return { reason: "mines", mostMines: most };
  // Across a strip two cells wide, both cells touch the same clues: a lone mine there is always a 50/50.
  if (MODE_RULES[mode].isNoGuess && Math.min(width, height) === 2 && mines % 2 === 1) {
    return { reason: "odd-mines", mostMines: most };
  }
  return undefined;
}

function longestSideIn(mode: Mode): number {
  if (MODE_RULES[mode].isFair) return MAX_FAIR_SIDE;
  return MODE_RULES[mode].isNoGuess ? MAX_NO_GUESS_SIDE : MAX_SIDE;
}

function reasonAgainstGrade(spec: BoardSpec, mode: Mode): Reason | undefined {
  if (!MODE_RULES[mode].isNoGuess) return { reason: "graded-mode" };
  const { shortestSide, longestSide, leastPercent, mostPercent } = GRADED_BOARDS;
  if (![spec.width, spec.height].every((side) => isWithin(side, shortestSide, longestSide))) {
    return { reason: "graded-size", shortestSide, longestSide };
  }
  const leastMines = Math.ceil((cellCount(spec) * leastPercent) / 100);
  const mostMines = Math.floor((cellCount(spec) * mostPercent) / 100);
  return isWithin(spec.mines, leastMines, mostMines)
    ? undefined
    : { reason: "graded-mines", leastMines, mostMines };
}

function mostMines(size: Size, mode: Mode): number {
  const cells = cellCount(size);
  if (!MODE_RULES[mode].firstCellOpensArea) return cells - 1;
  const besideOpening = cells - Math.min(size.width, 3) * Math.min(size.height, 3);
  if (!MODE_RULES[mode].isNoGuess || isStrip(size)) return besideOpening;
  return Math.min(besideOpening, Math.floor((cells * NO_GUESS_PERCENT) / 100) + NO_GUESS_EXTRA_MINES);
}

/** A board so narrow that no clue sees past a mine. */
export function isStrip({ width, height }: Size): boolean {
  return Math.min(width, height) <= 2;
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
