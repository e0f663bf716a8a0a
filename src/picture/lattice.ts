import type { Side } from "../board/position.js";
import type { PictureGrid } from "./grid.js";
import { sampleOf } from "./pixels.js";
import { type Axis, alignToSeams, lineStrengths } from "./seams.js";
import type { Tile, TileReader } from "./tile.js";

/** How much of a cell may lie outside the picture. */
const MAX_OVERHANG = 0.25;
/** Where a row is searched for the lines that cross it. */
const DEPTHS = [0.3, 0.43, 0.57, 0.7];

/** A side of the board, and the row or column just outside it. */
export interface Border {
  readonly along: Axis;
  readonly outward: Axis;
  /** 1 or -1: which way is out. */
  readonly step: number;
  readonly next: number;
}

export function cellsOf({ first, end }: Pick<Axis, "first" | "end">): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

export function placeOf({ origin, pitch }: Axis, cells: number): number {
  return origin + cells * pitch;
}

/** A grid moved by at most `reach` cells, so that its cells meet on the picture's lines. */
export function snapped(reader: TileReader, grid: PictureGrid, reach: number): PictureGrid {
  const lattice = new Lattice(reader, grid, reach);
  lattice.align(5);
  return lattice.grid();
}

/** Cells that go on over the whole picture, and the rectangle of them that is so far taken for the board. */
export class Lattice {
  readonly axes: readonly [across: Axis, down: Axis];
  private readonly reader: TileReader;
  private readonly strips = new Map<string, Uint8Array>();
  private readonly tiles = new Map<string, Tile>();

  /** `clearance` is the room above and below a digit, in cells. */
  constructor(reader: TileReader, grid: PictureGrid, clearance: number) {
    const axis = (isAcross: boolean, origin: number, pitch: number, count: number): Axis => ({
      isAcross,
      origin,
      pitch,
      first: 0,
      end: count,
      length: isAcross ? reader.pixels.width : reader.pixels.height,
      // Digits are narrower than they are high.
      clearance: isAcross ? Math.max(clearance, 0.18) : clearance,
      digits: { origin, pitch, count },
    });
    this.reader = reader;
    this.axes = [
      axis(true, grid.left, grid.cellWidth, grid.width),
      axis(false, grid.top, grid.cellHeight, grid.height),
    ];
  }

  grid(): PictureGrid {
    const [across, down] = this.axes;
    return {
      left: placeOf(across, across.first),
      top: placeOf(down, down.first),
      cellWidth: across.pitch,
      cellHeight: down.pitch,
      width: across.end - across.first,
      height: down.end - down.first,
    };
  }

  /** Moves the cells a little, so that they meet on the picture's lines. */
  align(passes = 1): void {
    for (let pass = 0; pass < passes; pass++)
      for (const axis of this.axes) alignToSeams(axis, this.stripsAlong(axis));
  }

  border(side: Side): Border {
    const [along, outward] = side === "top" || side === "bottom" ? this.axes : this.axes.toReversed();
    const step = side === "top" || side === "left" ? -1 : 1;
    return { along, outward, step, next: step < 0 ? outward.first - 1 : outward.end };
  }

  /** Moves a border out to take in the row or column at `index`. */
  extend({ outward, step }: Border, index: number): void {
    if (step < 0) outward.first = index;
    else outward.end = index + 1;
  }

  isInPicture(axis: Axis, index: number): boolean {
    return placeOf(axis, index + MAX_OVERHANG) >= 0 && placeOf(axis, index + 1 - MAX_OVERHANG) <= axis.length;
  }

  /** The lines that cross one row or column, as `lineStrengths` gives them. */
  strip(along: Axis, index: number, depths = DEPTHS): Uint8Array {
    const places = depths.map((depth) => placeOf(this.other(along), index + depth));
    // A strip is measured again once aligning has moved it by about a tenth of a cell.
    const key = `${along.isAcross} ${depths[0]} ${Math.round((10 * places[0]) / this.other(along).digits.pitch)}`;
    const strip = this.strips.get(key) ?? lineStrengths(this.reader.pixels, along, places);
    this.strips.set(key, strip);
    return strip;
  }

  /** The strips of all the board's rows, or of all its columns. */
  stripsAlong(axis: Axis): Uint8Array[] {
    return cellsOf(this.other(axis)).map((index) => this.strip(axis, index));
  }

  tile(along: Axis, cell: number, index: number): Tile {
    const [column, row] = along.isAcross ? [cell, index] : [index, cell];
    const [across, down] = this.axes;
    const key = `${column} ${row}`;
    const box = {
      left: placeOf(across, column),
      top: placeOf(down, row),
      width: across.pitch,
      height: down.pitch,
    };
    const tile = this.tiles.get(key) ?? this.reader.read(box);
    this.tiles.set(key, tile);
    return tile;
  }

  /** At most `count` of the board's tiles. */
  someTiles(count: number): Tile[] {
    const [across, down] = this.axes;
    const cells = cellsOf(down).flatMap((row) => cellsOf(across).map((column) => [column, row]));
    return sampleOf(cells, count).map(([column, row]) => this.tile(across, column, row));
  }

  private other(axis: Axis): Axis {
    return this.axes[axis.isAcross ? 1 : 0];
  }
}
