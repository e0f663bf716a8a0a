import type { Side } from "../board/position.js";
import { type CellIndex, inRows } from "../board/size.js";
import { distanceToNearest } from "./blanks.js";
import { findExtent, snapToSeams } from "./extent.js";
import { pictureError } from "./file.js";
import { type Grid, MAX_PICTURE_SIDE } from "./grid.js";
import { numberGroups } from "./groups.js";
import { nameTiles } from "./naming.js";
import { type Pixels, sampleOf } from "./pixels.js";
import type { Reading } from "./reading.js";
import { BLANK, FLAG, Rules } from "./rules.js";
import { findSeeds, type Seed } from "./seeds.js";
import { isClearNumber } from "./strokes.js";
import { readTiles, type Tile, TileReader } from "./tile.js";

const MIN_SIDE = 3;
const MIN_COVERED_DIFFERENCE = 4;
const SEEDS_TRIED = 8;
/** A score that nothing but a board reaches. */
const CONVINCING = 8;

interface Attempt {
  readonly reading: Reading;
  /** The well-formed digits, less a penalty for each fault against the rules. */
  readonly score: number;
  /** Whether it has next to no faults. */
  readonly isSound: boolean;
}

/**
 * Finds the board in a picture and reads it. Evenly spaced shapes suggest where cells may be, each suggestion is grown
 * into a whole grid and read, and the reading that looks most like a game wins.
 */
export function readPicture(pixels: Pixels): Reading {
  const reader = new TileReader(pixels);
  const tried: Grid[] = [];
  let best: Attempt | undefined;
  for (const seed of likelySeeds(reader, () => best)) {
    const { grid, cutOff } = findExtent(reader, seed);
    if (Math.min(grid.width, grid.height) < MIN_SIDE || tried.some((other) => isSame(grid, other))) continue;
    tried.push(grid);
    const attempt = attemptGrid(reader, grid, cutOff);
    if (attempt.score > (best?.score ?? 0)) best = attempt;
  }
  if (!best) throw pictureError("bad-input", (say) => say.noBoard);
  if (Math.max(best.reading.width, best.reading.height) > MAX_PICTURE_SIDE) {
    throw pictureError("over-limit", (say) => say.boardTooLarge(MAX_PICTURE_SIDE));
  }
  return best.reading;
}

/** Reads a grid that was placed by hand. It snaps to the lines between the cells, if that reads no worse. */
export function readGrid(pixels: Pixels, grid: Grid): Reading {
  const reader = new TileReader(pixels);
  const [snapped, placed] = [snapToSeams(reader, grid), grid].map((each) => attemptGrid(reader, each, []));
  return (snapped.score >= placed.score ? snapped : placed).reading;
}

/** The seeds that are worth growing, given the best reading so far. */
function* likelySeeds(reader: TileReader, bestSoFar: () => Attempt | undefined): Generator<Seed> {
  const hasNumber = ({ samples }: Seed) =>
    samples.some((box) => {
      const { glyph } = reader.read(box);
      return glyph?.isCentred && isClearNumber(glyph.shape);
    });
  const numberless: Seed[] = [];
  for (const seeds of findSeeds(reader.pixels)) {
    for (const seed of seeds.slice(0, SEEDS_TRIED)) {
      const best = bestSoFar();
      if (best?.isSound && (seed.blobs < best.score / 2 || liesIn(seed.grid, best.reading.grid))) continue;
      if (hasNumber(seed)) yield seed;
      else numberless.push(seed);
    }
    const best = bestSoFar();
    if (best?.isSound && best.score >= CONVINCING) return;
  }
  // The outlines of covered tiles find a board that has hardly any numbers.
  if (!bestSoFar()?.isSound) yield* numberless.sort((a, b) => b.blobs - a.blobs).slice(0, 2);
}

function liesIn(part: Grid, whole: Grid): boolean {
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

function isSame(a: Grid, b: Grid): boolean {
  const shift = Math.hypot(a.left - b.left, a.top - b.top) + Math.abs(a.cellWidth - b.cellWidth) * a.width;
  return a.width === b.width && a.height === b.height && shift < 0.15 * a.cellWidth;
}

function attemptGrid(reader: TileReader, grid: Grid, cutOff: readonly Side[]): Attempt {
  const { width, height } = grid;
  const tiles = readTiles(reader, grid);
  const rules = new Rules(grid, cutOff);
  const naming = nameTiles(tiles, rules);
  const { shown } = naming;
  const broken = [...tiles.keys()].filter(
    (cell) => rules.faultAt(shown, cell) > 0 && !isOnlyMisflagged(shown, rules, cell),
  );
  const unsure = [...new Set([...naming.closeCalls, ...broken, ...rules.conflicts(shown)])].sort(
    (a, b) => a - b,
  );
  const rows = inRows(grid, (cell) => "F#_12345678"[shown[cell] - FLAG]).map((row) => row.join(""));
  const faults = rules.faults(shown);
  const numbers = shown.filter((value) => value > 0).length;
  // A few digits prove nothing unless they are clear and all is in order.
  const isProven =
    naming.digits - 2 * faults >= CONVINCING || (faults === 0 && naming.digits > 0.4 * numbers);
  const isGame = isProven && naming.digits > 0.3 * numbers && hasCoveredLook(tiles, shown);
  return {
    reading: { width, height, rows, unsure, groups: numberGroups(tiles, shown, naming.groups), grid, cutOff },
    score: isGame ? naming.digits - 2 * faults : 0,
    isSound: faults <= 0.5 + numbers / 40,
  };
}

/** In a table or a sudoku, the blanks look just like the cells with numbers. */
function hasCoveredLook(tiles: readonly Tile[], shown: Int8Array): boolean {
  const cells = [...tiles.keys()];
  const blanks = cells.filter((cell) => shown[cell] === BLANK);
  const covered = blanks.length > 0 ? blanks : cells.filter((cell) => shown[cell] === FLAG);
  return (
    distanceToNearest(
      tiles,
      covered,
      sampleOf(
        cells.filter((cell) => shown[cell] > 0),
        60,
      ),
    ) >= MIN_COVERED_DIFFERENCE
  );
}

function isOnlyMisflagged(shown: Int8Array, rules: Rules, cell: CellIndex): boolean {
  return shown[cell] > 0 && rules.around[cell].filter((other) => shown[other] === FLAG).length > shown[cell];
}
