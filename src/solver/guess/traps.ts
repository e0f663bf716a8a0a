import type { CellIndex } from "../../board/size.js";
import type { Scene } from "./scene.js";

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

/** A trap less likely than about this is not worth weighing. */
const LEAST_CHANCE = 0.004;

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
export function findTraps(scene: Scene): Trap[] {
  const { position, ledger } = scene;
  const traps: Trap[] = [];
  for (let cell = 0; cell < position.clues.length && scene.budget.left > 0; cell++) {
    if (!ledger.isUndecided(cell)) continue;
    for (const shape of SHAPES) {
      const trap = isPlausible(scene, shape, cell) && trapAt(scene, shape, cell);
      if (trap) traps.push(trap);
    }
  }
  return traps;
}

/** A quick look that takes the cells to be independent. */
function isPlausible({ position, chances, ledger }: Scene, shape: Shape, corner: CellIndex): boolean {
  const { width, height } = position;
  const row = Math.floor(corner / width);
  const column = corner - row * width;
  let chance = chances[corner];
  for (const wall of shape.walls) {
    const y = row + wall[0];
    const x = column + wall[1];
    if (y < 0 || y >= height || x < 0 || x >= width) continue;
    chance *= chances[y * width + x];
    if (!(chance >= LEAST_CHANCE)) return false;
  }
  return [...shape.first, ...shape.second].every(
    ([down, right]) =>
      row + down < height && column + right < width && ledger.isUndecided(corner + down * width + right),
  );
}

function trapAt(scene: Scene, shape: Shape, corner: CellIndex): Trap | undefined {
  const { width, height } = scene.position;
  const row = Math.floor(corner / width);
  const column = corner - row * width;
  const placed = (offsets: readonly Offset[]) =>
    offsets
      .filter(
        ([down, right]) =>
          row + down >= 0 && row + down < height && column + right >= 0 && column + right < width,
      )
      .map(([down, right]) => corner + down * width + right);
  const [first, second] = [placed(shape.first), placed(shape.second)];
  const walls = placed(shape.walls).filter((cell) => scene.ledger.isUndecided(cell));
  const outcome = scene.suppose([...first, ...walls], second);
  return outcome && { cells: [...first, ...second], walls, loss: outcome.chance };
}
