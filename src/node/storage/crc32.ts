// zlib's CRC-32, four bytes to a step. On records this short, calling zlib costs four times the sum itself.

let tables: Int32Array | undefined;

export function crc32(bytes: DataView, start: number, end: number): number {
  tables ??= makeTables();
  const table = tables;
  let crc = -1;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    crc ^= bytes.getInt32(at, true);
    crc =
      table[768 + (crc & 255)] ^
      table[512 + ((crc >>> 8) & 255)] ^
      table[256 + ((crc >>> 16) & 255)] ^
      table[crc >>> 24];
  }
  for (; at < end; at++) crc = table[(crc ^ bytes.getUint8(at)) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** Four tables of 256: the remainder of a byte followed by none, one, two and three zero bytes. */
function makeTables(): Int32Array {
  const table = new Int32Array(1024);
  for (let byte = 0; byte < 256; byte++) {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    table[byte] = crc;
  }
  for (let at = 256; at < 1024; at++) table[at] = (table[at - 256] >>> 8) ^ table[table[at - 256] & 255];
  return table;
}
