import { clamp } from "../base/clamp.js";
import { SIDES, type Side } from "../board/position.js";
import { MAX_PICTURE_SIDE, type PictureGrid } from "./grid.js";
import { glyphDistance } from "./groups.js";
import { type Border, cellsOf, Lattice, placeOf } from "./lattice.js";
import { colourDistance, quantile } from "./pixels.js";
import { type Axis, seamStrength } from "./seams.js";
import type { Seed } from "./seeds.js";
import { isClearNumber } from "./strokes.js";
import { rimStrength, type Tile, type TileReader, tileDistance } from "./tile.js";

/** The faintest line between two tiles, in levels of one channel. */
const MIN_SEAM = 3;
/** The share of a row that must look like the board for it to be part of the board. */
const MOST_OF_ROW = 0.7;
/** Two colours that differ by no more are the same, in levels of one channel. */
const SAME_COLOUR = 8;
/** The least and the most room that is assumed above and below a digit, in cells. */
const MIN_CLEARANCE = 0.12;
const MAX_CLEARANCE = 0.3;
/** A line between cells must be this many times stronger than the texture of the row that it crosses. */
const ABOVE_TEXTURE = 3;
/** Tiles merge if at least this share of the places between them show no line. */
const MERGED_SHARE = 0.04;
/** How much the heights of two glyphs on one board may differ, as a share. */
const SAME_HEIGHT = 0.15;

/** One way to tell that the board goes on past a border. It gives the last row or column that it finds, if any. */
type Growth = (lattice: Lattice, border: Border) => number | undefined;

export interface Extent {
  readonly grid: PictureGrid;
  /** The sides on which the board seems to go on. */
  readonly cutOff: readonly Side[];
}

/** The whole board that a seed is part of. */
export function findExtent(reader: TileReader, seed: Seed): Extent {
  const clearance = clamp(
    (1 - seed.blobHeight / seed.grid.cellHeight) / 2 - 0.04,
    MIN_CLEARANCE,
    MAX_CLEARANCE,
  );
  const lattice = new Lattice(reader, seed.grid, clearance);
  // A side of the seed may hold only a stray shape, such as a counter. If it belongs, it grows back.
  for (const axis of lattice.axes.filter(({ end }) => end >= 6)) {
    axis.first++;
    axis.end--;
  }
  lattice.align(3);
  return grown(lattice, SIDES);
}

/** The whole board that a well-placed grid is part of. */
export function growOn(reader: TileReader, grid: PictureGrid, sides: readonly Side[] = SIDES): Extent {
  return grown(new Lattice(reader, grid, MIN_CLEARANCE), sides);
}

/** Adds a row or column at a time, by the surest way that still works. */
function grown(lattice: Lattice, sides: readonly Side[]): Extent {
  const grow = (growth: Growth) =>
    sides.filter((side) => {
      const border = lattice.border(side);
      const index = lattice.isInPicture(border.outward, border.next) ? growth(lattice, border) : undefined;
      if (index !== undefined) lattice.extend(border, index);
      return index !== undefined;
    }).length > 0;
  const fits = () => lattice.axes.every(({ first, end }) => end - first <= MAX_PICTURE_SIDE);
  while (fits() && (grow(byLines) || grow(byLikeTiles) || (hasMergedTiles(lattice) && grow(byFilling))))
    lattice.align();
  return {
    grid: lattice.grid(),
    cutOff: SIDES.filter((side) => endsInPartOfCell(lattice, lattice.border(side))),
  };
}

/** The lines between cells run on through the next row. */
function byLines(lattice: Lattice, { along, next }: Border): number | undefined {
  return isLined(along, lattice.strip(along, next)) ? next : undefined;
}

function isLined(along: Axis, strip: Uint8Array): boolean {
  const { first, end } = along;
  const seams = cellsOf(end - first < 3 ? { first, end: end + 1 } : { first: first + 1, end });
  const texture = quantile(strip.subarray(Math.max(placeOf(along, first), 0), placeOf(along, end)), 0.25);
  const shown = seams.filter(
    (cell) => seamStrength(strip, along, cell) >= Math.max(MIN_SEAM, ABOVE_TEXTURE * texture),
  );
  return shown.length >= MOST_OF_ROW * seams.length;
}

/** Tiles with no straight lines, such as round ones, come again in the next row. */
function byLikeTiles(lattice: Lattice, { along, next }: Border): number | undefined {
  const cells = cellsOf(along);
  const outlined = cells
    .map((cell) => lattice.tile(along, cell, next))
    .filter((tile) => rimStrength(tile) > MIN_SEAM);
  if (outlined.length < MOST_OF_ROW * cells.length) return undefined;
  const known = lattice.someTiles(80);
  const alike = outlined.filter((tile) => {
    const near = 0.6 * rimStrength(tile);
    return known.some((other) => isSameColour(tile, other) && tileDistance(tile, other) < near);
  });
  return alike.length >= MOST_OF_ROW * cells.length ? next : undefined;
}

