import { type Attempt, attemptExtent, attemptGrid, CONVINCING, merit } from "./attempt.js";
import { withDoubts, withEdgesMended } from "./edge-lines.js";
import { findExtent } from "./extent.js";
import { pictureError } from "./file.js";
import { MAX_PICTURE_SIDE, type PictureGrid } from "./grid.js";
import { snapped } from "./lattice.js";
import type { Pixels } from "./pixels.js";
import type { PictureReading } from "./reading.js";
import { findSeeds, type Seed } from "./seeds.js";
import { isClearNumber } from "./strokes.js";
import { TileReader } from "./tile.js";

/** The shortest side of a board that is found unaided, in cells. */
const MIN_SIDE = 3;
const SEEDS_TRIED = 8;
const GRIDS_TRIED = 6;
/** How far a grid that is placed by hand may be off, in cells. */
const HAND_ERROR = 0.45;
/** The snapped grid is kept unless it scores less than this share of what the grid scores as it was placed. */
const NEARLY_AS_GOOD = 0.9;
/** A seed is passed over unless this share of its sampled glyphs lie in the middles of their cells. */
const MIN_CENTRED_SHARE = 0.6;
/** A seed is tried at once if more than this share of its sampled glyphs are clear numbers. */
const MIN_NUMBER_SHARE = 0.25;
/** Two grids are the same if they lie within this share of a cell of each other. */
const SAME_PLACE = 0.07;

/**
 * Finds the board in a picture and reads it. Evenly spaced shapes suggest where cells may be, each suggestion is grown
 * into a whole grid and read, and the reading that looks most like a game wins.
 */
export function readPicture(pixels: Pixels): PictureReading {
  const reader = new TileReader(pixels);
  const tried: PictureGrid[] = [];
  let best: Attempt | undefined;
  for (const seed of likelySeeds(reader, () => best)) {
    const extent = findExtent(reader, seed);
    const { grid } = extent;
    if (Math.min(grid.width, grid.height) < MIN_SIDE || tried.some((other) => isSame(grid, other))) continue;
    tried.push(grid);
    let attempt = attemptExtent(reader, extent);
    // A board with no lines between its cells can pull the grid to the edges of its covered tiles.
    if (attempt.score === 0) attempt = attemptExtent(reader, { ...extent, grid: centredOn(seed, grid) });
    if (attempt.score > 0 && (!best || merit(attempt) > merit(best))) best = attempt;
    if (tried.length === GRIDS_TRIED) break;
  }
  // A grid stops growing once it is past the limit, and that part of a board may well read as no game.
  const found = best ? [best.reading] : tried;
  if (found.some(({ width, height }) => Math.max(width, height) > MAX_PICTURE_SIDE)) {
    throw pictureError("over-limit", (say) => say.boardTooLarge(MAX_PICTURE_SIDE));
  }
  if (!best) throw pictureError("bad-input", (say) => say.noBoard);
  return withDoubts(reader, withEdgesMended(reader, best));
}

/** Reads a grid that was placed by hand. It snaps to the lines between the cells, unless that reads clearly worse. */
export function readGrid(pixels: Pixels, grid: PictureGrid): PictureReading {
  const reader = new TileReader(pixels);
  const [moved, placed] = [snapped(reader, grid, HAND_ERROR), grid].map((each) =>
    attemptGrid(reader, { grid: each, cutOff: [] }),
  );
  return withDoubts(reader, moved.score >= NEARLY_AS_GOOD * placed.score ? moved : placed);
}

/** The seeds that are worth growing, given the best reading so far. */
function* likelySeeds(reader: TileReader, bestSoFar: () => Attempt | undefined): Generator<Seed> {
  const numberless: Seed[] = [];
  for (const seeds of findSeeds(reader.pixels)) {
    for (const seed of seeds.slice(0, SEEDS_TRIED)) {
      const best = bestSoFar();
      // A seed with far fewer shapes than the best reading has digits is unlikely to beat it.
      if (best && seed.blobs < best.score / (best.isSound ? 2 : 10)) continue;
      if (best?.isSound && liesIn(seed.grid, best.reading.grid)) continue;
      const glyphs = seed.samples.flatMap((box) => reader.read(box).glyph ?? []);
      const centred = glyphs.filter(({ isCentred }) => isCentred);
      if (centred.length < MIN_CENTRED_SHARE * glyphs.length) continue;
      const numbers = centred.filter(({ shape }) => isClearNumber(shape));
      if (numbers.length > MIN_NUMBER_SHARE * glyphs.length && seed.blobs > 1) yield seed;
      else numberless.push(seed);
    }
    const best = bestSoFar();
    if (best?.isSound && best.score >= CONVINCING) return;
  }
  // The outlines of covered tiles find a board that has hardly any numbers.
  if (!bestSoFar()?.isSound) yield* numberless.sort((a, b) => b.blobs - a.blobs).slice(0, 2);
}

/** The same rows and columns, moved so that the seed's shapes lie in the middles of their cells. */
function centredOn({ grid: digits }: Seed, grid: PictureGrid): PictureGrid {
  const { cellWidth, cellHeight } = digits;
  const left = digits.left + cellWidth * Math.round((grid.left - digits.left) / grid.cellWidth);
  const top = digits.top + cellHeight * Math.round((grid.top - digits.top) / grid.cellHeight);
  return { ...grid, left, top, cellWidth, cellHeight };
}

function liesIn(part: PictureGrid, whole: PictureGrid): boolean {
  const column = (part.left + (part.width * part.cellWidth) / 2 - whole.left) / whole.cellWidth;
  const row = (part.top + (part.height * part.cellHeight) / 2 - whole.top) / whole.cellHeight;
  return (
    column > 0 &&
    column < whole.width &&
    row > 0 &&
    row < whole.height &&
    part.cellWidth > 0.9 * whole.cellWidth
  );
}

function isSame(a: PictureGrid, b: PictureGrid): boolean {
  const shift = Math.hypot(a.left - b.left, a.top - b.top) + Math.abs(a.cellWidth - b.cellWidth) * a.width;
  return a.width === b.width && a.height === b.height && shift < SAME_PLACE * a.cellWidth;
}
