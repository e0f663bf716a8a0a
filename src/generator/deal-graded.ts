import { uniformInt } from "pure-rand/distribution/uniformInt";
import { type BoardSpec, levelOf } from "../board/levels.js";
import type { Grade } from "../board/modes.js";
import type { CellIndex } from "../board/size.js";
import { type ProofState, UNSETTLED } from "../solver/proofs/proof-state.js";
import { pairDeductionsOf } from "../solver/proofs/two-clues.js";
import { alwaysPlainPairs, possiblyPlainPairs } from "./grade.js";
import type { MineLayer } from "./random-layout.js";
import type { PairRule, Trial } from "./trial.js";

const MAX_LAYOUTS = 20_000;
/** Changes in a row that may get the game no further before the layout is given up. */
const MAX_FRUITLESS_MOVES = 100;
const MAX_FRUITLESS_SHUFFLES = 15;
/**
 * A hard step is of no use near the end of a game. It must leave this many cells unsolved for each hard step
 * that is still wanted.
 */
const CELLS_FOR_A_STEP = 40;

/**
 * Leaves a layout of this grade in `trial`. It lays the mines at random, changes them until the grade's own
 * logic clears the board, and starts again if easier logic does too. Every change is followed by a game
 * from the first cell, so the last game is the proof.
 */
export function dealGraded(spec: BoardSpec, grade: Grade, trial: Trial, layer: MineLayer): boolean {
  const hardSteps = ["hard", "evil"].includes(levelOf(spec)) ? 3 : 1;
  for (let tried = 0; tried < MAX_LAYOUTS; tried++) {
    layer.scatter(trial.mined);
    if (grade === 4 ? makeHard(trial, layer, hardSteps) : makeEasy(trial, layer, grade)) return true;
  }
  return false;
}

const noPairs: PairRule = () => [];

/**
 * For grades 1 to 3: the pairs of clues that must be enough, and those that must not be. Whether a 1-2 is
 * plain or a reduction can depend on the order of play, so both rules hold whatever the order.
 */
const PAIR_RULES: Readonly<Record<1 | 2 | 3, { enough: PairRule; tooFew?: PairRule }>> = {
  1: { enough: noPairs },
  2: { enough: alwaysPlainPairs, tooFew: noPairs },
  3: { enough: pairDeductionsOf, tooFew: possiblyPlainPairs },
};

function makeEasy(trial: Trial, layer: MineLayer, grade: 1 | 2 | 3): boolean {
  const { enough, tooFew } = PAIR_RULES[grade];
  const play = (rule: PairRule) => {
    trial.restart();
    trial.playPatterns(rule);
    return trial.settled;
  };
  if (!moveMinesUntilCleared(trial, layer, () => play(enough))) return false;
  return !tooFew || play(tooFew) < trial.mined.length;
}

/** Grade 4: two clues at a time get stuck `times` times, and each time more logic finds a safe cell. */
function makeHard(trial: Trial, layer: MineLayer, times: number): boolean {
  const play = () => {
    let steps = 0;
    for (trial.restart(); !trial.playPatterns(); steps++) {
      if (!trial.stepExactly()) return steps < times ? 0 : trial.settled;
    }
    return steps < times ? 0 : trial.mined.length;
  };
  return shuffleUntilStuck(trial, layer, times) && moveMinesUntilCleared(trial, layer, play);
}

/**
 * Collects the hard steps one by one. After each, it shuffles the cells that no clue had touched, which
 * leaves the game up to that step as it was, until the game meets another.
 */
function shuffleUntilStuck(trial: Trial, layer: MineLayer, times: number): boolean {
  const { mined } = trial;
  const steps: CellIndex[][] = [];
  let unseen: CellIndex[] = [];
  for (let fruitless = 0; fruitless < MAX_FRUITLESS_SHUFFLES; fruitless++) {
    trial.restart();
    for (const step of steps) {
      trial.playPatterns();
      trial.settleEach(step);
    }
    while (!trial.playPatterns()) {
      if (mined.length - trial.settled < (times - steps.length - 1) * CELLS_FOR_A_STEP) break;
      const step = trial.provable();
      if (step.length === 0) break;
      if (steps.push(step) === times) return true;
      unseen = unseenCells(trial.state);
      fruitless = 0;
      trial.settleEach(step);
    }
    if (steps.length === 0) return false;
    for (let at = unseen.length - 1; at > 0; at--)
      swap(mined, unseen[at], unseen[uniformInt(layer.random, 0, at)]);
  }
  return false;
}

/**
 * Moves a mine to or from a cell where the game is stuck, and keeps the move unless the game then stops
 * sooner. `play` plays from the first cell, and returns the number of cells that it settled.
 */
function moveMinesUntilCleared(trial: Trial, layer: MineLayer, play: () => number): boolean {
  const { mined } = trial;
  let best = play();
  let stuck = stuckCells(trial.state);
  for (let fruitless = 0; best < mined.length; fruitless++) {
    if (fruitless === MAX_FRUITLESS_MOVES || stuck.length === 0) return false;
    const cell = stuck[uniformInt(layer.random, 0, stuck.length - 1)];
    let other = layer.anyCell();
    while (mined[other] === mined[cell]) other = layer.anyCell();
    swap(mined, cell, other);
    const settled = play();
    if (settled <= best) swap(mined, cell, other);
    else {
      best = settled;
      stuck = stuckCells(trial.state);
      fruitless = 0;
    }
  }
  return true;
}

function swap(mined: Uint8Array, a: CellIndex, b: CellIndex): void {
  [mined[a], mined[b]] = [mined[b], mined[a]];
}

/** The unsettled cells beside a settled one. */
function stuckCells(state: ProofState): CellIndex[] {
  const cells = new Set<CellIndex>();
  for (let cell = 0; cell < state.marks.length; cell++) {
    if (state.marks[cell] === UNSETTLED || state.unsettled[cell] === 0) continue;
    for (const near of state.cellsIn(cell)) cells.add(near);
  }
  return [...cells];
}

function unseenCells(state: ProofState): CellIndex[] {
  const seen = new Set(stuckCells(state));
  const cells: CellIndex[] = [];
  for (let cell = 0; cell < state.marks.length; cell++) {
    if (state.marks[cell] === UNSETTLED && !seen.has(cell)) cells.push(cell);
  }
  return cells;
}
