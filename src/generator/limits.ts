import { SaperError } from "../base/error.js";
import type { BoardSpec } from "../board/levels.js";
import type { Mode } from "../board/modes.js";
import { MODE_RULES, MODES } from "../board/modes.js";
import { cellCount, MAX_SIDE, type Size } from "../board/size.js";

const MAX_NO_GUESS_SIDE = 255;
/** The most mines that repair copes with quickly, as measured: a share of the cells, and a few more. */
const NO_GUESS_PERCENT = 30;
const NO_GUESS_EXTRA_MINES = 30;

/** Why a board cannot be dealt. `otherMode` is the nearest mode that would deal it as it is. */
export type Refusal = { readonly spec: BoardSpec; readonly mode: Mode; readonly otherMode?: Mode } & (
  | { readonly reason: "size"; readonly longestSide: number }
  | { readonly reason: "mines"; readonly mostMines: number }
  | { readonly reason: "odd-mines"; readonly mostMines: number }
);

/** Why the board cannot be dealt from every first cell, or nothing if it can. */
export function checkBoard(spec: BoardSpec, mode: Mode): Refusal | undefined {
  const refusal = refusalOf(spec, mode);
  if (!refusal) return undefined;
  const otherMode = MODES.find((other) => !refusalOf(spec, other));
  return { ...refusal, otherMode };
}

/** The same check, for callers that have no player to tell in their own language. */
export function requireBoard(spec: BoardSpec, mode: Mode): void {
  const refusal = refusalOf(spec, mode);
  if (!refusal) return;
  const remedy =
    refusal.reason === "size"
      ? `sides are from 1 to ${refusal.longestSide}`
      : `give ${refusal.reason === "odd-mines" ? "an even number from " : ""}0 to ${refusal.mostMines} mines`;
  const board = `${spec.width}x${spec.height} with ${spec.mines} mines`;
  throw new SaperError("impossible-board", `${board} cannot be dealt in ${mode} mode: ${remedy}.`);
}

function refusalOf(spec: BoardSpec, mode: Mode): Refusal | undefined {
  const { width, height, mines } = spec;
  const longestSide = MODE_RULES[mode].isNoGuess ? MAX_NO_GUESS_SIDE : MAX_SIDE;
  if (!isWithin(width, 1, longestSide) || !isWithin(height, 1, longestSide)) {
    return { spec, mode, reason: "size", longestSide };
  }
  const most = mostMines(spec, mode);
  if (!isWithin(mines, 0, most)) return { spec, mode, reason: "mines", mostMines: most };
  // Across a strip two cells wide, both cells touch the same clues: a lone mine there is always a 50/50.
  if (MODE_RULES[mode].isNoGuess && Math.min(width, height) === 2 && mines % 2 === 1) {
    return { spec, mode, reason: "odd-mines", mostMines: most };
  }
  return undefined;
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
