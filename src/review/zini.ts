import type { Layout } from "../board/layout.js";
import { type CellIndex, neighbours } from "../board/size.js";
import { type Click, Game } from "../game/game.js";
import { NO_UNIT, unitsOf } from "./units.js";

/**
 * The clicks of greedy ZiNi, the community's estimate of the fewest that clear a board. While a chord saves
 * any clicks, or breaks even, make the one that saves most. Otherwise open the next unit of 3BV.
 * Ties go to the first cell down each column from the left, as in the programs that report it.
 */
export function ziniClicks(layout: Layout): Click[] {
  const { width, height, mined, counts } = layout;
  const units = unitsOf(layout);
  const game = new Game(layout);
  const around = Array.from(units, (_, cell) => neighbours(layout, cell));
  const byColumn = Array.from(units, (_, at) => (at % height) * width + Math.floor(at / height));
  const isUnitLeft = (cell: CellIndex) => units[cell] !== NO_UNIT && !game.isOpen(cell);
  const minesToFlag = (cell: CellIndex) =>
    around[cell].filter((near) => mined[near] && game.face(near) !== "flag");
  const gainOf = (cell: CellIndex) => {
    if (mined[cell] || counts[cell] === 0) return -1;
    const opened = new Set([cell, ...around[cell]].filter(isUnitLeft).map((each) => units[each]));
    return opened.size - minesToFlag(cell).length - (game.isOpen(cell) ? 1 : 2);
  };
  const gains = Int8Array.from(units, (_, cell) => gainOf(cell));

  const clicks: Click[] = [];
  const click = (action: Click["action"], cell: CellIndex) => {
    clicks.push({ action, cell });
    const changed = [cell, ...game.apply({ action, cell })];
    for (const each of new Set(changed.concat(changed.flatMap((one) => around[one]))))
      gains[each] = gainOf(each);
  };
  for (let nextUnit = 0; game.status === "playing"; ) {
    let best = byColumn[0];
    for (let at = 1; at < byColumn.length; at++) if (gains[byColumn[at]] > gains[best]) best = byColumn[at];
    if (gains[best] >= 0) {
      if (!game.isOpen(best)) click("open", best);
      for (const mine of minesToFlag(best)) click("flag", mine);
      click("chord", best);
    } else {
      while (!isUnitLeft(byColumn[nextUnit])) nextUnit++;
      click("open", byColumn[nextUnit]);
    }
  }
  return clicks;
}
