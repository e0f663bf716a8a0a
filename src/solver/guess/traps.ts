import type { CellIndex } from "../../board/size.js";
import type { SolvedPosition } from "./solved-position.js";

type Offset = readonly [down: number, right: number];

/** Cells that make a 50/50 if just the `first` or just the `second` are mined, and all the `walls` are. */
interface Shape {
  readonly first: readonly Offset[];
  readonly second: readonly Offset[];
  readonly walls: readonly Offset[];
}

// biome-ignore format: a shape to a line
const SHAPES: readonly Shape[] = [
  { first: [[0, 0]], second: [[0, 1]], walls: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { first: [[0, 0]], second: [[1, 0]], walls: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { first: [[0, 0], [1, 1]], second: [[0, 1], [1, 0]], walls: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

const LEAST_CHANCE_OF_WALLS = 0.02;
/** A trap is weighed only if it could bring some cell this close to the least risk. */
const REACH = 0.1;

/** A 50/50 that may be lying in wait. */
export interface Trap {
  readonly cells: readonly CellIndex[];
  /** The undecided cells that must be mined to close it. */
  readonly walls: readonly CellIndex[];
  /** The chance that it is there and would be lost. */
  readonly loss: number;
}

/**
 * A guess inside a trap, or on one of its walls, is cheaper than it looks: some of the layouts in which it
 * fails would have been lost to the trap anyway.
 */
export function findTraps(solved: SolvedPosition): Trap[] {
  const { position, propagator, chances } = solved;
  const leastRisk = chances.reduce((least, chance) => Math.min(least, Number.isNaN(chance) ? 1 : chance), 1);
  const traps: Trap[] = [];
  for (let row = 0, corner = 0; row < position.height; row++) {
    for (let column = 0; column < position.width; column++, corner++) {
      if (!propagator.isUndecided(corner)) continue;
      for (let i = 0; i < SHAPES.length; i++) {
        const shape = SHAPES[i];
        const closed = chanceOfWalls(solved, shape, row, column);
        if (closed < LEAST_CHANCE_OF_WALLS) continue;
        const first = undecidedAt(solved, shape.first, row, column);
        const second = undecidedAt(solved, shape.second, row, column);
        if (first.length + second.length < 2 * shape.first.length) continue;
        const cells = first.concat(second);
        const walls = undecidedAt(solved, shape.walls, row, column);
        const couldBeChosen = (cell: CellIndex) => chances[cell] * (1 - closed) <= leastRisk + REACH;
        if (!cells.some(couldBeChosen) && !walls.some(couldBeChosen)) continue;
        const loss = solved.chanceThat(first.concat(walls), second);
        if (loss > 0) traps.push({ cells, walls, loss });
      }
    }
  }
  return traps;
}

/** A quick look, which takes the walls to be independent. The board's edge is a wall; an open cell is none. */
function chanceOfWalls(
  { position, chances }: SolvedPosition,
  { walls }: Shape,
  row: number,
  column: number,
): number {
  const { width, height } = position;
  let chance = 1;
  for (let i = 0; i < walls.length && chance >= LEAST_CHANCE_OF_WALLS; i++) {
    const y = row + walls[i][0];
    const x = column + walls[i][1];
    if (y >= 0 && y < height && x >= 0 && x < width) chance *= chances[y * width + x] || 0;
  }
  return chance;
}

function undecidedAt(
  { position, propagator }: SolvedPosition,
  offsets: readonly Offset[],
  row: number,
  column: number,
): CellIndex[] {
  const { width, height } = position;
  const cells: CellIndex[] = [];
  for (const offset of offsets) {
    const y = row + offset[0];
    const x = column + offset[1];
    const isOnBoard = y >= 0 && y < height && x >= 0 && x < width;
    if (isOnBoard && propagator.isUndecided(y * width + x)) cells.push(y * width + x);
  }
  return cells;
}
