import type { CellIndex } from "../board/size.js";
import { cluster } from "./groups.js";
import { colourDistance, quantile, sampleOf } from "./pixels.js";
import { BLANK, type Rules } from "./rules.js";
import { type Tile, tileDistance } from "./tile.js";

/** Two blank tiles that differ by more are not taken to be of one kind, even if they touch. */
export const MAX_STEP = 45;
/** A tile this unlike every covered one is open, even where numbers have backgrounds of their own. */
const CLEARLY_UNLIKE = 16;
/** Two tiles that differ by less look the same. Like the two above, it is in levels of one channel. */
const SAME_TILE = 5;
/** Areas whose tiles differ by less are of one look. */
const SAME_LOOK = 10;
/** An area must be covered if calling it empty adds this many faults, and this many for each glyph on its border. */
const MIN_NEED = 0.9;
const MIN_NEED_PER_GLYPH = 0.12;
/** How much the numbers' need for an area counts beside its looks, for each glyph on its border. */
const NEED_WEIGHT = 6;
/** Each glyph on an area's border is a little evidence that it is empty, up to a limit. */
const EMPTY_PER_GLYPH = 1 / 60;
const MAX_EMPTY_BY_BORDER = 0.4;
/** An area that leans less than this either way is a close call. */
const CLOSE_CALL = 0.15;
/** So is a lone cell that the numbers need covered, if it looks as open as this. */
const LOOKS_OPEN = -0.3;

/** How far some cells' tiles typically are from the nearest of `examples`. */
export function distanceToNearest(
  tiles: readonly Tile[],
  cells: readonly CellIndex[],
  examples: readonly CellIndex[],
): number {
  const nearest = (cell: CellIndex) =>
    examples.reduce(
      (least, other) => (other === cell ? least : Math.min(least, tileDistance(tiles[cell], tiles[other]))),
      255,
    );
  return quantile(sampleOf(cells, 7).map(nearest), 0.5);
}

/** The areas of blank tiles. An empty cell touches nothing covered, so each area is all empty or all covered. */
export function blankAreas(tiles: readonly Tile[], rules: Rules): CellIndex[][] {
  const seen = new Uint8Array(tiles.length);
  const areas: CellIndex[][] = [];
  tiles.forEach((tile, start) => {
    if (tile.glyph || seen[start]) return;
    seen[start] = 1;
    const area = [start];
    for (const cell of area) {
      for (const other of rules.around[cell]) {
        if (
          seen[other] ||
          tiles[other].glyph ||
          colourDistance(tiles[cell].colour, tiles[other].colour) > MAX_STEP
        )
          continue;
        seen[other] = 1;
        area.push(other);
      }
    }
    areas.push(area);
  });
  return areas;
}

/**
 * Decides which areas are empty and which are covered, in `shown`, and returns the cells that were a close call.
 * Areas that the numbers cannot do without show what a covered tile looks like, and the numbers what an open one does.
 */
export function nameBlanks(
  tiles: readonly Tile[],
  areas: readonly CellIndex[][],
  rules: Rules,
  shown: Int8Array,
): CellIndex[] {
  const show = (area: readonly CellIndex[], value: number) => {
    for (const cell of area) shown[cell] = value;
  };
  const borders = areas.map((area) => [
    ...new Set(area.flatMap((cell) => rules.around[cell].filter((other) => tiles[other].glyph))),
  ]);
  /** The faults that calling some areas empty would add. */
  const needOf = (...indexes: number[]) => {
    const area = indexes.flatMap((index) => areas[index]);
    const affected = [...area, ...new Set(indexes.flatMap((index) => borders[index]))];
    const before = shown[area[0]];
    const [asEmpty, asCovered] = [0, BLANK].map((value) => {
      show(area, value);
      return affected.reduce((sum, cell) => sum + rules.faultAt(shown, cell), 0);
    });
    show(area, before);
    return asEmpty - asCovered;
  };

  for (const area of areas) show(area, BLANK);
  const numbers = sampleOf(
    tiles.flatMap((_, cell) => (shown[cell] > 0 ? [cell] : [])),
    60,
  );
  // A misread flag can make an empty area seem to be needed. So one that looks like the numbers is never an example.
  const looksOpen = (index: number) =>
    numbers.filter((cell) => tileDistance(tiles[areas[index][0]], tiles[cell]) < SAME_TILE).length >
    numbers.length / 4;
  const needs = areas.map((_, index) => needOf(index));
  let needed = [...areas.keys()].filter(
    (index) =>
      needs[index] >= Math.max(MIN_NEED_PER_GLYPH * borders[index].length, MIN_NEED) && !looksOpen(index),
  );
  if (needed.length === 0) {
    // The numbers may do without any one area, and yet not without all the areas of one look.
    const kinds = cluster(
      [...areas.keys()].filter((index) => !looksOpen(index)),
      (a, b) => tileDistance(tiles[areas[a][0]], tiles[areas[b][0]]) / SAME_LOOK,
    );
    const kindNeeds = kinds.map((kind) => needOf(...kind));
    needed = kinds.find((_, kind) => kindNeeds[kind] > 0 && kindNeeds[kind] === Math.max(...kindNeeds)) ?? [];
  }
  const covered = sampleOf(
    needed.flatMap((index) => sampleOf(areas[index], 30)),
    80,
  );
  // From -1 for an area that looks open to 1 for one that looks covered.
  const looks = areas.map((area) => {
    const toCovered = covered.length > 0 ? distanceToNearest(tiles, area, covered) : CLEARLY_UNLIKE;
    const toOpen = Math.min(distanceToNearest(tiles, area, numbers), CLEARLY_UNLIKE);
    return (toOpen - toCovered) / (toOpen + toCovered + 1);
  });
  // Above 0 for covered. If many numbers touch an area and none needs a mine in it, it is probably empty.
  const leaning = (index: number, need: number) =>
    looks[index] +
    (NEED_WEIGHT * need) / Math.max(borders[index].length, 3) -
    Math.min(EMPTY_PER_GLYPH * borders[index].length, MAX_EMPTY_BY_BORDER);

  // An area's need grows as its neighbours turn out empty, so the plainest cases go first.
  const order = [...areas.keys()].sort((a, b) => leaning(a, needs[a]) - leaning(b, needs[b]));
  return order.flatMap((index) => {
    const area = areas[index];
    const lean = leaning(index, needOf(index));
    show(area, lean > 0 ? BLANK : 0);
    const isOdd = lean > 0 && area.length === 1 && looks[index] < LOOKS_OPEN;
    return Math.abs(lean) < CLOSE_CALL || isOdd ? area : [];
  });
}
