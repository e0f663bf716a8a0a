// The inner loop of exact solving. It takes a region's groups one at a time, and merges the partial
// layouts that leave every clue needing the same number of mines. Those needs are the state: four bits
// for each clue that is begun and not finished, in a slot that is used again afterwards. So a move is a
// subtraction, and states are compared as whole words, in scratch arrays that outlive the call.

import type { Budget, Failure } from "../budget.js";
import { integers, withRoom } from "./pool.js";
import type { Region } from "./regions.js";

/** Every layout of a region, as a path from state 0 to the last state with one move for each group. */
export interface Walk {
  readonly region: Region;
  readonly cells: number;
  readonly states: number;
  /** Three numbers for a move: the state before, the state after, and the mines put in the group. */
  readonly moves: Int32Array;
  /** Where each group's moves end in `moves`. */
  readonly ends: readonly number[];
}

export const STEPS_PER_MOVE = 12;

const scratch: Partial<
  Record<"before" | "after" | "table" | "moves" | "slots" | "room" | "words", Int32Array>
> = {};

export function walkInOrder(region: Region, budget: Budget): Walk | Failure {
  const { constraints, groups } = region;
  const slots = withRoom(scratch.slots, constraints.length);
  const room = withRoom(scratch.room, constraints.length);
  const width = assignSlots(region, slots, room);
  // Two rows of words about the current group. The first holds the needs of the clues that this group is the
  // first to touch. The second has a 1 in the slot of every clue that it touches.
  const words = withRoom(scratch.words, 2 * width);
  let before = withRoom(scratch.before, width);
  let after = withRoom(scratch.after, width);
  let table = withRoom(scratch.table, 0);
  let moves = withRoom(scratch.moves, 0);
  for (let w = 0; w < width; w++) before[w] = 0;
  for (let i = 0; i < constraints.length; i++) {
    room[i] = constraints[i].cells.length;
    if (constraints[i].mines < 0 || constraints[i].mines > room[i]) return "impossible";
  }

  const ends: number[] = [];
  let length = 0;
  let firstState = 0;
  let count = 1;
  for (let g = 0; g < groups.length; g++) {
    const { touches } = groups[g];
    const size = groups[g].cells.length;
    const most = count * (size + 1);
    if (most * (STEPS_PER_MOVE + width) > budget.left) return "over-budget";
    for (let w = 0; w < 2 * width; w++) words[w] = 0;
    for (let i = 0; i < touches.length; i++) {
      const index = touches[i];
      const { cells, mines } = constraints[index];
      if (room[index] === cells.length) words[slots[index] >> 3] += mines << (slots[index] << 2);
      words[width + (slots[index] >> 3)] += 1 << (slots[index] << 2);
      room[index] -= size;
    }
    const shift = Math.clz32(most) - 1;
    const mask = -1 >>> shift;
    if (table.length <= mask) table = withRoom(table, mask + 1);
    if (after.length < most * width) after = withRoom(after, most * width);
    if (moves.length < length + 3 * most) moves = withRoom(moves, length + 3 * most);
    for (let i = 0; i <= mask; i++) table[i] = -1;

    const start = length;
    let made = 0;
    for (let state = 0; state < count; state++) {
      const from = state * width;
      for (let w = 0; w < width; w++) before[from + w] += words[w];
      let fewest = 0;
      let mostMines = size;
      for (let i = 0; i < touches.length; i++) {
        const slot = slots[touches[i]];
        const needed = (before[from + (slot >> 3)] >>> (slot << 2)) & 15;
        if (needed < mostMines) mostMines = needed;
        if (needed - room[touches[i]] > fewest) fewest = needed - room[touches[i]];
      }
      for (let mines = fewest; mines <= mostMines; mines++) {
        const to = made * width;
        let hash = 0;
        for (let w = 0; w < width; w++) {
          const word = (before[from + w] - Math.imul(mines, words[width + w])) | 0;
          after[to + w] = word;
          hash = Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
        }
        let place = hash >>> shift;
        while (table[place] >= 0 && !sameWords(after, table[place] * width, to, width))
          place = (place + 1) & mask;
        if (table[place] < 0) table[place] = made++;
        moves[length++] = firstState + state;
        moves[length++] = firstState + count + table[place];
        moves[length++] = mines;
      }
    }
    if (made === 0) return "impossible";
    budget.spend(((length - start) / 3) * (STEPS_PER_MOVE + width));
    ends.push(length);
    firstState += count;
    count = made;
    const spare = before;
    before = after;
    after = spare;
  }
  scratch.before = before;
  scratch.after = after;
  scratch.table = table;
  scratch.moves = moves;
  scratch.slots = slots;
  scratch.room = room;
  scratch.words = words;
  return withoutDeadEnds(region, firstState + 1, moves, ends);
}

function sameWords(words: Int32Array, first: number, second: number, width: number): boolean {
  for (let w = 0; w < width; w++) if (words[first + w] !== words[second + w]) return false;
  return true;
}

/**
 * Gives each constraint a slot in the state, which another may reuse once this one's last group is done.
 * Returns how many words a state takes.
 */
function assignSlots({ constraints, groups }: Region, slots: Int32Array, room: Int32Array): number {
  if (constraints.length <= 8) {
    for (let i = 0; i < constraints.length; i++) slots[i] = i;
    return 1;
  }
  const free: number[] = [];
  let used = 0;
  for (let i = 0; i < constraints.length; i++) room[i] = constraints[i].cells.length;
  for (const { cells, touches } of groups) {
    for (const index of touches) {
      if (room[index] === constraints[index].cells.length) slots[index] = free.pop() ?? used++;
    }
    for (const index of touches) {
      room[index] -= cells.length;
      if (room[index] === 0) free.push(slots[index]);
    }
  }
  return (used + 7) >> 3;
}

/** Keeps the moves that lead to the last state, and numbers their states afresh. */
function withoutDeadEnds(region: Region, states: number, all: Int32Array, ends: number[]): Walk {
  const fromLast = withRoom(scratch.table, states);
  scratch.table = fromLast;
  for (let state = 0; state < states; state++) fromLast[state] = 0;
  fromLast[states - 1] = 1;
  let alive = 1;
  let length = 0;
  for (let move = (ends.at(-1) ?? 0) - 3; move >= 0; move -= 3) {
    if (fromLast[all[move + 1]] === 0) continue;
    if (fromLast[all[move]] === 0) fromLast[all[move]] = ++alive;
    length += 3;
  }
  const moves = integers(length);
  let cells = 0;
  for (let g = 0, move = 0, kept = 0; g < ends.length; g++) {
    for (; move < ends[g]; move += 3) {
      if (fromLast[all[move + 1]] === 0) continue;
      moves[kept++] = alive - fromLast[all[move]];
      moves[kept++] = alive - fromLast[all[move + 1]];
      moves[kept++] = all[move + 2];
    }
    ends[g] = kept;
    cells += region.groups[g].cells.length;
  }
  return { region, cells, states: alive, moves, ends };
}
