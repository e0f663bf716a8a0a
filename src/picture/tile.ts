import type { Side } from "../board/position.js";
import { inRows } from "../board/size.js";
import { findGlyphs, type Glyph } from "./glyph.js";
import { cellBox, type PictureGrid } from "./grid.js";
import {
  type Box,
  type Colour,
  colourDistance,
  middleOf,
  type Pixels,
  quantile,
  resample,
} from "./pixels.js";
import { isClearNumber, misfitsOf } from "./strokes.js";

/** What one cell of a picture looks like. */
export interface Tile {
  /** The colour of its face, behind any glyph. */
  readonly colour: Colour;
  /** Its outer part, where a bevel or a gap shows, as differences from `colour`. */
  readonly rim: Int16Array;
  readonly glyph?: Glyph;
  /** Whether all but its rim is of one colour. */
  readonly isEven: boolean;
}

/** A tile is scaled to a square of this many pixels. */
const SIDE = 14;
/** The share of a cell that is left once wide gaps between the tiles are cut away. */
const INSIDE_GAPS = 0.76;
/** A glyph is faint below this share of the usual contrast, and shapeless this far from every digit and flag. */
const FAINT_SHARE = 0.35;
const SHAPELESS = 0.09;
/** The least contrast in a tile's middle that is worth a closer look. */
const MIN_DETAIL = 10;
/** Pixels that differ by no more, in levels of one channel, belong to one face. */
const SAME_FACE = 16;
/** A shape that is this near to a digit or a flag is a glyph beyond doubt. */
const CLEAR_GLYPH = 0.13;
/** Two tiles are copies if they differ by this share of what either differs from a blank one. */
const TWIN_SHARE = 0.015;
const MAX_REMEMBERED = 100;

/** The offsets of the pixels that lie from `least` to `most` pixels inside a tile's edge. */
function ring(least: number, most: number): number[] {
  return Array.from({ length: SIDE * SIDE }, (_, pixel) => pixel).flatMap((pixel) => {
    const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
    const depth = Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
    return depth >= least && depth <= most ? [pixel * 4] : [];
  });
}

const RIM = ring(0, 1);
/** How much the rim counts, beside the face's colour, when two tiles are compared. */
const RIM_WEIGHT = 0.7;

/** The indexes in `Tile.rim` of the pixels whose column and row pass a test. */
function partOfRim(test: (x: number, y: number) => boolean): number[] {
  return RIM.flatMap((at, index) => {
    const pixel = at / 4;
    return test(pixel % SIDE, Math.floor(pixel / SIDE)) ? [3 * index, 3 * index + 1, 3 * index + 2] : [];
  });
}

const RIM_SIDES = [
  partOfRim((_, y) => y < 2),
  partOfRim((_, y) => y >= SIDE - 2),
  partOfRim((x) => x < 2),
  partOfRim((x) => x >= SIDE - 2),
];
/** For each side, the half of the rim that lies away from it. */
const RIM_WITHOUT: Readonly<Record<Side, number[]>> = {
  top: partOfRim((_, y) => y >= SIDE / 2),
  right: partOfRim((x) => x < SIDE / 2),
  bottom: partOfRim((_, y) => y < SIDE / 2),
  left: partOfRim((x) => x >= SIDE / 2),
};
/** Where a face's colour is looked for. The inner ring is listed twice, since it is further from the bevel. */
const FACE = [...ring(2, 2), ...ring(1, 2)];
const INSIDE = ring(2, 3);
/** What is left of a tile's face when its corners are as round as can be. */
const ROUND = ring(2, SIDE).filter(
  (at) => Math.hypot(((at / 4) % SIDE) - 6.5, Math.floor(at / 4 / SIDE) - 6.5) < 4.6,
);
const MIDDLE = ring(4, SIDE);

