import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { type Layout, makeLayout } from "../../src/board/layout.js";
import type { CellIndex } from "../../src/board/size.js";
import { randomFrom } from "../../src/generator/seed.js";
import { type Draw, layRegion, pick } from "../../src/solver/exact/draw.js";
import { logChoose } from "../../src/solver/exact/tilt.js";
import { interiorCells } from "../../src/solver/guess/frontier.js";
import type { SolvedPosition } from "../../src/solver/guess/solved-position.js";

/**
 * For a guess that hit a mine: a fair draw from the layouts that fit the position and leave the cell safe.
 * It changes as little of the layout as it can, so that games that are being compared keep the same luck.
 */
export function redeal(solved: SolvedPosition, layout: Layout, cell: CellIndex, seed: string): Layout {
  const odds = solved.suppose([], [cell])?.odds;
  if (!odds) throw new Error("a position was too hard to deal again");
  const mined = layout.mined.slice();
  const minesIn = (cells: readonly CellIndex[]) => cells.reduce((total, each) => total + mined[each], 0);
  const draw = drawsFrom(seed);

  // `ways[t][mines]` layouts put that many mines in the interior and the first t regions.
  const ways = [
    Array.from({ length: odds.mines + 1 }, (_, mines) =>
      mines > odds.interior ? 0 : Math.exp(logChoose(odds.interior, mines)),
    ),
  ];
  const waysByCount = (t: number, mines: number) => {
    const { weights, fewest } = odds.regions[t];
    return weights.map((weight, i) => weight * (ways[t][mines - fewest - i] ?? 0));
  };
  for (const t of odds.regions.keys()) ways.push(ways[t].map((_, mines) => sum(waysByCount(t, mines))));
  let left = odds.mines;
  for (let t = odds.regions.length - 1; t >= 0; t--) {
    const regionCounts = odds.regions[t];
    const count = regionCounts.fewest + pick(waysByCount(t, left), draw);
    const cells = regionCounts.walk.region.groups.flatMap((group) => group.cells);
    if (cells.includes(cell) || minesIn(cells) !== count) layRegion(regionCounts, count, mined, draw);
    left -= count;
  }

  const interior = interiorCells(odds, solved.propagator);
  const drawInside = drawsFrom(`${seed}/interior`);
  for (let excess = minesIn(interior) - left; excess !== 0; ) {
    const other = Math.floor(drawInside() * mined.length);
    if (mined[other] !== (excess > 0 ? 1 : 0) || !interior.includes(other)) continue;
    mined[other] ^= 1;
    excess -= Math.sign(excess);
  }
  return makeLayout(layout, mined);
}

const sum = (weights: Float64Array) => weights.reduce((total, weight) => total + weight, 0);

function drawsFrom(seed: string): Draw {
  const random = randomFrom(seed);
  return () => uniformFloat64(random);
}
