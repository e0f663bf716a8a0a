// Par is the fewest clicks that we can find for a board. It anneals the set of numbers to chord: it tries each
// in turn, in or out, and takes a worse set with a chance that falls as the search goes on.

import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Layout } from "../board/layout.js";
import { type CellIndex, cellCount, neighbours } from "../board/size.js";
import { type Click, Game } from "../game/game.js";
import { ChordSet } from "./chord-set.js";
import { unitsOf } from "./units.js";
import { ziniClicks } from "./zini.js";

const MAX_CELLS = 10_000;
/** The search is counted in tries, so that its answer is the same on any machine. */
const MAX_TRIES = 1_000_000;
const MAX_SWEEPS = 3000;
/** The chance of taking a set that is one click worse, at the start and at the end. */
const FIRST_CHANCE = 0.09;
const LAST_CHANCE = 0.002;

/** All null on a board of over 10,000 cells. */
export interface ClickFigures {
  readonly zini: number | null;
  readonly par: number | null;
  /** They win when played, by someone who knows where the mines are. */
  readonly parClicks: readonly Click[] | null;
}

export function clickFigures(layout: Layout): ClickFigures {
  if (cellCount(layout) > MAX_CELLS) return { zini: null, par: null, parClicks: null };
  const greedy = ziniClicks(layout);
  const annealed = clicksFor(layout, bestChords(layout));
  const parClicks = annealed.length <= greedy.length ? annealed : greedy;
  return { zini: greedy.length, par: parClicks.length, parClicks };
}

function bestChords(layout: Layout): Set<CellIndex> {
  const set = new ChordSet(layout);
  const { candidates } = set;
  const sweeps = Math.min(Math.floor(MAX_TRIES / candidates.length), MAX_SWEEPS);
  const random = xoroshiro128plus(1);
  let best = { cost: set.cost, members: set.members.slice() };
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const chance = FIRST_CHANCE * (LAST_CHANCE / FIRST_CHANCE) ** (sweep / sweeps);

    for (let at = 0; at < candidates.length; at++) {
      const draw = (random.next() >>> 0) / 2 ** 32;
      set.tryFlip(candidates[at], allowedCost(draw, chance));
      if (set.cost < best.cost) best = { cost: set.cost, members: set.members.slice() };
    }
  }
  return new Set(candidates.filter((cell) => best.members[cell]));
}

/** How many clicks a change may add, for a random `draw` from 0 to 1. Each click is accepted with this `chance`. */
function allowedCost(draw: number, chance: number): number {
  if (draw < chance * chance) return 2;
  if (draw < chance) return 1;
  // Even a change that costs nothing is sometimes refused, or the sweeps would go round in circles.
  return draw < 0.5 ? 0 : -1;
}

/** Opens a chord of each part and follows the part from there, then opens what is left. */
function clicksFor(layout: Layout, chords: ReadonlySet<CellIndex>): Click[] {
  const game = new Game(layout);
  const clicks: Click[] = [];
  const ready: CellIndex[] = [];
  const click = (action: Click["action"], cell: CellIndex) => {
    clicks.push({ action, cell });
    ready.push(...game.apply({ action, cell }).filter((opened) => chords.has(opened)));
  };
  const units = unitsOf(layout);
  for (const first of [...chords, ...units.filter((unit, cell) => unit === cell)]) {
    if (!game.isOpen(first)) click("open", first);
    for (let cell = ready.pop(); cell !== undefined; cell = ready.pop()) {
      const covered = neighbours(layout, cell).filter((near) => game.face(near) === "covered");
      if (covered.every((near) => layout.mined[near])) continue;
      for (const near of covered) if (layout.mined[near]) click("flag", near);
      click("chord", cell);
    }
  }
  return clicks;
}