/** Every tile of a grid, in reading order. */
export function readTiles(reader: TileReader, grid: PictureGrid): Tile[] {
  const tiles = inRows(grid, (cell) =>
    reader.read(cellBox(grid, cell % grid.width, Math.floor(cell / grid.width))),
  ).flat();
  // A mark that is both faint and shapeless is a texture, or the noise of JPEG.
  const contrasts = tiles.flatMap(({ glyph }) => (glyph ? [glyph.contrast] : []));
  const faint = FAINT_SHARE * quantile(contrasts, 0.5);
  const isNoise = (glyph: Glyph) => glyph.contrast < faint && misfitOf(glyph) > SHAPELESS;
  return tiles.map((tile) => (tile.glyph && isNoise(tile.glyph) ? { ...tile, glyph: undefined } : tile));
}

/** Reads the tiles of one picture. Most are copies of a few, whose glyphs it works out only once. */
export class TileReader {
  readonly pixels: Pixels;
  /** The newest first. */
  private readonly seen: { data: Pixels["data"]; tolerance: number; tile: Tile }[] = [];

  /** The face of the last tile with a clear number. */
  private numberFace?: Colour;

  constructor(pixels: Pixels) {
    this.pixels = pixels;
  }

  read(box: Box): Tile {
    const { data } = resample(this.pixels, box, SIDE, SIDE);
    const hasDetail = MIDDLE.some((at) => difference(data, at, at + 4) >= MIN_DETAIL);
    if (!hasDetail) return tileOf(data, commonestColour(data, INSIDE).colour);
    const twin = this.seen.find((other) => isWithin(data, other.data, other.tolerance))?.tile;
    if (twin) return tileOf(data, twin.colour, twin.glyph);
    const tile = this.closerLook(box, data, detailedTile(this.pixels, box, data, this.numberFace));
    if (tile.glyph && isClearNumber(tile.glyph.shape)) this.numberFace = tile.colour;
    const ink = ROUND.reduce((sum, at) => sum + colourDistance(colourAt(data, at), tile.colour) ** 2, 0);
    this.seen.unshift({ data, tile, tolerance: TWIN_SHARE * ink });
    if (this.seen.length > MAX_REMEMBERED) this.seen.pop();
    return tile;
  }

  /** Where the gaps are wide, the tile itself passes for a glyph, and the real one is further in. */
  private closerLook(box: Box, data: Pixels["data"], tile: Tile): Tile {
    if (!tile.glyph || tile.glyph.height < 0.7 || misfitOf(tile.glyph) < 0.08) return tile;
    const inner = middleOf(box, INSIDE_GAPS);
    const { colour, glyph } = detailedTile(this.pixels, inner, resample(this.pixels, inner, SIDE, SIDE).data);
    const isBetter = glyph && misfitOf(glyph) < Math.min(misfitOf(tile.glyph) - 0.02, CLEAR_GLYPH);
    return isBetter ? tileOf(data, colour, { ...glyph, height: INSIDE_GAPS * glyph.height }) : tile;
  }
}

/** Whether the squared differences of two tiles' faces add up to no more than `tolerance`. */
function isWithin(a: Pixels["data"], b: Pixels["data"], tolerance: number): boolean {
  let sum = 0;
  for (let index = 0; index < ROUND.length && sum <= tolerance; index++) {
    const at = ROUND[index];
    sum +=
      Math.max(Math.abs(a[at] - b[at]), Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2])) **
      2;
  }
  return sum <= tolerance;
}

