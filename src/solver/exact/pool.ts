// Looking ahead makes millions of short arrays, and a buffer for each would cost more than the sums
// done in it. So short arrays are cut from a shared slab, which is collected with the last of them.

const SLAB_BYTES = 2 ** 16;

let slab: ArrayBuffer | undefined;
let used = 0;

function slabWithRoom(bytes: number): ArrayBuffer {
  if (!slab || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return slab;
}

export function doubles(length: number): Float64Array {
  const bytes = length * 8;
  if (bytes > SLAB_BYTES / 8) return new Float64Array(length);
  return new Float64Array(slabWithRoom(bytes), used - bytes, length);
}

export function integers(length: number): Int32Array {
  const bytes = (length + (length & 1)) * 4;
  if (bytes > SLAB_BYTES / 8) return new Int32Array(length);
  return new Int32Array(slabWithRoom(bytes), used - bytes, length);
}

/** The array itself if it is long enough, and otherwise a longer copy. */
export function withRoom(array: Int32Array | undefined, length: number): Int32Array {
  if (array && array.length >= length) return array;
  const longer = new Int32Array(Math.max(length + (length >> 1), 1024));
  if (array) longer.set(array);
  return longer;
}
