import { SIDES, type Side } from "../board/position.js";
import { type CellIndex, inRows } from "../board/size.js";
import { distanceToNearest } from "./blanks.js";
import { type Extent, growOn } from "./extent.js";
import { moveSide, sidesAt } from "./grid.js";
import { numberGroups } from "./groups.js";
import { snapped } from "./lattice.js";
import { nameTiles } from "./naming.js";
import { sampleOf } from "./pixels.js";
import type { PictureReading } from "./reading.js";
import { BLANK, FLAG, Rules } from "./rules.js";
import { isSeenToEnd, roomPast } from "./sides.js";
import { readTiles, type Tile, type TileReader } from "./tile.js";

/** A score that nothing but a board reaches. */
export const CONVINCING = 8;
/** With less room than this past a side, in cells, the picture may have cut the next row off. */
const PART_OF_A_CELL = 0.8;
/** A grid fills the picture, as a snip does, if it leaves less room than this on every side, in cells. */
const SNIP_MARGIN = 1.5;
/** How much covered tiles must differ from those with numbers, in levels of one channel. */
const MIN_COVERED_DIFFERENCE = 4;
/** How far a grid is moved for a second try, in cells. */
const SECOND_TRY_REACH = 0.25;
/** How many well-formed digits one fault against the rules costs. */
const FAULT_COST = 2;
/** The share of the numbers that must be well-formed digits: with a convincing score, and with no faults at all. */
const CLEAR_SHARE = 0.5;
const CLEAR_SHARE_IF_FAULTLESS = 0.4;
/** A few digits in a corner of a larger picture count as a board only on a grid of this many cells. */
const FEWEST_CELLS = 25;
/** The largest share of glyphs that may lie off the middles of their cells. */
const MAX_STRAY_SHARE = 0.45;
/** A sound reading may have half a fault, such as a wrong flag, and one more for every so many numbers. */
const NUMBERS_PER_FAULT = 40;

/** The character for each value that a cell can show, from `FLAG` up to 8. */
const SYMBOLS = "F#_12345678";

/** One grid, read and judged. */
export interface Attempt {
  readonly reading: PictureReading;
  readonly tiles: readonly Tile[];
  /** How far the reading is from a possible position, as `Rules` counts it. */
  readonly faults: number;
  /** The well-formed digits, less a penalty for each fault against the rules. It is 0 for what is no game. */
  readonly score: number;
  /** Whether it has next to no faults. */
  readonly isSound: boolean;
  /** Whether its glyphs keep to the middles of their cells, as text under a grid does not. */
  readonly isTidy: boolean;
  /** How many glyphs lie off the middles of their cells. */
  readonly strays: number;
  /** The cells that break the rules. */
  readonly broken: readonly CellIndex[];
}

/** Reads a grid that was found. Where a side breaks the rules, it may be cut off, a row short or a row too long. */
export function attemptExtent(reader: TileReader, extent: Extent): Attempt {
  let best = attemptGrid(reader, extent);
  if (best.isTidy && best.reading.unsure.length > 0) {
    // Blurred digits can mislead the first alignment.
    const other = attemptGrid(reader, { ...extent, grid: snapped(reader, extent.grid, SECOND_TRY_REACH) });
    if (other.score > 0 && merit(other) > merit(best)) best = other;
  }
  for (const side of ["top", "left"] as const) {
    if (!isNumbered(best.reading, side)) continue;
    best = attemptGrid(reader, growOn(reader, moveSide(best.reading.grid, side, -1), ["right", "bottom"]));
  }
  for (const side of best.isTidy ? SIDES : []) {
    const { reading, broken } = best;
    const { grid, mayGoOn: cutOff } = reading;
    const faults = broken.filter((cell) => sidesAt(grid, cell).includes(side)).length;
    if (faults === 0 || faults < broken.length / 4 || cutOff.includes(side)) continue;
    const others = [
      roomPast(reader.pixels, grid, side) < PART_OF_A_CELL
        ? { grid, cutOff: [...cutOff, side] }
        : growOn(reader, moveSide(grid, side, 1)),
    ];
    if (faults >= 3 && Math.min(grid.width, grid.height) > 3)
      others.push({ grid: moveSide(grid, side, -1), cutOff });
    for (const other of others.map((each) => attemptGrid(reader, each))) {
      const mendsSide = other.score > 0 && other.broken.length <= broken.length - faults / 2;
      if (mendsSide && merit(other) > merit(best)) best = other;
    }
  }
  return best;
}

