// The rows and columns at a grid's sides are the ones that go wrong. A scroll bar or a bar of buttons can pass for
// one, and the picture's edge can cut one through.
import { SIDES, type Side } from "../board/position.js";
import { type CellIndex, neighbours } from "../board/size.js";
import { type Attempt, attemptGrid } from "./attempt.js";
import { MAX_STEP } from "./blanks.js";
import { doubtfulCells } from "./doubtful-cells.js";
import { cellsAlong, moveSide } from "./grid.js";
import { glyphDistance } from "./groups.js";
import { colourDistance, quantile, sampleOf } from "./pixels.js";
import { isReadAsOpen, type PictureReading } from "./reading.js";
import { isSeenToEnd, roomPast } from "./sides.js";
import { type TileReader, tileDistance, tileDistanceWithout } from "./tile.js";

/** A line is not taken off a grid that is only this many cells across. */
const FEWEST_LINES = 3;
/** A picture is taken for a snip if this many of its other sides are cut. */
const SNIP_SIDES = 2;
const EXAMPLES = 150;
/** A line counts as cut through if more than this share of it lies outside the picture. */
const CUT_THROUGH = 0.1;
/** A line that is cut through is worth reading if this share of it is in sight. */
const ENOUGH_IN_SIGHT = 0.6;
/** A line is marked unsure if less than this share of it is in sight. */
const PLAINLY_IN_SIGHT = 0.75;
/** How much further a line's tiles are from the rest than those are from each other, in levels of one channel. */
const ODD = 8;
const VERY_ODD = 16;
/** How little the tiles of a margin differ from one plain colour. */
const FLAT = 2;
/** A line is as odd as the tile that this share of its tiles are less odd than, so that a few heavy digits do not count. */
const FEW_TILES = 1 / 3;

/** Takes off the lines that are no part of the board, and adds those that can be read though they are cut through. */
export function withEdgesMended(reader: TileReader, found: Attempt): Attempt {
  let attempt = found;
  for (const side of SIDES) {
    const { grid, mayGoOn } = attempt.reading;
    const room = roomPast(reader.pixels, grid, side);
    const otherCutSides = mayGoOn.filter((other) => other !== side);
    const moved = (cells: number, cutOff: readonly Side[]) =>
      attemptGrid(reader, { grid: moveSide(grid, side, cells), cutOff });
    const canShrink = (side === "top" || side === "bottom" ? grid.height : grid.width) > FEWEST_LINES;

    const isUnreadable = room < -CUT_THROUGH && !readsClearly(attempt, side);
    // A snip is answered as going on anyway, so it can do without any line that is in doubt.
    const isSnip = otherCutSides.length >= SNIP_SIDES;
    const isOddInSnip = isSnip && oddness(attempt, side) > ODD;
    if (canShrink && (isUnreadable || isOddInSnip || isMargin(attempt, side)))
      attempt = moved(-1, [...mayGoOn, side]);
    else if (canShrink && oddness(attempt, side) > VERY_ODD) {
      // Taking off a real line would leave numbers that lack their mines.
      const { faults } = moved(-1, otherCutSides);
      const isForeign =
        faults < attempt.faults || (faults === attempt.faults && hasColourOfItsOwn(attempt, side));
      // In case the line was real after all, the board may go on there.
      if (isForeign) attempt = moved(-1, [...mayGoOn, side]);
    } else if (room >= ENOUGH_IN_SIGHT && room < 1 && mayGoOn.includes(side)) {
      const longer = moved(1, mayGoOn);
      const isAsGood =
        longer.score > 0 && longer.faults <= attempt.faults && agreesWith(longer, side, attempt);
      if (isAsGood && !isFlat(longer, side) && readsClearly(longer, side) && oddness(longer, side) <= ODD)
        attempt = longer;
    }
  }
  return attempt;
}

/** The reading with all its doubts: the sides where the board may go on, and the lines and cells that may be misread. */
export function withDoubts(reader: TileReader, attempt: Attempt): PictureReading {
  const { reading } = attempt;
  const { grid } = reading;
  const symbols = [...reading.rows.join("")];
  const covered = [...symbols.keys()].filter((cell) => symbols[cell] === "#");
  const doubtfulLines = SIDES.filter(
    (side) =>
      1 + roomPast(reader.pixels, grid, side) < PLAINLY_IN_SIGHT ||
      oddness(attempt, side) > ODD ||
      breaksRules(reader, attempt, side),
  );
  const unsure = new Set([
    ...reading.unsure,
    ...doubtfulCells(attempt),
    ...doubtfulLines.flatMap((side) => cellsAlong(grid, side)),
  ]);
  // In a snip with no covered cell to compare it with, what seems a margin may be an area of them.
  const isBlind = covered.length === 0 && reading.mayGoOn.length > 0;
  const mayGoOn = SIDES.filter(
    (side) => isBlind || reading.mayGoOn.includes(side) || !isSeenToEnd(reader.pixels, grid, side, covered),
  );
  return { ...reading, unsure: [...unsure].sort((a, b) => a - b), mayGoOn };
}

