// A list of whole numbers as letters and digits, which no chat takes for punctuation or for Markdown.

/** A number is written in base 31, lowest digit first. Its last digit comes from the first half of this list. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = DIGITS.length / 2;
/** Ten digits hold any date, and stay below the point where JavaScript's numbers lose precision. */
const MAX_DIGITS = 10;

export function writeNumbers(numbers: readonly number[]): string {
  let text = "";
  for (const number of numbers) {
    let rest = number;
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += DIGITS[BASE + (rest % BASE)];
    text += DIGITS[rest];
  }
  return text;
}

/** Gives undefined if a number is too long, or if the last one is not finished. */
export function readNumbers(text: string): number[] | undefined {
  const numbers: number[] = [];
  let number = 0;
  let digits = 0;
  for (const sign of text) {
    const value = DIGITS.indexOf(sign);
    if (value < 0 || digits === MAX_DIGITS) return undefined;
    number += (value % BASE) * BASE ** digits;
    digits++;
    if (value >= BASE) continue;
    numbers.push(number);
    number = 0;
    digits = 0;
  }
  return digits === 0 ? numbers : undefined;
}
