// The two loops that see every cell. Both take four cells at once, a byte each in a 32-bit word, and
// neither branches on a cell: mines fall at random, so the processor would often guess such a branch wrong.

/** How far past the end of a row these loops may read and write. */
export const SLACK = 8;

const ONES = 0x01010101;
const STARS = 0x2a2a2a2a;
/** The only bit in which `.` differs from `*`. */
const DOT_BITS = 0x04040404;
/** The only bit in which `0` differs from a space. */
const DIGIT_BITS = 0x10101010;

/** The place of the first byte, from `start` on, that is neither `*` nor `.`. */
export function skipCells(text: DataView, start: number): number {
  for (let at = start; ; at += 4) {
    const strays = (text.getInt32(at, true) & ~DOT_BITS) ^ STARS;
    if (strays !== 0) return at + ((31 - Math.clz32(strays & -strays)) >> 3);
  }
}

/** A run of bytes, each `*`, `.` or a space, with `SLACK` after it. */
export interface Cells {
  readonly view: DataView;
  readonly start: number;
  readonly width: number;
}

/**
 * Writes the answer for a row, given the row `below` it, and moves `recent` one row down.
 * `recent` has a byte for each column: bit 0 is a mine in the row, and bit 1 a mine above it.
 * `zero` is the character for no mines, `0` or a space.
 */
export function countRow(recent: Int32Array, below: Cells, zero: number, out: DataView, at: number): void {
  const { view, start, width } = below;
  const last = (width - 1) >> 2;
  const zeros = Math.imul(zero, ONES);
  let left = 0;
  let middle = 0;
  let mines = 0;
  // A word's answer needs the column to its right, so each turn reads one word and writes the one before.
  for (let word = 0; word <= last; word++) {
    const cells = view.getInt32(start + 4 * word, true);
    let minesBelow = (cells >> 1) & ~(cells >> 2) & ONES;
    if (word === last) minesBelow &= ONES >> (8 * (-width & 3));
    const known = recent[word];
    const nextMines = known & ONES;
    const right = (((known >> 1) & ONES) + nextMines + minesBelow) | 0;
    recent[word] = (nextMines << 1) | minesBelow;
    if (word > 0) out.setInt32(at + 4 * word - 4, answer(left, middle, right, mines, zeros), true);
    left = middle;
    middle = right;
    mines = nextMines;
  }
  out.setInt32(at + 4 * last, answer(left, middle, 0, mines, zeros), true);
}

/** Four characters, from the mines in each three-cell column of their word and of the words beside it. */
function answer(left: number, middle: number, right: number, mines: number, zeros: number): number {
  const counts = (middle + ((middle << 8) | (left >> 24)) + ((middle >> 8) | (right << 24))) | 0;
  const digits = zeros | counts | ((counts + 0x0f0f0f0f) & DIGIT_BITS);
  return digits ^ ((digits ^ STARS) & Math.imul(mines, 0xff));
}