/** Whether a side's line has cells that break the rules, and the board has fewer such cells without it. */
function breaksRules(reader: TileReader, { reading, broken }: Attempt, side: Side): boolean {
  const { grid, mayGoOn } = reading;
  const line = cellsAlong(grid, side);
  if (line.length === grid.width * grid.height || !line.some((cell) => broken.includes(cell))) return false;
  const shorter = attemptGrid(reader, { grid: moveSide(grid, side, -1), cutOff: [...mayGoOn, side] });
  return shorter.broken.length < broken.length;
}

/** Whether a grid that is longer on one side reads the same in all the cells that the shorter one has. */
function agreesWith(longer: Attempt, side: Side, shorter: Attempt): boolean {
  const [, rest] = lineAndRest(longer, side);
  const symbols = longer.reading.rows.join("");
  return rest.map((cell) => symbols[cell]).join("") === shorter.reading.rows.join("");
}

function lineAndRest({ reading, tiles }: Attempt, side: Side): [line: CellIndex[], rest: CellIndex[]] {
  const line = cellsAlong(reading, side);
  const inLine = new Set(line);
  return [line, [...tiles.keys()].filter((cell) => !inLine.has(cell))];
}

function distanceToNearest(
  { tiles }: Attempt,
  side: Side,
  cell: CellIndex,
  others: readonly CellIndex[],
): number {
  return Math.min(
    ...others.map((other) =>
      other === cell ? Infinity : tileDistanceWithout(side, tiles[cell], tiles[other]),
    ),
  );
}

/** How unlike the rest of the board most of a side's tiles are. */
function oddness(attempt: Attempt, side: Side): number {
  const [line, rest] = lineAndRest(attempt, side);
  if (rest.length < 4) return 0;
  const { open, covered } = examplesByKind(attempt, rest);
  const distances = (cells: readonly CellIndex[]) =>
    cells.map((cell) => {
      const [ownKind, otherKind] = isReadAsOpen(attempt.reading, cell) ? [open, covered] : [covered, open];
      return distanceToNearest(attempt, side, cell, ownKind.length > 1 ? ownKind : otherKind);
    });
  return quantile(distances(line), FEW_TILES) - quantile(distances(sampleOf(rest, 30)), 0.75);
}

function examplesByKind(attempt: Attempt, cells: readonly CellIndex[]) {
  return {
    open: sampleOf(
      cells.filter((cell) => isReadAsOpen(attempt.reading, cell)),
      EXAMPLES,
    ),
    covered: sampleOf(
      cells.filter((cell) => !isReadAsOpen(attempt.reading, cell)),
      EXAMPLES,
    ),
  };
}

/** Whether a side's tiles are all one flat colour, as a margin is. */
function isFlat({ reading, tiles }: Attempt, side: Side): boolean {
  const line = cellsAlong(reading, side).map((cell) => tiles[cell]);
  const flat = { ...line[0], rim: new Int16Array(line[0].rim.length) };
  const differences = line.map((tile) => tileDistance(tile, flat));
  return line.every((tile) => !tile.glyph) && quantile(differences, 0.5) < FLAT;
}

/** Two blank cells that touch are both empty or both covered. So a flat line beside a blank of another colour is no cells. */
function isMargin(attempt: Attempt, side: Side): boolean {
  const { reading, tiles } = attempt;
  const clashes = (cell: CellIndex, other: CellIndex) =>
    !tiles[other].glyph && colourDistance(tiles[cell].colour, tiles[other].colour) > MAX_STEP;
  return (
    isFlat(attempt, side) &&
    cellsAlong(reading, side).some((cell) => neighbours(reading, cell).some((other) => clashes(cell, other)))
  );
}

function hasColourOfItsOwn(attempt: Attempt, side: Side): boolean {
  const [line, rest] = lineAndRest(attempt, side).map((cells) =>
    cells.map((cell) => attempt.tiles[cell].colour),
  );
  return line.every((colour) => rest.every((other) => colourDistance(colour, other) > VERY_ODD));
}

/** Whether each cell on a side looks like what it was read as does elsewhere on the board. */
function readsClearly(attempt: Attempt, side: Side): boolean {
  const { tiles, reading } = attempt;
  const [line, rest] = lineAndRest(attempt, side);
  const symbols = reading.rows.join("");
  const { open, covered } = examplesByKind(attempt, rest);
  return line.every((cell) => {
    if (reading.unsure.includes(cell)) return false;
    const { glyph } = tiles[cell];
    if (!glyph) {
      const looksOpen =
        distanceToNearest(attempt, side, cell, open) < distanceToNearest(attempt, side, cell, covered);
      return looksOpen === isReadAsOpen(attempt.reading, cell);
    }
    return rest.some((other) => {
      const otherGlyph = tiles[other].glyph;
      return symbols[other] === symbols[cell] && otherGlyph && glyphDistance(glyph, otherGlyph) < 1;
    });
  });
}
