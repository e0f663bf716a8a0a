import type { Board } from "../../board/layout.js";
import { inRows } from "../../board/size.js";
import { Game } from "../../game/game.js";
import { NUMBER_NAMES } from "../../grid/lines.js";

const MAX_CHARACTERS = 2000;
/** Discord is reported to cut a message at its 200th emoji or spoiler. A covered cell is both. */
const MAX_MARKUP = 199;

/**
 * A grid of emoji behind spoiler bars. What the start cell opens is left in view, to begin from.
 * It is split between rows into as few messages as Discord allows.
 */
export function discordMessages({ layout, start }: Board): string[] {
  const game = new Game(layout);
  if (start !== undefined) game.apply({ action: "open", cell: start });
  const rows = inRows(layout, (cell) => {
    const emoji = `:${layout.mined[cell] ? "bomb" : NUMBER_NAMES[layout.counts[cell]]}:`;
    return game.isOpen(cell) ? emoji : `||${emoji}||`;
  });
  const messages: string[] = [];
  for (const row of rows.map((cells) => `${cells.join("")}\n`)) {
    const last = messages.length - 1;
    if (last >= 0 && fitsDiscord(messages[last] + row)) messages[last] += row;
    else messages.push(row);
  }
  return messages;
}

export function fitsDiscord(message: string): boolean {
  // Each emoji has two colons, and each spoiler two pairs of bars.
  return message.length <= MAX_CHARACTERS && (message.match(/:|\|\|/g) ?? []).length / 2 <= MAX_MARKUP;
}
