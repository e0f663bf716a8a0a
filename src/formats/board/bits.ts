/** Packs cells of 0 or 1 into groups of `bits`, the first cell highest. The last group is padded with zeros. */
export function packBits(cells: Uint8Array, bits = 8): Uint8Array {
  const groups = new Uint8Array(Math.ceil(cells.length / bits));
  cells.forEach((value, cell) => {
    groups[Math.floor(cell / bits)] |= value << (bits - 1 - (cell % bits));
  });
  return groups;
}

export function unpackBits(groups: Uint8Array, cells: number, bits = 8): Uint8Array {
  return new Uint8Array(cells).map(
    (_, cell) => (groups[Math.floor(cell / bits)] >> (bits - 1 - (cell % bits))) & 1,
  );
}
