// Links to the PTT calculator and LlamaSweeper: `b` is the size, and `m` the cells, five to a character.
import { quote } from "../../base/text.js";
import { type Layout, makeLayout } from "../../board/layout.js";
import { cellCount, type Size } from "../../board/size.js";
import { badInput, checkedSize } from "../checks.js";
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
    throw badInput(`it has no "${b === undefined ? "b" : "m"}=". Copy all of it, and quote it in a shell.`);
  }
  const size = sizeOf(b);
  const stray = /[^0-9a-v]/i.exec(m);
  if (stray) throw badInput(`"m" holds ${quote(stray[0])}, which is not 0-9 or a-v. Copy the link again.`);
  const needed = Math.ceil(cellCount(size) / BITS);
  if (m.length !== needed) {
    throw badInput(
      `a ${size.width}x${size.height} board takes ${needed} characters in "m", and there are ${m.length}. ` +
        "Copy the whole link.",
    );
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
  if (!/^(?:\d\d){1,9}$/.test(b)) {
    throw badInput(`"b" is ${quote(b)}, not 1, 2, 3 or a width and a height of equal length, as in 4005.`);
  }
  return checkedSize(Number(b.slice(0, b.length / 2)), Number(b.slice(b.length / 2)));
}
