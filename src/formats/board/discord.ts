import type { Board } from "../../board/layout.js";
import { inRows } from "../../board/size.js";
import { Game } from "../../game/game.js";

const NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** A grid of emoji behind spoiler bars. What the start cell opens is left in view, to begin from. */
export function makeDiscord({ layout, start }: Board): string {
  const game = new Game(layout);
  if (start !== undefined) game.apply({ action: "open", cell: start });
  const rows = inRows(layout, (cell) => {
    const emoji = `:${layout.mined[cell] ? "bomb" : NUMBERS[layout.counts[cell]]}:`;
    return game.isOpen(cell) ? emoji : `||${emoji}||`;
  });
  return rows.map((row) => `${row.join("")}\n`).join("");
}
