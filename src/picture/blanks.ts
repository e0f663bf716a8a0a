import type { CellIndex } from "../board/size.js";
import { cluster } from "./groups.js";
import { colourDistance, median, sampleOf } from "./pixels.js";
import { BLANK, type Rules } from "./rules.js";
import { type Tile, tileDistance } from "./tile.js";

/** Two blank tiles that differ by more are not taken to be of one kind, even if they touch. */
const MAX_STEP = 45;
/** A tile this unlike every covered one is open, even where numbers have backgrounds of their own. */
const CLEARLY_UNLIKE = 16;
const SAME_TILE = 5;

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
  return median(sampleOf(cells, 7).map(nearest));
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
  // A misread flag can make an empty area seem needed, but not make it look unlike the numbers.
  const looksOpen = (index: number) =>
    numbers.filter((cell) => tileDistance(tiles[areas[index][0]], tiles[cell]) < SAME_TILE).length >
    numbers.length / 4;
  const needs = areas.map((_, index) => needOf(index));
  let needed = [...areas.keys()].filter(
    (index) => needs[index] >= Math.max(0.12 * borders[index].length, 0.9) && !looksOpen(index),
  );
  if (needed.length === 0) {
    // No one area is needed, but all those of one look together are.
    const kinds = cluster(
      [...areas.keys()].filter((index) => !looksOpen(index)),
      (a, b) => tileDistance(tiles[areas[a][0]], tiles[areas[b][0]]) / 10,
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
  // A long border that needs no mine from an area is seldom chance.
  const leaning = (index: number, need: number) =>
    looks[index] +
    (6 * need) / Math.max(borders[index].length, 3) -
    Math.min(borders[index].length / 60, 0.4);

  // An area's need grows as its neighbours turn out empty, so the plainest cases go first.
  const order = [...areas.keys()].sort((a, b) => leaning(a, needs[a]) - leaning(b, needs[b]));
  return order.flatMap((index) => {
    const area = areas[index];
    const lean = leaning(index, needOf(index));
    show(area, lean > 0 ? BLANK : 0);
    const isOdd = lean > 0 && area.length === 1 && looks[index] < -0.3;
    return Math.abs(lean) < 0.15 || isOdd ? area : [];
  });
}
