import { clamp } from "../base/clamp.js";
import { SIDES, type Side } from "../board/position.js";
import { type Grid, MAX_PICTURE_SIDE } from "./grid.js";
import { glyphDistance } from "./groups.js";
import { colourDistance, median, type Pixels, quantile, sampleOf } from "./pixels.js";
import { type Axis, alignToSeams, lineStrengths, seamStrength } from "./seams.js";
import type { Seed } from "./seeds.js";
import { isClearNumber } from "./strokes.js";
import { type Tile, type TileReader, tileDistance } from "./tile.js";

/** The faintest line between two tiles, in levels of one channel. */
const MIN_SEAM = 3;
/** The share of a row's seams that must show for it to be part of the board. */
const MIN_LINED = 0.7;
/** How much of a cell may lie outside the picture. */
const MAX_OVERHANG = 0.25;
const SAME_COLOUR = 8;

/**
 * Grows a few cells into the whole board, a row or column at a time. One belongs if the lines between cells run on
 * through it or, where tiles merge into one shape, if it is filled with their colour up to an edge.
 */
export function findExtent(reader: TileReader, seed: Seed): { grid: Grid; cutOff: Side[] } {
  const clearance = clamp((1 - seed.blobHeight / seed.grid.cellHeight) / 2 - 0.04, 0.12, 0.3);
  const board = new GrowingBoard(reader, seed.grid, clearance);
  board.dropOuterCells();
  for (let pass = 0; pass < 3; pass++) board.align();
  for (let hasGrown = true; hasGrown && !board.isTooLarge(); ) {
    hasGrown = false;
    for (const side of SIDES) if (board.growIfLined(side)) hasGrown = true;
    if (!hasGrown && board.hasMergedTiles()) hasGrown = SIDES.some((side) => board.growIfFilled(side));
    board.align();
  }
  return { grid: board.grid(), cutOff: SIDES.filter((side) => board.endsInPartOfCell(side)) };
}

/** The same cells, moved a little so that they meet on the lines of the picture. */
export function snapToSeams(reader: TileReader, grid: Grid): Grid {
  const board = new GrowingBoard(reader, grid, 0.25);
  for (let pass = 0; pass < 3; pass++) board.align();
  return board.grid();
}

function axisOf(isAcross: boolean, origin: number, pitch: number, count: number, clearance: number): Axis {
  return { isAcross, origin, pitch, first: 0, end: count, clearance, digits: { origin, pitch, count } };
}

function range(first: number, end: number): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

class GrowingBoard {
  private readonly reader: TileReader;
  private readonly pixels: Pixels;
  private readonly across: Axis;
  private readonly down: Axis;
  private readonly strips = new Map<string, Uint8Array>();
  private readonly tiles = new Map<string, Tile>();

  constructor(reader: TileReader, grid: Grid, clearance: number) {
    this.reader = reader;
    this.pixels = reader.pixels;
    // Digits are narrower than they are high.
    this.across = axisOf(true, grid.left, grid.cellWidth, grid.width, Math.max(clearance, 0.18));
    this.down = axisOf(false, grid.top, grid.cellHeight, grid.height, clearance);
  }

  /** A side may hold only a stray shape, such as a counter. If it belongs, it grows back. */
  dropOuterCells(): void {
    for (const axis of [this.across, this.down].filter(({ first, end }) => end - first >= 6)) {
      axis.first++;
      axis.end--;
    }
  }

  grid(): Grid {
    const { across, down } = this;
    return {
      left: across.origin + across.first * across.pitch,
      top: down.origin + down.first * down.pitch,
      cellWidth: across.pitch,
      cellHeight: down.pitch,
      width: across.end - across.first,
      height: down.end - down.first,
    };
  }

  isTooLarge(): boolean {
    const { width, height } = this.grid();
    return Math.max(width, height) > MAX_PICTURE_SIDE;
  }

  align(): void {
    for (const axis of [this.across, this.down]) {
      const { first, end } = this.other(axis);
      alignToSeams(
        axis,
        range(first, end).map((index) => this.strip(axis, index)),
      );
    }
  }

  growIfLined(side: Side): boolean {
    const { along, outward, next, step } = this.beyond(side);
    if (!this.isInPicture(outward, next) || !this.isLined(along, this.strip(along, next))) return false;
    this.extend(outward, next, step);
    return true;
  }

  growIfFilled(side: Side): boolean {
    const { along, outward, next, step } = this.beyond(side);
    const cells = range(along.first, along.end);
    const known = this.someTiles();
    const isKnown = ({ colour }: Tile) =>
      known.some((tile) => colourDistance(colour, tile.colour) <= SAME_COLOUR);
    const heights = known.flatMap(({ glyph }) => (glyph ? [glyph.height] : []));
    const [shortest, tallest] = [0.85 * Math.min(...heights), 1.15 * Math.max(...heights)];
    const isTidy = ({ glyph, isEven }: Tile) =>
      glyph ? glyph.isCentred && glyph.height > shortest && glyph.height < tallest : isEven;
    let hasCrossedBackground = false;
    for (let index = next; this.isInPicture(outward, index); index += step) {
      const tiles = cells.map((cell) => this.tile(along, cell, index));
      if (
        tiles.filter((tile) => !isTidy(tile) && !known.some((other) => isTwin(tile, other))).length >
        cells.length / 20
      )
        return false;
      const strangers = tiles.filter((tile) => !isKnown(tile));
      if (strangers.length > 0 && hasCrossedBackground) return false;
      // Plain background may happen to end in line with the grid, but it also runs on past the board's corners.
      const corners = [along.first - 1, along.end].filter((cell) => this.isInPicture(along, cell));
      const runsOn = isPlain([...tiles, ...corners.map((cell) => this.tile(along, cell, index))]);
      if (
        runsOn &&
        (strangers.length > 0 ? corners.length > 0 : known.some((tile) => isNumberOn(tile, tiles[0])))
      ) {
        hasCrossedBackground = true;
        continue;
      }
      if (isPlain(tiles) && !this.endsAt(outward, step > 0 ? index + 1 : index)) continue;
      this.extend(outward, index, step);
      return true;
    }
    return false;
  }