/** A heavy digit can outweigh the face around it, so other colours are tried until the glyph makes sense. */
function detailedTile(pixels: Pixels, box: Box, data: Pixels["data"], numberFace?: Colour): Tile {
  const { colour, others } = commonestColour(data, FACE);
  const faces = [colour];
  const seconds = [
    numberFace,
    others.length > 0.2 * FACE.length ? commonestColour(data, others).colour : undefined,
  ];
  for (const second of seconds) {
    if (!second || faces.some((face) => colourDistance(face, second) <= SAME_FACE)) continue;
    const isNear = (at: number) => colourDistance(colourAt(data, at), second) <= 3 * SAME_FACE;
    if (MIDDLE.some(isNear) && FACE.filter(isNear).length > 0.15 * FACE.length) faces.push(second);
  }
  const glyphs = findGlyphs(pixels, box, faces);
  if (!glyphs[0] || faces.length === 1) return tileOf(data, colour, glyphs[0]);
  const misfits = glyphs.map((glyph) => (glyph ? misfitOf(glyph) : 1));
  misfits[0] = Math.min(misfits[0] - 0.02, CLEAR_GLYPH);
  const choice = misfits.indexOf(Math.min(...misfits));
  return tileOf(data, faces[choice], glyphs[choice]);
}

function misfitOf({ shape }: Glyph): number {
  return Math.min(...misfitsOf(shape));
}

function tileOf(data: Pixels["data"], colour: Colour, glyph?: Glyph): Tile {
  const rim = new Int16Array(RIM.length * 3);
  for (let index = 0; index < RIM.length; index++) {
    for (let channel = 0; channel < 3; channel++)
      rim[index * 3 + channel] = data[RIM[index] + channel] - colour[channel];
  }
  const isEven = !glyph && ROUND.every((at) => colourDistance(colourAt(data, at), colour) <= 2 * SAME_FACE);
  return { colour, rim, glyph, isEven };
}

function colourAt(data: Pixels["data"], at: number): Colour {
  return [data[at], data[at + 1], data[at + 2]];
}

function difference(data: Pixels["data"], a: number, b: number): number {
  return Math.max(
    Math.abs(data[a] - data[b]),
    Math.abs(data[a + 1] - data[b + 1]),
    Math.abs(data[a + 2] - data[b + 2]),
  );
}

/** The commonest colour among some pixels, and the pixels that are of another. */
function commonestColour(
  data: Pixels["data"],
  places: readonly number[],
): { colour: Colour; others: number[] } {
  let commonest = places[0];
  let most = 0;
  for (let index = 0; index < places.length && most < places.length / 2; index += 5) {
    let count = 0;
    for (const at of places) if (difference(data, at, places[index]) <= SAME_FACE) count++;
    if (count > most) {
      commonest = places[index];
      most = count;
    }
  }
  const others: number[] = [];
  let red = 0;
  let green = 0;
  let blue = 0;
  for (const at of places) {
    const apart = difference(data, at, commonest);
    if (apart > 2 * SAME_FACE) others.push(at);
    if (apart > SAME_FACE) continue;
    red += data[at];
    green += data[at + 1];
    blue += data[at + 2];
  }
  return { colour: [red / most, green / most, blue / most], others };
}

/** How unlike two tiles are, whatever is written on them, in levels of one channel. */
export function tileDistance(a: Tile, b: Tile): number {
  let sum = 0;
  for (let index = 0; index < a.rim.length; index++) sum += Math.abs(a.rim[index] - b.rim[index]);
  return colourDistance(a.colour, b.colour) + (RIM_WEIGHT * sum) / a.rim.length;
}

/** The same, leaving out one side of the rim, where a tile at the board's edge runs into the frame. */
export function tileDistanceWithout(side: Side, a: Tile, b: Tile): number {
  const kept = RIM_WITHOUT[side];
  let sum = 0;
  for (const index of kept) sum += Math.abs(a.rim[index] - b.rim[index]);
  return colourDistance(a.colour, b.colour) + (RIM_WEIGHT * sum) / kept.length;
}

/** How much a tile's rim differs from its face on the side where it differs least, in levels of one channel. */
export function rimStrength({ rim }: Tile): number {
  const strengthOf = (side: readonly number[]) =>
    side.reduce((sum, index) => sum + Math.abs(rim[index]), 0) / side.length;
  return Math.min(...RIM_SIDES.map(strengthOf));
}
