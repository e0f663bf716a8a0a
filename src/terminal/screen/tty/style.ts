/** Two colours and the attributes, packed into a number so that cells compare at once. */
export type Style = number;

export const PLAIN: Style = 0;
export const BOLD: Style = 1 << 18;
export const DIM: Style = 1 << 19;
export const UNDERLINE: Style = 1 << 20;
export const REVERSE: Style = 1 << 21;

const INK = 0x1ff;
const PAPER = 0x1ff << 9;
const ATTRIBUTES = [
  [BOLD, 1],
  [DIM, 2],
  [UNDERLINE, 4],
  [REVERSE, 7],
] as const;

/** Text in one of the 256 colours. The first eight are whatever the user's palette makes them. */
export function ink(colour: number): Style {
  return colour + 1;
}

export function paper(colour: number): Style {
  return (colour + 1) << 9;
}

/** The escape sequence that changes only what differs. */
export function changeStyle(from: Style, to: Style): string {
  if (from === to) return "";
  const dropsSomething = [INK, PAPER, ...ATTRIBUTES.map(([bit]) => bit)].some(
    (part) => from & part && !(to & part),
  );
  const kept = dropsSomething ? PLAIN : from;
  const codes: (number | string)[] = dropsSomething ? [0] : [];
  for (const [bit, code] of ATTRIBUTES) if (to & bit & ~kept) codes.push(code);
  if ((to ^ kept) & INK) codes.push(colourCode(30, (to & INK) - 1));
  if ((to ^ kept) & PAPER) codes.push(colourCode(40, ((to & PAPER) >> 9) - 1));
  return `\x1b[${codes.join(";")}m`;
}

function colourCode(base: number, colour: number): string {
  return colour < 8 ? `${base + colour}` : `${base + 8};5;${colour}`;
}
