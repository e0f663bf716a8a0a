import type { CellIndex } from "../../board/size.js";
import type { ProofGoal } from "./cite.js";
import type { Count, SettledCells } from "./proof.js";
import type { ClueSigns } from "./sum-search.js";

/** Stands among the clues for the mine total. */
export const TOTAL: CellIndex = -1;

/**
 * Lays a sum out as a tree that can be told a step at a time, ending at `root` and the cells that only it
 * counts. Each cell that two clues of opposite signs both count links them. Where the links make a ring,
 * clues at the same distance from the root are read as one. It fails if a group would then hold a cell twice.
 */
export function arrange(
  signs: ClueSigns,
  root: CellIndex,
  cellsOf: (clue: CellIndex) => CellIndex[],
): Count | undefined {
  const links = linksOf(signs, root, cellsOf);
  const distances = new Map([[root, 0]]);
  for (const [clue, distance] of distances) {
    for (const other of links.get(clue)?.values() ?? []) {
      if (!distances.has(other)) distances.set(other, distance + 1);
    }
  }
  const linked = (clue: CellIndex) => [...(links.get(clue)?.values() ?? [])];

  /** The clue, and those at its distance that are linked to it through clues further out. */
  const readWith = (first: CellIndex): CellIndex[] => {
    const distance = distances.get(first) ?? 0;
    const reached = new Set([first]);
    for (const clue of reached) {
      for (const other of linked(clue)) if ((distances.get(other) ?? 0) >= distance) reached.add(other);
    }
    return [...reached].filter((clue) => distances.get(clue) === distance);
  };

  let canBeTold = true;
  const countOf = (clues: CellIndex[], parents: readonly CellIndex[]): Count => {
    const cells: CellIndex[] = [];
    const children = new Set<CellIndex>();
    for (const clue of clues) {
      for (const cell of cellsOf(clue)) {
        const other = links.get(clue)?.get(cell);
        if (other === undefined ? clue === root : parents.includes(other)) cells.push(cell);
        else if (other !== undefined) children.add(other);
      }
    }
    if (clues.length > 1) canBeTold &&= !clues.includes(TOTAL) && new Set(cells).size === cells.length;
    const given: Count[] = [];
    for (const child of children) {
      const together = readWith(child);
      for (const clue of together) children.delete(clue);
      given.push(countOf(together, clues));
    }
    return {
      clues: clues.filter((clue) => clue !== TOTAL),
      cells: cells.sort((a, b) => a - b),
      bound: signs.get(clues[0]) === 1 ? "least" : "most",
      given,
    };
  };
  const count = countOf([root], []);
  return canBeTold ? count : undefined;
}

/** For each clue, the clue of the other sign that cancels each of its cells. The root is the last to be paired. */
function linksOf(signs: ClueSigns, root: CellIndex, cellsOf: (clue: CellIndex) => CellIndex[]) {
  const links = new Map([...signs.keys()].map((clue) => [clue, new Map<CellIndex, CellIndex>()]));
  const unpaired = new Map<CellIndex, CellIndex[]>();
  for (const clue of [...signs.keys()].sort((a, b) => Number(a === root) - Number(b === root))) {
    for (const cell of cellsOf(clue)) {
      const waiting = unpaired.get(cell) ?? [];
      if (waiting.length === 0 || signs.get(waiting[0]) === signs.get(clue)) {
        unpaired.set(cell, [...waiting, clue]);
        continue;
      }
      const [other] = waiting.splice(0, 1);
      links.get(clue)?.set(cell, other);
      links.get(other)?.set(cell, clue);
    }
  }
  return links;
}

/** Every clue that a count reads, in the order that it is told. */
export function cluesOf({ clues, given }: Count): CellIndex[] {
  return [...given.flatMap(cluesOf), ...clues];
}

export function settledBy({ cells, bound }: Count): SettledCells {
  return bound === "least" ? { safe: [], mined: cells } : { safe: cells, mined: [] };
}

/** How hard a count is to follow: a point for each step, and more for clues that must be read as one. */
export function effortOf({ clues, cells, given }: Count): number {
  if (clues.length < 2) return given.reduce((sum, count) => sum + effortOf(count), 1);
  const grouped = [...cells, ...given.flatMap((count) => count.cells)];
  const countedTwice = grouped.length - new Set(grouped).size;
  return given.reduce((sum, count) => sum + effortOf(count), 2 * (clues.length + countedTwice));
}

/** The easiest way to tell a sum so that it ends by settling the goal. */
export function bestCount(
  signs: ClueSigns,
  goal: ProofGoal,
  cellsOf: (clue: CellIndex) => CellIndex[],
): Count | undefined {
  const counts = [...signs]
    .filter(([clue, sign]) => sign > 0 === goal.isMine && cellsOf(clue).includes(goal.cell))
    .flatMap(([root]) => arrange(signs, root, cellsOf) ?? []);
  return counts.sort((a, b) => effortOf(a) - effortOf(b)).at(0);
}
