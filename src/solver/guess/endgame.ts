import type { CellIndex } from "../../board/size.js";
import { frontierCells, interiorCells } from "./frontier.js";
import { MINE, searchGameTree } from "./game-tree.js";
import { listLayouts } from "./layouts.js";
import type { SolvedPosition } from "./solved-position.js";

const MAX_LAYOUTS = 2500;
const MAX_CELLS = 120;
const SEARCH_STEPS = 4_000_000;

export interface EndgameMove {
  readonly cell: CellIndex;
  readonly winChance: number;
}

/** The best of all moves, if few enough layouts remain to try every way to play them. */
export function solveEndgame(solved: SolvedPosition): EndgameMove | undefined {
  const { odds, propagator, chances, budget } = solved;
  if (odds.logLayouts > Math.log(MAX_LAYOUTS + 0.5) || propagator.undecided > MAX_CELLS) return undefined;
  const interior = interiorCells(odds, propagator);
  const cells = [...frontierCells(odds), ...interior].sort((a, b) => chances[a] - chances[b] || a - b);
  const places = new Map(cells.map((cell, place) => [cell, place]));
  const around = cells.map((cell) => propagator.undecidedAround(cell).map((near) => places.get(near) ?? 0));
  const layouts = listLayouts(odds, interior);
  const shows = new Uint8Array(cells.length * layouts.length);
  for (const [layout, mined] of layouts.entries()) {
    for (let i = 0; i < mined.length; i++) mined[i] = places.get(mined[i]) ?? 0;
    for (const place of mined) for (const near of around[place]) shows[near * layouts.length + layout]++;
    for (const place of mined) shows[place * layouts.length + layout] = MINE;
  }
  const best = budget.lend(SEARCH_STEPS, (part) => searchGameTree(shows, layouts.length, part));
  return best && { cell: cells[best.cell], winChance: best.wins / layouts.length };
}
