import type { CellIndex } from "../board/size.js";
import type { Glyph } from "./glyph.js";
import { colourDistance } from "./pixels.js";
import { shapeDistance } from "./shape.js";
import { type Tile, tileDistance } from "./tile.js";

/** Bounds the work on a picture in which no two tiles are alike. */
const MAX_GROUPS = 150;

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
      if (apart < least) [nearest, least] = [group, apart];
    }
    if (nearest) nearest.push(cell);
    else groups.push([cell]);
  }
  return groups;
}

/** Under 1 for two glyphs that are surely the same. */
export function glyphDistance(a: Glyph, b: Glyph): number {
  return (
    shapeDistance(a.shape, b.shape) / 0.07 +
    colourDistance(a.colour, b.colour) / 120 +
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

/** Cells with no glyph, in groups that look alike. The two shades of a checkerboard are one group. */
export function groupBlanks(tiles: readonly Tile[], cells: readonly CellIndex[]): CellIndex[][] {
  return cluster(cells, (a, b) => tileDistance(tiles[a], tiles[b]) / 40);
}
