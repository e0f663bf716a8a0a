// Cuts random snips from a picture whose whole board is known, and judges the answers against that board.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { SaperError } from "../src/base/error.js";
import { SIDES } from "../src/board/position.js";
import { type CellIndex, NO_CELL, toCell, toIndex } from "../src/board/size.js";
import { positionFromRows } from "../src/formats/position/position.js";
import { solvePosition } from "../src/jobs/solve.js";
import { cellsAlong, type PictureGrid } from "../src/picture/grid.js";
import type { Box, Pixels } from "../src/picture/pixels.js";
import { readPicture } from "../src/picture/read.js";
import { analyse } from "../src/solver/analyse.js";

export interface KnownPicture {
  readonly pixels: Pixels;
  readonly grid: PictureGrid;
  readonly rows: readonly string[];
}

export interface SnipOutcome {
  readonly box: Box;
  readonly isAnswered: boolean;
  /** Whether any cell was read as something that the whole board does not have there. A flag counts as covered. */
  readonly isMisread: boolean;
  /** Whether the board goes on past a side that is not in `mayGoOn`. */
  readonly missesCut: boolean;
  readonly sure: number;
  /** The cells of `sure` that the whole board's numbers do not prove safe. */
  readonly unproven: number;
}

/** A snip's sides are this many cells long, and it may take in up to one cell of the board's surroundings. */
const SHORTEST_SIDE = 4;
const LONGEST_SIDE = 14;
/** A snip counts if this many of its whole rows, and of its whole columns, hold a number. */
const LINES_WITH_NUMBERS = 3;
const MAX_TRIES = 100;

export function* snipOutcomes(known: KnownPicture, count: number, seed: number): Generator<SnipOutcome> {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (least: number, most: number) => least + uniformFloat64(generator) * (most - least);
  const { pixels, grid, rows } = known;
  const span = (start: number, pitch: number, cells: number, limit: number) => {
    const length = between(SHORTEST_SIDE, Math.min(LONGEST_SIDE, cells + 2));
    const first = between(-1, cells + 1 - length);
    const from = Math.max(Math.round(start + first * pitch), 0);
    return [from, Math.min(Math.round(start + (first + length) * pitch), limit) - from];
  };
  const proven = new Set(analyse(positionFromRows(rows).position).safe);
  // A board may have too few numbers for any snip to count.
  for (let made = 0, tries = 0; made < count && tries < MAX_TRIES * count; tries++) {
    const [left, width] = span(grid.left, grid.cellWidth, grid.width, pixels.width);
    const [top, height] = span(grid.top, grid.cellHeight, grid.height, pixels.height);
    const box = { left, top, width, height };
    if (!showsNumbers(known, box)) continue;
    made++;
    yield judgeSnip(known, box, proven);
  }
}

function showsNumbers({ grid, rows }: KnownPicture, box: Box): boolean {
  const isInside = (start: number, length: number, from: number, room: number) =>
    start >= from && start + length <= from + room;
  const [numberedRows, numberedColumns] = [new Set<number>(), new Set<number>()];
  for (let row = 0; row < grid.height; row++) {
    if (!isInside(grid.top + row * grid.cellHeight, grid.cellHeight, box.top, box.height)) continue;
    for (let column = 0; column < grid.width; column++) {
      if (!isInside(grid.left + column * grid.cellWidth, grid.cellWidth, box.left, box.width)) continue;
      if (!/\d/.test(rows[row][column])) continue;
      numberedRows.add(row);
      numberedColumns.add(column);
    }
  }
  return Math.min(numberedRows.size, numberedColumns.size) >= LINES_WITH_NUMBERS;
}

export function cut({ data, width }: Pixels, box: Box): Pixels {
  const snip = new Uint8Array(box.width * box.height * 4);
  for (let y = 0; y < box.height; y++) {
    const from = ((box.top + y) * width + box.left) * 4;
    snip.set(data.subarray(from, from + box.width * 4), y * box.width * 4);
  }
  return { width: box.width, height: box.height, data: snip };
}

function judgeSnip(
  { pixels, grid, rows }: KnownPicture,
  box: Box,
  proven: ReadonlySet<CellIndex>,
): SnipOutcome {
  try {
    const reading = readPicture(cut(pixels, box));
    const { mayGoOn, unsure } = reading;
    const { sure } = solvePosition(positionFromRows(reading.rows), { mayGoOn, unsure });
    /** The whole board's cell that lies under the middle of a cell of the snip. */
    const onWhole = (cell: CellIndex) => {
      const [row, column] = toCell(reading, cell);
      const x = box.left + reading.grid.left + (column - 0.5) * reading.grid.cellWidth;
      const y = box.top + reading.grid.top + (row - 0.5) * reading.grid.cellHeight;
      return toIndex(grid, [
        Math.ceil((y - grid.top) / grid.cellHeight),
        Math.ceil((x - grid.left) / grid.cellWidth),
      ]);
    };
    const [read, truth] = [reading.rows, rows].map((each) => each.join("").replaceAll("F", "#"));
    const goesOn = SIDES.filter((side) => {
      const realEdge = new Set([...cellsAlong(grid, side), NO_CELL]);
      return cellsAlong(reading, side).some((cell) => !realEdge.has(onWhole(cell)));
    });
    return {
      box,
      isAnswered: true,
      isMisread: [...read].some((symbol, cell) => symbol !== truth[onWhole(cell)]),
      missesCut: goesOn.some((side) => !mayGoOn.includes(side)),
      sure: sure.length,
      unproven: sure.filter((cell) => !proven.has(onWhole(cell))).length,
    };
  } catch (error) {
    if (!(error instanceof SaperError)) throw error;
    return { box, isAnswered: false, isMisread: false, missesCut: false, sure: 0, unproven: 0 };
  }
}
