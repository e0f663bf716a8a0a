// A question of "what if" only removes layouts from regions that have been walked already. So the walks are
// filtered, which is several times cheaper than walking the clues again.

import type { CellIndex } from "../../board/size.js";
import type { Budget } from "../budget.js";
import { integers, withRoom } from "../exact/pool.js";
import type { CellClass } from "../exact/regions.js";
import type { Walk } from "../exact/walk.js";

/** Cells that are supposed safe, and up to eight others whose mines are counted. */
export interface SupposedCells {
  readonly safe: readonly CellIndex[];
  readonly counted: readonly CellIndex[];
}

const COUNTS = 9;
const STEPS_PER_MOVE = 6;

const scratch: Partial<Record<"moves" | "needs" | "numbers", Int32Array>> = {};

/**
 * The layouts of some regions, and of the counted cells in the `interior`, that leave the safe cells safe.
 * They are joined in one walk, in which each group is counted wholly or not at all.
 */
export class JoinedWalk {
  private readonly groups: CellClass[] = [];
  private readonly isCounted: boolean[] = [];
  private readonly moves: number[] = [0, 1, 0];
  private readonly ends: number[] = [];
  private cells = 0;
  private states = 2;
  private last = 1;
  /** For each state, a bit for each number of counted mines that the rest of the walk can hold. */
  private readonly reach: Int32Array;

  constructor(walks: readonly Walk[], interior: CellIndex[], supposition: SupposedCells) {
    this.endGroup([...supposition.safe], false);
    for (const walk of walks) this.append(walk, supposition);
    if (interior.length > 0) {
      for (let mines = 0; mines <= interior.length; mines++) this.moves.push(this.last, this.states, mines);
      this.last = this.states++;
      this.endGroup(interior, true);
    }
    this.reach = this.reachOfStates();
  }

  canHold(count: number): boolean {
    return ((this.reach[0] >> count) & 1) === 1;
  }

  /** Just the layouts with `count` counted mines, which it must be able to hold. Undefined past the budget. */
  holding(count: number, budget: Budget): Walk | undefined {
    const { moves, reach, isCounted, states } = this;
    if (!budget.spend((moves.length / 3) * STEPS_PER_MOVE + states * COUNTS)) return undefined;
    // A new state is an old one and the counted mines that it still needs.
    const needs = withRoom(scratch.needs, states);
    const numbers = withRoom(scratch.numbers, states * COUNTS);
    const kept = withRoom(scratch.moves, moves.length * (count + 1));
    scratch.needs = needs;
    scratch.numbers = numbers;
    scratch.moves = kept;
    for (let state = 1; state < states; state++) needs[state] = 0;
    needs[0] = 1 << count;
    numbers[count] = 0;
    const ends: number[] = [];
    let length = 0;
    let made = 1;
    for (let g = 0, move = 0; g < isCounted.length; g++) {
      for (const end = this.ends[g]; move < end; move += 3) {
        const from = moves[move];
        const to = moves[move + 1];
        const used = isCounted[g] ? moves[move + 2] : 0;
        for (let bits = (needs[from] >> used) & reach[to]; bits !== 0; bits &= bits - 1) {
          const need = 31 - Math.clz32(bits & -bits);
          if (((needs[to] >> need) & 1) === 0) numbers[to * COUNTS + need] = made++;
          needs[to] |= 1 << need;
          kept[length++] = numbers[from * COUNTS + need + used];
          kept[length++] = numbers[to * COUNTS + need];
          kept[length++] = moves[move + 2];
        }
      }
      ends.push(length);
    }
    const copy = integers(length);
    for (let i = 0; i < length; i++) copy[i] = kept[i];
    // The constraints are needed only to build a walk, and this one is built already.
    const region = { constraints: [], groups: this.groups };
    return { region, cells: this.cells, states: made, moves: copy, ends };
  }

  /** Adds a walk whose first state is this one's last. */
  private append({ region, moves, ends, states }: Walk, { safe, counted }: SupposedCells): void {
    const offset = this.states - 1;
    this.states += states - 1;
    for (let g = 0, move = 0; g < ends.length; g++) {
      const { cells } = region.groups[g];
      const near: CellIndex[] = [];
      const far: CellIndex[] = [];
      for (const cell of cells) if (!safe.includes(cell)) (counted.includes(cell) ? near : far).push(cell);
      const isSplit = near.length > 0 && far.length > 0;
      const secondHalves: number[] = [];
      for (; move < ends[g]; move += 3) {
        const from = g === 0 ? this.last : moves[move] + offset;
        const to = moves[move + 1] + offset;
        const mines = moves[move + 2];
        if (mines > near.length + far.length) continue;
        if (!isSplit) this.moves.push(from, to, mines);
        for (let share = Math.max(mines - far.length, 0); isSplit && share <= mines; share++) {
          if (share > near.length) break;
          this.moves.push(from, this.states, share);
          secondHalves.push(this.states++, to, mines - share);
        }
      }
      this.endGroup(near.length > 0 ? near : far, near.length > 0);
      for (const number of secondHalves) this.moves.push(number);
      if (isSplit) this.endGroup(far, false);
    }
    this.last = offset + states - 1;
  }

  private endGroup(cells: CellIndex[], isCounted: boolean): void {
    this.groups.push({ cells, touches: [] });
    this.isCounted.push(isCounted);
    this.ends.push(this.moves.length);
    this.cells += cells.length;
  }

  private reachOfStates(): Int32Array {
    const { moves, ends, isCounted } = this;
    const reach = integers(this.states);
    reach[this.last] = 1;
    for (let g = ends.length - 1, move = moves.length - 3; g >= 0; g--) {
      for (const first = g > 0 ? ends[g - 1] : 0; move >= first; move -= 3) {
        reach[moves[move]] |= reach[moves[move + 1]] << (isCounted[g] ? moves[move + 2] : 0);
      }
    }
    return reach;
  }
}
