/** Two colours and the attributes, packed into a number so that cells compare at once. */
export type Style = number;

export const PLAIN: Style = 0;
export const BOLD: Style = 1 << 18;
export const DIM: Style = 1 << 19;
export const UNDERLINE: Style = 1 << 20;
export const REVERSE: Style = 1 << 21;

const INK = 0x1ff;
const PAPER = 0x1ff << 9;

/** Text in one of the 256 colours. The first eight are whatever the user's palette makes them. */
export function ink(colour: number): Style {
  return colour + 1;
}

export function paper(colour: number): Style {
  return (colour + 1) << 9;
}

/** The style on another background. Text that was hidden in the old background is hidden in the new. */
export function onPaper(style: Style, colour: number): Style {
  const isHidden = (style & INK) << 9 === (style & PAPER);
  const repapered = (style & ~PAPER) | paper(colour);
  return isHidden ? (repapered & ~INK) | ink(colour) : repapered;
}

/** The escape sequence that changes only what differs. */
export function changeStyle(from: Style, to: Style): string {
  if (from === to) return "";
  const losesColour = (from & INK && !(to & INK)) || (from & PAPER && !(to & PAPER));
  const mustReset = losesColour || from & ~to & ~(INK | PAPER);
  const changed = mustReset ? to : to ^ from;
  let codes = mustReset ? ";0" : "";
  if (changed & BOLD) codes += ";1";
  if (changed & DIM) codes += ";2";
  if (changed & UNDERLINE) codes += ";4";
  if (changed & REVERSE) codes += ";7";
  if (changed & INK) codes += `;${colourCode(30, (to & INK) - 1)}`;
  if (changed & PAPER) codes += `;${colourCode(40, ((to & PAPER) >> 9) - 1)}`;
  return `\x1b[${codes.slice(1)}m`;
}

function colourCode(base: number, colour: number): string {
  return colour < 8 ? `${base + colour}` : `${base + 8};5;${colour}`;
}
