// The exact search of an endgame. What the player knows is a set of layouts, kept as a run of one array;
// opening a cell sorts the run by what the cell shows. A set's worth is the number of its layouts that
// best play wins. Sets are remembered by a hash of their members, since many orders of play meet.

import type { Budget } from "../budget.js";
import { withRoom } from "../exact/pool.js";

/** Stands for a mine among the numbers that a cell shows. */
export const MINE = 9;

const STEPS_PER_SET = 30;
const LOOKS_PER_STEP = 3;

let scratch: Int32Array | undefined;

/**
 * The cell to open, and the layouts that it wins. `shows[cell * layouts + layout]` is a number or `MINE`.
 * Undefined past the budget.
 */
export function searchGameTree(shows: Uint8Array, layouts: number, budget: Budget) {
  const cells = shows.length / layouts;
  // One stack holds the runs of layouts, the lists of cells and the counts of every level. Each move uses up
  // a cell, so the number of cells limits how deep it gets.
  const stack = withRoom(scratch, (Math.min(cells, layouts) + 2) * (layouts + cells + 3 * MINE + 2));
  scratch = stack;
  const known = new Map<number, { check: number; wins: number; isExact: boolean }>();
  let isOverBudget = false;
  let bestCell = 0;

  /**
   * How many layouts of a run are won with best play. If that is no more than `floor`, the search may stop
   * early, and gives a number that is no more than `floor` either.
   */
  function wins(
    run: number,
    size: number,
    list: number,
    listEnd: number,
    top: number,
    floor: number,
  ): number {
    if (size === 1 || size <= floor || isOverBudget) return size;
    let key = 0;
    let check = size;
    for (let i = run; i < run + size; i++) {
      const mixed = Math.imul(stack[i] + 1, 0x9e3779b1);
      const hash = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
      key = (key + (hash ^ (hash >>> 13))) | 0;
      check = (check + Math.imul(hash ^ (hash >>> 16), hash | 1)) | 0;
    }
    const memory = size > 3 ? known.get(key >> 1) : undefined;
    if (memory?.check === check && (memory.isExact || memory.wins <= floor)) return memory.wins;

    // The cells that can still teach something, as `mines << 16 | cell`, safest first.
    let end = top;
    let entry = list;
    let hasSafe = false;
    for (; entry < listEnd && !hasSafe; entry++) {
      const cell = stack[entry] & 0xffff;
      const row = cell * layouts;
      let seen = 0;
      let mines = 0;
      for (let i = run; i < run + size; i++) {
        const shown = shows[row + stack[i]];
        seen |= 1 << shown;
        mines += (shown + 7) >> 4;
      }
      seen &= ~(1 << MINE);
      if ((seen & (seen - 1)) === 0) continue;
      insert(top, end++, (mines << 16) | cell);
      hasSafe = mines === 0;
    }
    isOverBudget = !budget.spend(STEPS_PER_SET + (size * (entry - list)) / LOOKS_PER_STEP);
    // Opening a safe cell risks nothing, so no other move can be better, and the other cells need not be
    // tried here.
    const lastMove = hasSafe ? top : end - 1;
    while (entry < listEnd) stack[end++] = stack[entry++];

    let best = Math.max(floor, 1);
    for (let move = top; move <= lastMove && size - (stack[move] >> 16) > best; move++) {
      const result = winsByOpening(stack[move] & 0xffff, run, size, top, end, best);
      if (result > best) {
        best = result;
        if (size === layouts) bestCell = stack[move] & 0xffff;
      }
    }
    if (size > 3) known.set(key >> 1, { check, wins: best, isExact: best > floor });
    return best;
  }

  function winsByOpening(
    cell: number,
    run: number,
    size: number,
    list: number,
    top: number,
    floor: number,
  ): number {
    const row = cell * layouts;
    const order = top + MINE + 1;
    const sorted = order + MINE;
    for (let shown = 0; shown <= MINE; shown++) stack[top + shown] = 0;
    for (let i = run; i < run + size; i++) stack[top + shows[row + stack[i]]]++;
    let bound = size - stack[top + MINE];
    // Small parts are searched first. They are cheap, and the layouts that they lose raise the floor that
    // cuts the large ones short.
    let parts = order;
    for (let shown = 0, start = sorted; shown <= MINE; shown++) {
      const count = stack[top + shown];
      stack[top + shown] = start;
      start += count;
      if (count > 1 && shown !== MINE) insert(order, parts++, (count << 4) | shown);
    }
    for (let i = run; i < run + size; i++) stack[stack[top + shows[row + stack[i]]]++] = stack[i];
    for (let part = order; part < parts && bound > floor; part++) {
      const count = stack[part] >> 4;
      const start = stack[top + (stack[part] & 15)] - count;
      bound += wins(start, count, list, top, sorted + size, floor - (bound - count)) - count;
    }
    return bound;
  }

  /** Adds a value to the sorted part of the stack from `start` to `end`. */
  function insert(start: number, end: number, value: number): void {
    let place = end;
    for (; place > start && stack[place - 1] > value; place--) stack[place] = stack[place - 1];
    stack[place] = value;
  }

  for (let layout = 0; layout < layouts; layout++) stack[layout] = layout;
  for (let cell = 0; cell < cells; cell++) stack[layouts + cell] = cell;
  const won = wins(0, layouts, layouts, layouts + cells, layouts + cells, 0);
  return isOverBudget ? undefined : { cell: bestCell, wins: won };
}
