// Links to the PTT calculator and LlamaSweeper: `b` is the size, and `m` the cells, five to a character.
import { quote } from "../../base/text.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import { cellCount, type Size } from "../../board/size.js";
import { boardError, checkedSize } from "../checks.js";
import { packBits, unpackBits } from "./bits.js";

const CALCULATOR = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
const BITS = 5;
/** The sizes that `b` calls 1, 2 and 3. */
const NUMBERED_SIZES: readonly Size[] = [
  { width: 9, height: 9 },
  { width: 16, height: 16 },
  { width: 30, height: 16 },
];

export function looksLikePtt(text: string): boolean {
  return parameter(text, "b") !== undefined || parameter(text, "m") !== undefined;
}

export function parsePtt(link: string): Layout {
  const [b, m] = [parameter(link, "b"), parameter(link, "m")];
  if (b === undefined || m === undefined) {
    throw boardError("bad-input", (say) => say.pttMissing(b === undefined ? "b" : "m"));
  }
  const size = sizeOf(b);
  const stray = /[^0-9a-v]/i.exec(m);
  if (stray) throw boardError("bad-input", (say) => say.pttStray(quote(stray[0])));
  const needed = Math.ceil(cellCount(size) / BITS);
  if (m.length !== needed) {
    throw boardError("bad-input", (say) => say.pttLength(`${size.width}x${size.height}`, needed, m.length));
  }
  const groups = Uint8Array.from(m, (digit) => Number.parseInt(digit, 2 ** BITS));
  return makeLayout(size, unpackBits(groups, cellCount(size), BITS));
}

export function makePtt({ width, height, mined }: Layout): string {
  const numbered = NUMBERED_SIZES.findIndex((size) => size.width === width && size.height === height) + 1;
  const digits = `${Math.max(width, height)}`.length;
  const b = numbered || [width, height].map((side) => `${side}`.padStart(digits, "0")).join("");
  const m = Array.from(packBits(mined, BITS), (group) => group.toString(2 ** BITS)).join("");
  return `${CALCULATOR}?b=${b}&m=${m}`;
}

/** LlamaSweeper puts its query after a `#`, where a URL parser would not look. */
function parameter(link: string, name: string): string | undefined {
  return new RegExp(`(?:^|[?&]|&amp;)${name}=([^&#\\s]*)`).exec(link.trim())?.[1];
}

function sizeOf(b: string): Size {
  if (/^[123]$/.test(b)) return NUMBERED_SIZES[Number(b) - 1];
  if (!/^\d{2,18}$/.test(b)) throw boardError("bad-input", (say) => say.pttSize(quote(b)));
  // The programs pad the height to the width's length, but never the width: 830 is 8x30.
  const half = Math.floor(b.length / 2);
  return checkedSize(Number(b.slice(0, half)), Number(b.slice(half)));
}
