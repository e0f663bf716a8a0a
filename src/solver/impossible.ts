import { SaperError } from "../base/error.js";
import type { Position } from "../board/position.js";
import { type CellIndex, toCell } from "../board/size.js";

const MAX_NAMED = 12;

/** No layout fits the position. */
export class ImpossiblePosition extends SaperError {
  /** A small set of clues that cannot all be true. It is empty if the total alone is at fault. */
  readonly clues: CellIndex[];
  /** Whether they conflict only with the mine total. */
  readonly involvesTotal: boolean;

  constructor(position: Position, clues: CellIndex[], involvesTotal: boolean) {
    super("impossible-position", `the position is impossible: ${cause(position, clues, involvesTotal)}.`);
    this.clues = clues;
    this.involvesTotal = involvesTotal;
  }
}

function cause(position: Position, clues: readonly CellIndex[], involvesTotal: boolean): string {
  const total = `a total of ${position.mines} ${position.mines === 1 ? "mine" : "mines"}`;
  if (clues.length === 0) return `its covered cells cannot hold ${total}. Check the total`;
  const names = clues
    .slice(0, MAX_NAMED)
    .map((clue) => `the ${position.clues[clue]} at (${toCell(position, clue).join(",")})`);
  if (clues.length > MAX_NAMED) names.push(`${clues.length - MAX_NAMED} more clues`);
  const list = names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];
  if (involvesTotal) return `${list} cannot be met with ${total}. Check the total and the numbers`;
  if (clues.length === 1) return `${list} has too few covered neighbours. Check that number`;
  return `${list} cannot ${clues.length === 2 ? "both" : "all"} be true. Check those numbers`;
}
