// A stream of bytes whose start must be seen before it is known how to read the rest.

/** Reads on from `start` until it has more than `length` bytes, or all of them. */
export async function readPast(
  chunks: AsyncIterator<Uint8Array>,
  length: number,
  start?: Uint8Array,
): Promise<Uint8Array> {
  const pieces = start ? [start] : [];
  let total = start?.length ?? 0;
  while (total <= length) {
    const { done, value } = await chunks.next();
    if (done) break;
    pieces.push(value);
    total += value.length;
  }
  const bytes = new Uint8Array(total);
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/** The whole stream again: what has been read, then the rest. Closing `rest` is left to its owner. */
export async function* rejoined(
  read: Iterable<Uint8Array>,
  rest: AsyncIterator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  yield* read;
  for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
}
