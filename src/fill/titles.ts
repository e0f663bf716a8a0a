// A title is skipped, so taking a mistyped row for one would give a wrong answer. In doubt, it is a row.

const MAX_TITLE_LENGTH = 1000;

/** As in `*** Easy ***`. */
const BANNER = /^\s*(\*+)[^*]+\1\s*$/;

/** Whether a line that is neither a row nor a header can be a title. */
export function canBeTitle(text: string): boolean {
  if (text.length > MAX_TITLE_LENGTH || text.includes("\0")) return false;
  if (!hasWords(text)) return !/[*.]|^[\s,;]*[-+]?\d[\d\s,;]*$/.test(text);
  const startsAsRow = /^[*\s,;]*\./.test(text);
  const isMostlyCells = 2 * count(text, /[*.]/g) >= count(text, /[^\s,;]/g);
  return !startsAsRow && (!isMostlyCells || BANNER.test(text));
}

/** Whether a title, right above a bare field of this width, may as well be the field's first row. */
export function canBeRow(title: string, width: number): boolean {
  const fits = count(title, /[^\s,;]/gu) === width || [...title].length === width;
  if (!hasWords(title)) return fits;
  if (fits && /[*.]/.test(title) && !/\S\s+\S/.test(title)) return true;
  // A whole row, with a remark after it or a name before it.
  const ends = title.match(/^[*.\s,;]+|[\s,;:][*.\s,;]+$/g) ?? [];
  return !BANNER.test(title) && ends.some((end) => count(end, /[*.]/g) === width);
}

/** Three different letters, or Chinese: more than a slip of the finger, or `x` and `o` used for cells. */
function hasWords(text: string): boolean {
  return new Set(text.toLowerCase().match(/\p{L}/gu)).size >= 3 || /\p{Script=Han}/u.test(text);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