/** Whether some of the board's tiles meet with no line between them. */
function hasMergedTiles(lattice: Lattice): boolean {
  const seams = lattice.axes.flatMap((along) =>
    lattice.stripsAlong(along).flatMap((strip) =>
      cellsOf(along)
        .slice(1)
        .map((cell) => seamStrength(strip, along, cell)),
    ),
  );
  return quantile(seams, MERGED_SHARE) < MIN_SEAM;
}

/**
 * Where tiles merge there are no lines to follow. Rows are then looked at one after another, for as long as all that
 * is in them keeps to the grid. They are taken in up to the first that has something in it, or ends at an edge.
 */
function byFilling(lattice: Lattice, { along, outward, next, step }: Border): number | undefined {
  const known = lattice.someTiles(150);
  const corners = [along.first - 1, along.end].filter((cell) => lattice.isInPicture(along, cell));
  let hasCrossedBackground = false;
  for (let index = next; lattice.isInPicture(outward, index); index += step) {
    const tiles = cellsOf(along).map((cell) => lattice.tile(along, cell, index));
    if (tiles.filter((tile) => !keepsToGrid(tile, known)).length > tiles.length / 20) return undefined;
    const isNewColour = tiles.some((tile) => !known.some((other) => isSameColour(tile, other)));
    if (isNewColour && hasCrossedBackground) return undefined;
    // Plain background may happen to end in line with the grid, but it also runs on past the board's corners.
    const runsOn = isPlain([...tiles, ...corners.map((cell) => lattice.tile(along, cell, index))]);
    const isOpenColour = known.some(
      (tile) => isSameColour(tile, tiles[0]) && tile.glyph && isClearNumber(tile.glyph.shape),
    );
    if (runsOn && (isNewColour ? corners.length > 0 : isOpenColour)) hasCrossedBackground = true;
    else if (!isPlain(tiles) || hasEdgeAt(lattice, outward, step > 0 ? index + 1 : index)) return index;
  }
  return undefined;
}

/** Whether a tile is blank, or has a glyph of the usual size in its middle, or is a copy of a known one. */
function keepsToGrid(tile: Tile, known: readonly Tile[]): boolean {
  const { glyph } = tile;
  if (tile.isEven) return true;
  return known.some((other) => {
    if (!glyph || !other.glyph)
      return glyph === other.glyph && !other.isEven && tileDistance(tile, other) <= SAME_COLOUR;
    if (glyph.isCentred) return Math.abs(glyph.height / other.glyph.height - 1) < SAME_HEIGHT;
    return tileDistance(tile, other) <= SAME_COLOUR && glyphDistance(glyph, other.glyph) < 1;
  });
}

function isSameColour(a: Tile, b: Tile): boolean {
  return colourDistance(a.colour, b.colour) <= SAME_COLOUR;
}

function isPlain(tiles: readonly Tile[]): boolean {
  return tiles.every(({ glyph, colour }) => !glyph && colourDistance(colour, tiles[0].colour) <= MIN_SEAM);
}

/** Whether an edge, or the picture's own, runs along the board at the start of a row or column. */
function hasEdgeAt(lattice: Lattice, axis: Axis, seam: number): boolean {
  const place = placeOf(axis, seam);
  if (Math.min(place, axis.length - place) < 0.1 * axis.pitch) return true;
  const strengths = lattice.stripsAlong(axis).map((strip) => seamStrength(strip, axis, seam));
  return quantile(strengths, 0.5) >= MIN_SEAM;
}

/** Whether the lines between cells run on a little way past a border. */
function endsInPartOfCell(lattice: Lattice, { along, outward, next, step }: Border): boolean {
  // Inside the picture, a frame or a misjudged grid can look like a sliver of a cell.
  const depths = (lattice.isInPicture(outward, next) ? [0.2, 0.3, 0.4] : [0.1, 0.15, 0.2]).map((depth) =>
    step > 0 ? depth : 1 - depth,
  );
  const farthest = placeOf(outward, next + depths[2]);
  if (farthest < 0 || farthest >= outward.length) return false;
  const sliver = lattice.strip(along, next, depths);
  // A wallpaper has lines too, but it has as many in the middles of the cells as between them.
  const [atSeams, between] = [0, 0.5].map((shift) => {
    const strengths = cellsOf(along).map((cell) => seamStrength(sliver, along, cell + shift));
    return quantile(strengths, 0.5);
  });
  return isLined(along, sliver) && atSeams > 1.5 * between;
}
