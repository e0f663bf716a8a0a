// A Set of 100,000 strings costs more time than Node's start, most of it in the garbage collector.
// An id of ten digits and small letters fits two small integers exactly, and those fit a typed array.
import { DIGIT_VALUES, NOT_A_DIGIT } from "./digits.js";

const HALF_LENGTH = 5;
const EMPTY = 0;
/** Room for 131,072 ids. Growing moves every id, so a set goes from small to this in one step. */
const LARGE = 2 ** 19;

export class IdSet {
  /** Pairs of halves. */
  private slots = new Int32Array(2 ** 11);
  private size = 0;
  private readonly unpacked = new Set<string>();

  /** Adds the id, and says whether it was new. */
  add(id: string): boolean {
    const fits = id.length === 2 * HALF_LENGTH;
    const first = fits ? packHalf(id, 0) : EMPTY;
    const second = fits ? packHalf(id, HALF_LENGTH) : EMPTY;
    if (first === EMPTY || second === EMPTY) return this.unpacked.size < this.unpacked.add(id).size;
    if (!insert(this.slots, first, second)) return false;
    if (++this.size * 4 > this.slots.length) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.slots;
    // Written once in order, the new memory is cheaper than when first touched at random.
    this.slots = new Int32Array(Math.max(old.length * 2, LARGE)).fill(EMPTY);
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot] !== EMPTY) insert(this.slots, old[slot], old[slot + 1]);
    }
  }
}

/** Six bits for each character, or `EMPTY` if one does not fit. */
function packHalf(id: string, start: number): number {
  let packed = 0;
  for (let at = start; at < start + HALF_LENGTH; at++) {
    const digit = DIGIT_VALUES[id.charCodeAt(at)] ?? NOT_A_DIGIT;
    if (digit === NOT_A_DIGIT) return EMPTY;
    packed = (packed << 6) | (digit + 1);
  }
  return packed;
}

/** Linear probing from a multiplicative hash. */
function insert(slots: Int32Array, first: number, second: number): boolean {
  const mask = slots.length - 1;
  const hash = Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b1);
  let slot = (hash >>> Math.clz32(mask)) & ~1;
  for (; slots[slot] !== EMPTY; slot = (slot + 2) & mask) {
    if (slots[slot] === first && slots[slot + 1] === second) return false;
  }
  slots[slot] = first;
  slots[slot + 1] = second;
  return true;
}
