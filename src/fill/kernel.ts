// The two loops that see every cell. They work on 32-bit words, several cells at once, and never branch on
// a cell: mines fall at random, so the processor would often guess such a branch wrong. Each `| 0` spares
// the engine a check for overflow, and the masks are spelled out because a bundler turns named ones into
// variables, which the loops would have to load.

/** How far past the end of a row these loops may read and write. */
export const SLACK = 16;

/** A run of bytes, each `*`, `.` or a space, with `SLACK` after it. */
export interface Cells {
  readonly view: DataView;
  readonly start: number;
  readonly width: number;
}

/** The place of the first byte, from `start` on, that is neither `*` nor `.`. */
export function skipCells(text: DataView, start: number): number {
  for (let at = start; ; at = (at + 8) | 0) {
    const first = strayBits(text.getInt32(at, true));
    const second = strayBits(text.getInt32((at + 4) | 0, true));
    if ((first | second) !== 0) return at + (first !== 0 ? lowestByte(first) : 4 + lowestByte(second));
  }
}

/** `*` is 0x2a, and `.` is 0x2e. */
function strayBits(characters: number): number {
  return (characters & ~0x04040404) ^ 0x2a2a2a2a;
}

function lowestByte(bits: number): number {
  return (31 - Math.clz32(bits & -bits)) >> 3;
}

// A count fits in four bits, so below a word stands for eight cells. The first four are the low halves of
// its bytes and the next four the high halves, which is the order that is cheapest to get from text.

/** The words that `countRow` needs to remember a row. */
export function wordsFor(width: number): number {
  return (width + 7) >> 3;
}

/**
 * Writes the answer for a row, given the row `below` it, and moves `recent` one row down.
 * In `recent`, each cell has bit 0 for a mine in the row and bit 1 for a mine above it.
 */
export function countRow(
  recent: Int32Array,
  below: Cells,
  showsZero: boolean,
  out: DataView,
  at: number,
): void {
  const { view, start, width } = below;
  const words = wordsFor(width);
  const zeros = showsZero ? 0x11111111 : 0;
  const lastCells = firstCells(width - 8 * (words - 1));
  // The mines in each three-cell column, for three words in a line. An answer needs the word to its right,
  // so each turn reads one word and writes the one before.
  let left = 0;
  let middle = 0;
  let mines = 0;
  let from = start | 0;
  let to = (at - 8) | 0;
  for (let word = 0; word < words; word++, from = (from + 8) | 0, to = (to + 8) | 0) {
    let minesBelow = readMines(view, from);
    if (word === words - 1) minesBelow &= lastCells;
    const known = recent[word];
    const nextMines = known & 0x11111111;
    const right = (((known >> 1) & 0x11111111) + nextMines + minesBelow) | 0;
    recent[word] = (nextMines << 1) | minesBelow;
    if (word > 0) writeCells(out, to, sumAcross(left, middle, right), mines, zeros);
    left = middle;
    middle = right;
    mines = nextMines;
  }
  if (words > 0) writeCells(out, to, sumAcross(left, middle, 0), mines, zeros);
}

/** For each cell of `middle`, its own count and those on either side. */
function sumAcross(left: number, middle: number, right: number): number {
  const toTheLeft = (middle << 8) | ((middle >>> 20) & 0xf0) | (left >>> 28);
  const toTheRight = (middle >>> 8) | ((middle & 0xf0) << 20) | (right << 28);
  return (toTheLeft + middle + toTheRight) | 0;
}

/** Of `*`, `.` and a space, only `*` has bit 1 without bit 2. */
function readMines(text: DataView, at: number): number {
  const first = text.getInt32(at, true) & 0x0f0f0f0f;
  const cells = first | ((text.getInt32((at + 4) | 0, true) & 0x0f0f0f0f) << 4);
  return (cells >> 1) & ~(cells >> 2) & 0x11111111;
}

/** A mask for a word's first cells, from one to eight. */
function firstCells(count: number): number {
  return count <= 4 ? 0x0f0f0f0f >>> (32 - 8 * count) : 0x0f0f0f0f | (-1 >>> (64 - 8 * count));
}

/** A digit is 0x30 and its count, a mine 0x2a and a space 0x20: each half is worked out for all eight. */
function writeCells(out: DataView, at: number, counts: number, mines: number, zeros: number): void {
  const isDigit = (((counts - mines + 0x77777777) >> 3) | zeros) & (mines ^ 0x11111111);
  const high = 0x22222222 | isDigit;
  const low = counts ^ ((counts ^ 0xaaaaaaaa) & Math.imul(mines, 0xf));
  out.setInt32(at, ((high & 0x0f0f0f0f) << 4) | (low & 0x0f0f0f0f), true);
  out.setInt32((at + 4) | 0, (high & 0xf0f0f0f0) | ((low >> 4) & 0x0f0f0f0f), true);
}