  /** Whether an edge, or the picture's own, runs along the board at the start of a row or column. */
  private endsAt(axis: Axis, seam: number): boolean {
    const place = axis.origin + seam * axis.pitch;
    if (Math.min(place, this.length(axis) - place) < 0.1 * axis.pitch) return true;
    const { first, end } = this.other(axis);
    return (
      median(range(first, end).map((index) => seamStrength(this.strip(axis, index), axis, seam))) >= MIN_SEAM
    );
  }

  /** Whether the lines between cells run on a little way past a side. */
  endsInPartOfCell(side: Side): boolean {
    const { along, outward, next, step } = this.beyond(side);
    const depths = [0.14, 0.18, 0.22].map(
      (depth) => outward.origin + (next + (step > 0 ? depth : 1 - depth)) * outward.pitch,
    );
    if (depths.some((depth) => depth < 0 || depth >= this.length(outward))) return false;
    return this.isLined(along, lineStrengths(this.pixels, along, depths));
  }

  private other(axis: Axis): Axis {
    return axis.isAcross ? this.down : this.across;
  }

  private length(axis: Axis): number {
    return axis.isAcross ? this.pixels.width : this.pixels.height;
  }

  /** The row or column just outside a side. */
  private beyond(side: Side) {
    const along = side === "top" || side === "bottom" ? this.across : this.down;
    const outward = this.other(along);
    const step = side === "top" || side === "left" ? -1 : 1;
    return { along, outward, step, next: step < 0 ? outward.first - 1 : outward.end };
  }

  private extend(axis: Axis, index: number, step: number): void {
    if (step < 0) axis.first = index;
    else axis.end = index + 1;
  }

  private isInPicture(axis: Axis, index: number): boolean {
    const place = (cells: number) => axis.origin + cells * axis.pitch;
    return place(index + MAX_OVERHANG) >= 0 && place(index + 1 - MAX_OVERHANG) <= this.length(axis);
  }

  private strip(along: Axis, index: number): Uint8Array {
    const key = `${along.isAcross} ${index}`;
    const { origin, pitch } = this.other(along);
    const depths = [0.3, 0.43, 0.57, 0.7].map((depth) => origin + (index + depth) * pitch);
    const strip = this.strips.get(key) ?? lineStrengths(this.pixels, along, depths);
    this.strips.set(key, strip);
    return strip;
  }

  private tile(along: Axis, cell: number, index: number): Tile {
    const [column, row] = along.isAcross ? [cell, index] : [index, cell];
    const { across, down } = this;
    const key = `${column} ${row}`;
    const left = across.origin + column * across.pitch;
    const top = down.origin + row * down.pitch;
    const tile =
      this.tiles.get(key) ?? this.reader.read({ left, top, width: across.pitch, height: down.pitch });
    this.tiles.set(key, tile);
    return tile;
  }

  private isLined(along: Axis, strip: Uint8Array): boolean {
    const isShort = along.end - along.first < 3;
    const seams = isShort ? range(along.first, along.end + 1) : range(along.first + 1, along.end);
    const [from, to] = [along.first, along.end].map((cell) => Math.max(along.origin + cell * along.pitch, 0));
    const least = Math.max(MIN_SEAM, 3 * quantile(strip.subarray(from, to), 0.25));
    return (
      seams.filter((cell) => seamStrength(strip, along, cell) >= least).length >= MIN_LINED * seams.length
    );
  }

  /** Whether some of the board's tiles meet with no line between them. */
  hasMergedTiles(): boolean {
    const seams = [this.across, this.down].flatMap((along) => {
      const { first, end } = this.other(along);
      return range(first, end).flatMap((index) =>
        range(along.first + 1, along.end).map((cell) => seamStrength(this.strip(along, index), along, cell)),
      );
    });
    return quantile(seams, 0.04) < MIN_SEAM;
  }

  private someTiles(): Tile[] {
    const { across, down } = this;
    const cells = range(down.first, down.end).flatMap((row) =>
      range(across.first, across.end).map((column) => [column, row]),
    );
    return sampleOf(cells, 150).map(([column, row]) => this.tile(across, column, row));
  }
}

/** Whether a tile holds a number, on the colour of another tile. */
function isNumberOn({ glyph, colour }: Tile, other: Tile): boolean {
  return (
    glyph !== undefined && colourDistance(colour, other.colour) <= SAME_COLOUR && isClearNumber(glyph.shape)
  );
}

function isTwin(a: Tile, b: Tile): boolean {
  if (tileDistance(a, b) > SAME_COLOUR || a.isEven !== b.isEven) return false;
  return a.glyph && b.glyph ? glyphDistance(a.glyph, b.glyph) < 1 : a.glyph === b.glyph;
}

function isPlain(tiles: readonly Tile[]): boolean {
  return tiles.every(({ glyph, colour }) => !glyph && colourDistance(colour, tiles[0].colour) <= MIN_SEAM);
}
