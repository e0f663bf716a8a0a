// A Set of 100,000 strings costs as much time as Node's start, most of it in the garbage collector.
// An id of up to ten digits and small letters fits a number exactly, and numbers fit a typed array.

const MAX_PACKED_LENGTH = 10;
const EMPTY = 0;

export class IdSet {
  /** Room for 131,072 ids. The system gives memory only to the pages that are touched. */
  private slots = new Float64Array(2 ** 18);
  private size = 0;
  private readonly unpacked = new Set<string>();

  /** Adds the id, and says whether it was new. */
  add(id: string): boolean {
    const packed = pack(id);
    if (packed === EMPTY) return this.unpacked.size < this.unpacked.add(id).size;
    if (!insert(this.slots, packed)) return false;
    if (++this.size * 2 > this.slots.length) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Float64Array(old.length * 4);
    for (let slot = 0; slot < old.length; slot++) {
      if (old[slot] !== EMPTY) insert(this.slots, old[slot]);
    }
  }
}

/** The id as a number in base 37 with no zero digit, or `EMPTY` if it has no such form. */
function pack(id: string): number {
  if (id.length > MAX_PACKED_LENGTH) return EMPTY;
  let packed = 0;
  for (let at = 0; at < id.length; at++) {
    const code = id.charCodeAt(at);
    if (code >= 0x30 && code <= 0x39) packed = packed * 37 + (code - 0x30 + 1);
    else if (code >= 0x61 && code <= 0x7a) packed = packed * 37 + (code - 0x61 + 11);
    else return EMPTY;
  }
  return packed;
}

/** Linear probing from a Fibonacci hash of the low 32 bits. */
function insert(slots: Float64Array, packed: number): boolean {
  const mask = slots.length - 1;
  let slot = Math.imul(packed, 0x9e3779b1) >>> Math.clz32(mask);
  for (; slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
    if (slots[slot] === packed) return false;
  }
  slots[slot] = packed;
  return true;
}
