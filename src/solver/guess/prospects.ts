import type { CellIndex } from "../../board/size.js";
import type { CellChances } from "../exact/cell-chances.js";
import { withDeadCells } from "./dead-cells.js";
import type { SolvedPosition } from "./solved-position.js";

/** What a position offers to the moves that follow. */
export interface Prospects {
  /** The risks of its safest living cells, in order. A proven safe cell is a risk of 0. */
  readonly risks: readonly number[];
  /** How many mines are pinned down: 1 for a proven one, falling to 0 at even odds. */
  readonly minesFound: number;
}

export function prospectsAfter(
  solved: SolvedPosition,
  survey: CellChances,
  opened: CellIndex,
  count: number,
): Prospects {
  const { interior, interiorChance, tallies, chances } = survey;
  const risks = new Array<number>(count).fill(interior > 0 ? interiorChance : 0.5);
  let minesFound = interior * Math.max(2 * interiorChance - 1, 0);
  withDeadCells(solved, survey, (isDead) => {
    for (let t = 0; t < tallies.length; t++) {
      const { groups } = tallies[t].walk.region;
      for (let g = 0; g < groups.length; g++) {
        const risk = chances[t][g];
        minesFound += groups[g].cells.length * Math.max(2 * risk - 1, 0);
        for (const cell of groups[g].cells) {
          if (risk >= risks[count - 1] || cell === opened || isDead(cell)) continue;
          let place = count - 1;
          for (; place > 0 && risks[place - 1] > risk; place--) risks[place] = risks[place - 1];
          risks[place] = risk;
        }
      }
    }
  });
  return { risks, minesFound };
}
