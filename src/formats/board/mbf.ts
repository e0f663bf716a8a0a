// MBF, which Arbiter calls ABF: a size and a list of mines.
import { hexToBytes } from "@noble/hashes/utils.js";
import { decodeText } from "../../base/text.js";
import type { Layout } from "../../board/layout.js";
import { ByteReader } from "../bytes.js";
import { boardError } from "../checks.js";
import { readMineList } from "./mine-list.js";

const HEADER_LENGTH = 4;
const LONGEST_SIDE = 255;
/** The fullest board, at eight bytes of text for each of its own. */
const LONGEST_HEX_TEXT = 8 * (HEADER_LENGTH + 2 * LONGEST_SIDE ** 2);

/** There is no signature, only a length that fits the number of mines. */
export function mayBeMbf(file: Uint8Array): boolean {
  const bytes = fromHexText(file);
  return bytes.length === HEADER_LENGTH + 2 * (bytes[2] * 256 + bytes[3]);
}

export function readMbf(file: Uint8Array): Layout {
  const reader = new ByteReader(fromHexText(file), "list of mines");
  const layout = readMineList(reader);
  if (reader.rest().length > 0) throw boardError("bad-input", (say) => say.mbfTrailing(layout.mines));
  return layout;
}

/** Lists the mines column by column, as Arbiter does. */
export function makeMbf({ width, height, mines, mined }: Layout): Uint8Array {
  if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
    throw boardError("over-limit", (say) => say.mbfTooLarge(LONGEST_SIDE, `${width}x${height}`));
  }
  const bytes = [width, height, mines >> 8, mines & 0xff];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) if (mined[y * width + x]) bytes.push(x, y);
  }
  return Uint8Array.from(bytes);
}

/** The same bytes are also passed around as hexadecimal text. Anything else is returned as it is. */
function fromHexText(file: Uint8Array): Uint8Array {
  if (file.length > LONGEST_HEX_TEXT) return file;
  const digits = decodeText(file).replace(/\s+/g, "");
  return /[^0-9a-f]/i.test(digits) ? file : hexToBytes(digits.slice(0, digits.length & ~1));
}
