import type { CellIndex } from "../../board/size.js";
import type { Odds } from "../exact/odds.js";
import type { RegionCounts } from "../exact/region-counts.js";

/** Lists every way to put the mines in the regions and the interior, as the mined cells. */
export function listLayouts({ regions, mines }: Odds, interior: readonly CellIndex[]): CellIndex[][] {
  // `holds[n]` has the numbers of mines that the interior and the first n regions can hold together. With it,
  // the search never follows a branch that leads to no layout.
  const holds = [new Set(Array.from({ length: interior.length + 1 }, (_, count) => count))];
  for (const [t, { fewest, weights }] of regions.entries()) {
    const counts = [...weights.keys()].filter((i) => weights[i] > 0);
    holds.push(new Set([...holds[t]].flatMap((before) => counts.map((i) => before + fewest + i))));
  }
  const layouts: CellIndex[][] = [];
  const mined: CellIndex[] = [];

  function choose(cells: readonly CellIndex[], from: number, count: number, then: () => void): void {
    if (count === 0) then();
    for (let i = from; count > 0 && i + count <= cells.length; i++) {
      mined.push(cells[i]);
      choose(cells, i + 1, count - 1, then);
      mined.pop();
    }
  }

  /** Follows a region's walk backwards, from a state that is reached with `count` mines. */
  function retrace(
    regionCounts: RegionCounts,
    g: number,
    state: number,
    count: number,
    then: () => void,
  ): void {
    const { walk, spans, counts } = regionCounts;
    if (g < 0) then();
    for (let move = g > 0 ? walk.ends[g - 1] : 0; g >= 0 && move < walk.ends[g]; move += 3) {
      if (walk.moves[move + 1] !== state) continue;
      const from = walk.moves[move];
      const before = count - walk.moves[move + 2];
      if (
        before < spans[3 * from + 1] ||
        before > spans[3 * from + 2] ||
        counts[spans[3 * from] + before] === 0
      )
        continue;
      choose(walk.region.groups[g].cells, 0, count - before, () =>
        retrace(regionCounts, g - 1, from, before, then),
      );
    }
  }

  function fill(unfilled: number, left: number): void {
    if (!holds[unfilled].has(left)) return;
    if (unfilled === 0) {
      choose(interior, 0, left, () => layouts.push(mined.slice()));
      return;
    }
    const regionCounts = regions[unfilled - 1];
    for (
      let count = regionCounts.fewest;
      count < regionCounts.fewest + regionCounts.weights.length;
      count++
    ) {
      if (!holds[unfilled - 1].has(left - count)) continue;
      retrace(regionCounts, regionCounts.walk.ends.length - 1, regionCounts.walk.states - 1, count, () =>
        fill(unfilled - 1, left - count),
      );
    }
  }

  fill(regions.length, mines);
  return layouts;
}