/**
 * Says which of two readings is the better. A grid that takes in labels gains digits by it, so broken cells and
 * stray glyphs are counted against it once more.
 */
export function merit({ score, broken, strays }: Attempt): number {
  return score - FAULT_COST * broken.length - strays;
}

/** Whether the cells on a side are really the labels 1, 2, 3 and so on, which a game in a terminal prints there. */
function isNumbered(reading: PictureReading, side: Side): boolean {
  const symbols = [...reading.rows.join("")].filter((_, cell) => sidesAt(reading, cell).includes(side));
  return Math.min(reading.width, reading.height) > 3 && /^.{0,2}12345/.test(symbols.join(""));
}

export function attemptGrid(reader: TileReader, extent: Extent): Attempt {
  const { grid } = extent;
  const isCut = (side: Side) =>
    roomPast(reader.pixels, grid, side) < PART_OF_A_CELL && !isSeenToEnd(reader.pixels, grid, side);
  const cutOff = SIDES.filter((side) => extent.cutOff.includes(side) || isCut(side));
  const tiles = readTiles(reader, grid);
  const rules = new Rules(grid, cutOff);
  const { shown, digits, closeCalls, groups } = nameTiles(tiles, rules);
  const broken = rules.brokenCells(shown);
  const reading = {
    width: grid.width,
    height: grid.height,
    rows: inRows(grid, (cell) => SYMBOLS[shown[cell] - FLAG]).map((row) => row.join("")),
    unsure: [...new Set([...closeCalls, ...broken])].sort((a, b) => a - b),
    groups: numberGroups(tiles, shown, groups),
    grid,
    mayGoOn: cutOff,
  };
  const faults = rules.faults(shown);
  const numbers = shown.filter((value) => value > 0).length;
  const score = digits - FAULT_COST * faults;
  // A few digits prove nothing unless they are clear, in order and on a board of some size.
  const fillsPicture = SIDES.every((side) => roomPast(reader.pixels, grid, side) < SNIP_MARGIN);
  const isProven =
    score >= CONVINCING
      ? digits > CLEAR_SHARE * numbers
      : faults === 0 &&
        digits > CLEAR_SHARE_IF_FAULTLESS * numbers &&
        (tiles.length >= FEWEST_CELLS || fillsPicture);
  const glyphs = tiles.flatMap(({ glyph }) => glyph ?? []);
  const strays = glyphs.filter(({ isCentred }) => !isCentred).length;
  const isTidy = strays <= MAX_STRAY_SHARE * glyphs.length;
  const isGame = isProven && isTidy && hasCoveredLook(tiles, shown);
  return {
    reading,
    tiles,
    faults,
    broken,
    isTidy,
    strays,
    score: isGame ? score : 0,
    isSound: faults <= 0.5 + numbers / NUMBERS_PER_FAULT,
  };
}

/** Whether covered cells look different from those with numbers. In a table or a sudoku they do not. */
function hasCoveredLook(tiles: readonly Tile[], shown: Int8Array): boolean {
  const showing = (test: (value: number) => boolean) => [...tiles.keys()].filter((cell) => test(shown[cell]));
  const covered = showing((value) => value === (shown.includes(BLANK) ? BLANK : FLAG));
  const numbers = sampleOf(
    showing((value) => value > 0),
    60,
  );
  return distanceToNearest(tiles, covered, numbers) >= MIN_COVERED_DIFFERENCE;
}
