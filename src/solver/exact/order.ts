import type { Budget, Failure } from "../budget.js";
import type { CellClass, Region } from "./regions.js";
import { STEPS_PER_MOVE, type Walk, walkInOrder } from "./walk.js";

/** A walk with fewer moves than this for each group costs less than looking for a better order. */
const CHEAP_MOVES_PER_GROUP = 40;
const MAX_ORDERS = 48;
const STEPS_PER_CHOICE = 4;
/** Stepping by the golden ratio spreads any number of tries evenly over the clues. */
const GOLDEN_STEP = 0.618034;

/** All of a region's layouts. The order of its groups decides the cost, so a hard region tries several. */
export function walkRegion(region: Region, budget: Budget): Walk | Failure {
  const cheap = (region.groups.length + 20) * CHEAP_MOVES_PER_GROUP * STEPS_PER_MOVE;
  const walk = budget.lend(Math.min(cheap, budget.left / 2), (part) => walkInOrder(region, part));
  if (walk !== "over-budget") return walk;
  const order = budget.lend(budget.left / 4, (part) => narrowestOrder(region, part));
  return walkInOrder({ constraints: region.constraints, groups: order }, budget);
}

function narrowestOrder(region: Region, budget: Budget): readonly CellClass[] {
  const { constraints, groups } = region;
  const groupsOf = constraints.map((): number[] => []);
  for (const [g, { touches }] of groups.entries()) for (const index of touches) groupsOf[index].push(g);

  const steps = budget.left;
  let best = { groups, cost: Number.POSITIVE_INFINITY };
  // Trying more orders is worth it only until the tries have cost about as much as using the best order
  // found.
  for (let tried = 0; tried < MAX_ORDERS && steps - budget.left < best.cost * STEPS_PER_MOVE; tried++) {
    if (!budget.spend(constraints.length)) break;
    const start = Math.floor(((tried * GOLDEN_STEP) % 1) * constraints.length);
    const order = greedyOrder(region, groupsOf, start, best.cost, budget);
    if (order) best = order;
  }
  return best.groups;
}

/**
 * Finishes one clue after another, each time the one that leaves the least unknown about the unfinished
 * clues. Gives up when the states expected pass `limit`.
 */
function greedyOrder(region: Region, groupsOf: number[][], start: number, limit: number, budget: Budget) {
  const { constraints, groups } = region;
  const room = constraints.map(({ cells }) => cells.length);
  const isTaken = new Uint8Array(groups.length);
  const order: CellClass[] = [];
  let unfinished = [start];
  let bits = 0;
  let cost = 0;

  /** Takes a group's cells from its clues, or gives them back. Returns the change in the bits that a state needs. */
  const shift = (g: number, sign: number) => {
    let change = 0;
    for (const index of groups[g].touches) {
      const { cells, mines } = constraints[index];
      change -= bitsOf(cells.length, mines, room[index]);
      room[index] -= sign * groups[g].cells.length;
      change += bitsOf(cells.length, mines, room[index]);
    }
    return change;
  };

  while (unfinished.length > 0) {
    if (cost >= limit || !budget.spend(unfinished.length * 8 * STEPS_PER_CHOICE)) return undefined;
    let next = start;
    let least = Number.POSITIVE_INFINITY;
    for (const index of unfinished) {
      let change = 0;
      for (const g of groupsOf[index]) if (!isTaken[g]) change += shift(g, 1);
      for (const g of groupsOf[index]) if (!isTaken[g]) shift(g, -1);
      if (change < least - 1e-9) {
        next = index;
        least = change;
      }
    }
    for (const g of groupsOf[next]) {
      if (isTaken[g]) continue;
      isTaken[g] = 1;
      for (const index of groups[g].touches) {
        if (index !== start && room[index] === constraints[index].cells.length) unfinished.push(index);
      }
      bits += shift(g, 1);
      cost += 2 ** Math.min(bits, 900);
      order.push(groups[g]);
    }
    unfinished = unfinished.filter((index) => room[index] > 0);
  }
  return cost < limit ? { groups: order, cost } : undefined;
}

/**
 * Roughly how many bits a clue adds to the state when the mines that it still needs can take 1, 2, 3… values.
 * The figures are below log2, since neighbouring clues share cells and do not vary freely.
 */
const BITS = [0, 0.7, 1.1, 1.35, 1.5];

function bitsOf(cells: number, mines: number, room: number): number {
  return BITS[Math.min(mines, cells - mines, room, cells - room)];
}
