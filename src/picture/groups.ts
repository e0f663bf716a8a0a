import type { CellIndex } from "../board/size.js";
import type { Glyph } from "./glyph.js";
import { colourDistance } from "./pixels.js";
import { shapeDistance } from "./shape.js";
import { type Tile, tileDistance } from "./tile.js";

/** Bounds the work on a picture in which no two tiles are alike. */
const MAX_GROUPS = 150;
/** Two glyphs whose shapes, or else whose colours, are this far apart are no longer surely the same. */
const SAME_SHAPE = 0.07;
const SAME_INK = 120;

/** Puts each cell with the nearest group's first cell, or in a new group if none is within a distance of 1. */
export function cluster(
  cells: readonly CellIndex[],
  distance: (a: CellIndex, b: CellIndex) => number,
): CellIndex[][] {
  const groups: CellIndex[][] = [];
  for (const cell of cells) {
    let nearest: CellIndex[] | undefined;
    let least = groups.length < MAX_GROUPS ? 1 : Infinity;
    for (const group of groups) {
      const apart = distance(cell, group[0]);
      if (apart < least) {
        nearest = group;
        least = apart;
      }
    }
    if (nearest) nearest.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

/** Under 1 for two glyphs that are surely the same. */
export function glyphDistance(a: Glyph, b: Glyph): number {
  return (
    shapeDistance(a.shape, b.shape) / SAME_SHAPE +
    colourDistance(a.colour, b.colour) / SAME_INK +
    Math.abs(a.twoTone - b.twoTone)
  );
}

/** The cells that have a glyph, in groups that show the same one. */
export function groupGlyphs(tiles: readonly Tile[]): CellIndex[][] {
  const cells = tiles.flatMap((tile, cell) => (tile.glyph ? [cell] : []));
  return cluster(
    cells,
    (a, b) =>
      glyphDistance(tiles[a].glyph as Glyph, tiles[b].glyph as Glyph) +
      Math.max(colourDistance(tiles[a].colour, tiles[b].colour) - 20, 0) / 40,
  );
}

/**
 * For each cell, the number of the group that a player may correct at once: tiles that were read the same and look
 * roughly alike, such as both shades of a checkerboard.
 */
export function numberGroups(
  tiles: readonly Tile[],
  shown: Int8Array,
  glyphGroups: readonly CellIndex[][],
): number[] {
  const parts = [...glyphGroups, ...tiles.flatMap((tile, cell) => (tile.glyph ? [] : [[cell]]))];
  const groups = cluster([...parts.keys()], (first, second) => {
    const [a, b] = [tiles[parts[first][0]], tiles[parts[second][0]]];
    if (shown[parts[first][0]] !== shown[parts[second][0]] || !a.glyph !== !b.glyph) return Number.MAX_VALUE;
    return a.glyph && b.glyph ? glyphDistance(a.glyph, b.glyph) / 2 : tileDistance(a, b) / 40;
  });
  const numbers = tiles.map(() => 0);
  for (const [number, group] of groups.entries())
    for (const cell of group.flatMap((part) => parts[part])) numbers[cell] = number;
  return numbers;
}
