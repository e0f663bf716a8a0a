/** `counted(3, "mine")` is "3 mines". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** A small count as a word, so that it is not taken for a number on the board. */
export function spelled(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}
