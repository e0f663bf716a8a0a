// Whether a picture shows where its board ends. In doubt the answer is no, since that only makes Saper more careful.
import type { Side } from "../board/position.js";
import { type CellIndex, cellCount } from "../board/size.js";
import { cellBox, cellsAlong, type PictureGrid } from "./grid.js";
import { type Colour, colourDistance, type Pixels, quantile, resample, sampleOf } from "./pixels.js";

/** How far past a side the picture is looked at, in cells. A frame may be thin, or start with a gap. */
const DEPTHS = [0.2, 0.35, 0.6];
/** With this much room past a side, in cells, a further row or column would be in full view. */
const ROOM_FOR_A_LINE = 0.9;
/** A sliver is scaled to this many pixels for the length of one cell. */
const SLIVER_LENGTH = 10;
const CELLS_COMPARED = 20;
const EXAMPLES = 120;
/** The board is taken to go on if even this share of what lies past a side looks like cells. */
const FEW_CELLS = 0.1;

// These three are in levels of one colour channel.
/** How much a frame or a margin may vary along its length. */
const MAX_UNEVENNESS = 8;
/** How far a frame or a margin must be from every cell, beyond how far the cells are from each other. */
const UNLIKE = 4;
/** The same for something uneven, such as a wallpaper. */
const VERY_UNLIKE = 25;

const OUTWARD = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } as const;

/** The part of a cell that a cut would leave in view: for each place along the cut, its pixels across it. */
type Sliver = Colour[][];

/** How much of the picture lies past a side of the grid, in cells. It is negative if the grid runs out of it. */
export function roomPast(picture: Pixels, grid: PictureGrid, side: Side): number {
  const room = {
    top: grid.top / grid.cellHeight,
    right: (picture.width - grid.left) / grid.cellWidth - grid.width,
    bottom: (picture.height - grid.top) / grid.cellHeight - grid.height,
    left: grid.left / grid.cellWidth,
  };
  return room[side];
}

/** Whether what lies past a side cannot be more cells. `covered` are the cells that were read as covered, if known. */
export function isSeenToEnd(
  picture: Pixels,
  grid: PictureGrid,
  side: Side,
  covered: readonly CellIndex[] = [],
): boolean {
  const room = roomPast(picture, grid, side);
  const hasRoomForLine = room >= ROOM_FOR_A_LINE;
  const edge = cellsAlong(grid, side);
  const allCells = Array.from({ length: cellCount(grid) }, (_, cell) => cell);
  const exampleCells = [...new Set([...edge, ...sampleOf(allCells, EXAMPLES)])];

  const depths = new Set(room < DEPTHS[0] ? [] : DEPTHS.map((depth) => Math.min(depth, room)));

  return [...depths].some((depth) => {
    const sliverAt = (cell: CellIndex, isPast = false) => sliverOf(picture, grid, side, depth, cell, isPast);
    const examples = exampleCells.map((cell) => sliverAt(cell));
    const past = sampleOf(edge, CELLS_COMPARED).map((cell) => sliverAt(cell, true));
    const noise = quantile(
      sampleOf(examples, CELLS_COMPARED).map((sliver) => distanceToNearest(sliver, examples)),
      0.5,
    );
    const unlikeness = (others: readonly Sliver[]) =>
      quantile(
        past.map((sliver) => distanceToNearest(sliver, others)),
        FEW_CELLS,
      ) - noise;

    const isEven = unevenness(past) < MAX_UNEVENNESS;
    if (isEven && unlikeness(examples) > UNLIKE) return true;
    if (!hasRoomForLine || depth !== DEPTHS.at(-1)) return false;
    if (!isEven) return unlikeness(examples) > VERY_UNLIKE + noise;
    // A margin may look just like empty cells, but an empty cell never touches a covered one.
    const coveredExamples = sampleOf(covered, EXAMPLES).map((cell) => sliverAt(cell));
    return edge.some((cell) => covered.includes(cell)) && unlikeness(coveredExamples) > UNLIKE;
  });
}

/** The sliver of a cell, or with `isPast` that of the place one cell further out. */
function sliverOf(
  picture: Pixels,
  grid: PictureGrid,
  side: Side,
  depth: number,
  cell: CellIndex,
  isPast: boolean,
): Sliver {
  const [across, down] = isPast ? OUTWARD[side] : [0, 0];
  const whole = cellBox(grid, (cell % grid.width) + across, Math.floor(cell / grid.width) + down);
  const isRow = side === "top" || side === "bottom";
  const width = isRow ? whole.width : depth * whole.width;
  const height = isRow ? depth * whole.height : whole.height;
  const left = side === "left" ? whole.left + whole.width - width : whole.left;
  const top = side === "top" ? whole.top + whole.height - height : whole.top;
  const thickness = Math.round(depth * SLIVER_LENGTH);
  const [columns, rows] = isRow ? [SLIVER_LENGTH, thickness] : [thickness, SLIVER_LENGTH];
  const { data } = resample(picture, { left, top, width, height }, columns, rows);

  const sliver: Sliver = [];
  for (let along = 0; along < SLIVER_LENGTH; along++) {
    sliver.push([]);
    for (let inward = 0; inward < thickness; inward++) {
      const at = 4 * (isRow ? inward * columns + along : along * columns + inward);
      sliver[along].push([data[at], data[at + 1], data[at + 2]]);
    }
  }
  return sliver;
}

function meanDistance(a: readonly Colour[], b: readonly Colour[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += colourDistance(a[index], b[index]);
  return sum / a.length;
}

function distanceToNearest(sliver: Sliver, others: readonly Sliver[]): number {
  let least = Infinity;
  for (const other of others) {
    if (other === sliver) continue;
    let sum = 0;
    for (let along = 0; along < SLIVER_LENGTH && sum < least; along++)
      sum += meanDistance(sliver[along], other[along]);
    least = Math.min(least, sum);
  }
  return least / SLIVER_LENGTH;
}

/** How much a line of slivers typically changes from one cell to the next. Lines between cells and a checkerboard both show. */
function unevenness(slivers: readonly Sliver[]): number {
  const changes = slivers.slice(1).map((sliver, before) => {
    const middleBefore = slivers[before][SLIVER_LENGTH / 2];
    return Math.max(...sliver.map((pixels) => meanDistance(pixels, middleBefore)));
  });
  return quantile(changes, 0.5);
}
