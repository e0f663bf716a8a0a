import { uniformInt } from "pure-rand/distribution/uniformInt";
import { errorsFrom } from "../base/error.js";
import { type Board, type Layout, makeLayout } from "../board/layout.js";
import { type BoardSpec, LEVELS, type Level, levelOf } from "../board/levels.js";
import { DAILY_MODE, MODE_RULES } from "../board/modes.js";
import { type CellIndex, cellCount, neighbours } from "../board/size.js";
import { GAME_ERRORS } from "../i18n/languages.js";
import { dailySeed, dailyStart } from "./daily-start.js";
import { dealGraded } from "./deal-graded.js";
import { isStrip } from "./limits.js";
import { type DealRequest, dealAtRandom, MineLayer } from "./random-layout.js";
import { repair } from "./repair.js";
import type { Random } from "./seed.js";
import { Trial } from "./trial.js";
import { hasTwins } from "./twins.js";

/** Each way of dealing has a budget in cells played, so that a seed gives the same board on any machine. */
const DRAWING_CELLS = 20_000;
const REPAIRING_CELLS = 2_000_000;
const MAX_TRIES = 2000;

type OnProgress = (fraction: number) => void;

/** Lays the mines. A request that cannot be met throws; it never gets a board of another kind. */
export function deal(request: DealRequest, onProgress?: OnProgress): Layout {
  if (!MODE_RULES[request.mode].isNoGuess) return dealAtRandom(request);
  const { spec, start, grade } = request;
  const layer = new MineLayer(request);
  const trial = new Trial(spec, start);
  const isDealt = grade
    ? dealGraded(spec, grade, trial, layer)
    : drawUntilFair(spec, trial, layer) ||
      repairUntilFair(spec, trial, layer, onProgress) ||
      clearUntilFair(spec, trial, layer, start);
  if (isDealt) return makeLayout(spec, trial.mined);
  throw errorsFrom(GAME_ERRORS)("impossible-board", (say) => say.noBoardFound);
}

/** The no-guess board that everyone gets on a UTC date, such as `2026-12-25`. */
export function dailyBoard(level: Level, date: string): Required<Board> {
  const start = dailyStart(level, date);
  const layout = deal({ spec: LEVELS[level], mode: DAILY_MODE, start, seed: dailySeed(level, date) });
  return { layout, start };
}

/** Every layout that logic can clear is equally likely. The four levels are dealt in no other way. */
function drawUntilFair(spec: BoardSpec, trial: Trial, layer: MineLayer): boolean {
  const tries = levelOf(spec) === "custom" ? triesWithin(DRAWING_CELLS, spec) : Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < tries; tried++) {
    layer.scatter(trial.mined);
    if (!hasTwins(spec, trial.mined) && trial.playExactly()) return true;
  }
  return false;
}

function repairUntilFair(spec: BoardSpec, trial: Trial, layer: MineLayer, onProgress?: OnProgress): boolean {
  if (isStrip(spec)) return false;
  layer.scatter(trial.mined);
  let most = 0;
  let fewest = Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < triesWithin(REPAIRING_CELLS, spec); tried++) {
    const changes = repair(trial, layer);
    if (changes === 0) return true;
    most = Math.max(most, changes);
    fewest = Math.min(fewest, changes);
    onProgress?.(1 - fewest / most);
  }
  return false;
}

function clearUntilFair(spec: BoardSpec, trial: Trial, layer: MineLayer, start: CellIndex): boolean {
  for (let tried = 0; tried < triesWithin(DRAWING_CELLS, spec); tried++) {
    growClearing(trial.mined, spec, start, layer.random);
    if (trial.playExactly()) return true;
  }
  return false;
}

/**
 * Mines every cell, then clears one area outwards from the start until the count is right. On a board
 * that is nearly all mines, or too narrow for any clue to see past a mine, fair layouts look like this.
 */
function growClearing(mined: Uint8Array, spec: BoardSpec, start: CellIndex, random: Random): void {
  const takeAny = (cells: CellIndex[]) => cells.splice(uniformInt(random, 0, cells.length - 1), 1)[0];
  const rim = [start];
  mined.fill(1);
  mined[start] = 0;
  for (let left = cellCount(spec) - spec.mines - 1; left > 0; ) {
    const around = neighbours(spec, takeAny(rim)).filter((cell) => mined[cell]);
    for (; around.length > 0 && left > 0; left--) {
      const cell = takeAny(around);
      mined[cell] = 0;
      rim.push(cell);
    }
  }
}

function triesWithin(cells: number, spec: BoardSpec): number {
  return Math.min(Math.floor(cells / cellCount(spec)), MAX_TRIES);
}
