import type { CellIndex } from "../../board/size.js";
import { Budget, DEFAULT_STEPS } from "../budget.js";
import type { Proven } from "../exact/deduce.js";
import { shareMines } from "../exact/mine-total.js";
import { groupChances, type RegionCounts } from "../exact/region-counts.js";
import { Spectrum } from "./spectrum.js";

/** Up to this many regions, weighing them all afresh costs less than keeping a spectrum. */
const MAX_WEIGHED_AFRESH = 12;

/** The undecided cells of the whole board, and the mines among them. */
export interface RegionRemainder {
  readonly cells: number;
  readonly mines: number;
}

/** The solved regions of a position, and how the mine total ties them together. */
export class RegionSet {
  private readonly byCell = new Map<CellIndex, RegionCounts>();
  /** Those whose number of mines can vary. The total has no say in the others. */
  private readonly varying = new Set<RegionCounts>();
  private fixedMines = 0;
  private fewest = 0;
  private most = 0;
  /**
   * The summed range of mine counts of the regions that can hold every count between their fewest and their
   * most.
   */
  private smoothRange = 0;
  /**
   * `ranges[n]` is the number of regions whose most and fewest mines differ by n. The last entry is for the
   * widest range.
   */
  private readonly ranges: number[] = [];
  private spectrum?: Spectrum;

  at(cell: CellIndex): RegionCounts | undefined {
    return this.byCell.get(cell);
  }

  add(region: RegionCounts): void {
    for (const { cells } of region.walk.region.groups)
      for (const cell of cells) this.byCell.set(cell, region);
    this.count(region, 1);
  }

  /** Forgets the region that holds this cell, if one does. */
  dropAt(cell: CellIndex): void {
    const region = this.byCell.get(cell);
    if (!region) return;
    for (const { cells } of region.walk.region.groups) for (const each of cells) this.byCell.delete(each);
    this.count(region, -1);
  }

  /**
   * True if the mine total proves nothing: whatever number of mines any one region holds, the rest of the
   * board can hold the others.
   */
  isLoose(remainder: RegionRemainder): boolean {
    const { interior, mines } = this.toShare(remainder);
    const margin = 2 * Math.max(this.ranges.length - 1, 1);
    return (
      mines - this.fewest >= margin &&
      this.most + interior - mines >= margin &&
      interior + this.smoothRange >= 2 * margin
    );
  }

  /** The regions' cells that the total settles, and whether the interior is all mines or all safe. */
  provenByTotal(remainder: RegionRemainder): Proven & { readonly isInteriorMined?: boolean } {
    const proven: Proven = { safe: [], mined: [] };
    const sharing = this.isLoose(remainder) ? undefined : this.weighAfresh(remainder);
    if (!sharing) return proven;
    for (const [at, region] of [...this.varying].entries()) {
      if (!sharing.shares[at].includes(0)) continue;
      for (const [group, chance] of groupChances(region, sharing.shares[at]).entries()) {
        const { cells } = region.walk.region.groups[group];
        if (chance === 0 || chance === 1) (chance === 0 ? proven.safe : proven.mined).push(...cells);
      }
    }
    const isCertain = this.toShare(remainder).interior > 0 && sharing.interiorChance % 1 === 0;
    return { ...proven, isInteriorMined: isCertain ? sharing.interiorChance === 1 : undefined };
  }

  /** An undecided cell's exact chance of a mine, unless that is past the budget. */
  chanceAt(cell: CellIndex, remainder: RegionRemainder): number | undefined {
    const region = this.at(cell);
    if (region && !this.varying.has(region)) return chanceIn(region, cell, Float64Array.of(1));
    if (this.varying.size > MAX_WEIGHED_AFRESH && this.isLoose(remainder)) {
      const { interior, mines } = this.toShare(remainder);
      if (!this.spectrum?.suits(interior, mines)) {
        this.spectrum = new Spectrum([...this.varying], interior, mines);
      }
      if (!region) return this.spectrum.interiorChance(interior, mines);
      return chanceIn(region, cell, this.spectrum.sharesOf(region, interior, mines));
    }
    this.spectrum = undefined;
    const sharing = this.weighAfresh(remainder);
    if (!sharing?.exact) return undefined;
    if (!region) return sharing.interiorChance;
    return chanceIn(region, cell, sharing.shares[[...this.varying].indexOf(region)]);
  }

  private weighAfresh(remainder: RegionRemainder) {
    const { interior, mines } = this.toShare(remainder);
    const sharing = shareMines([...this.varying], interior, mines, new Budget(DEFAULT_STEPS));
    return typeof sharing === "string" ? undefined : sharing;
  }

  private toShare({ cells, mines }: RegionRemainder) {
    return { interior: cells - this.byCell.size, mines: mines - this.fixedMines };
  }

  private count(region: RegionCounts, sign: 1 | -1): void {
    const range = region.weights.length - 1;
    if (range === 0) {
      this.fixedMines += sign * region.fewest;
      return;
    }
    if (sign > 0) this.varying.add(region);
    else this.varying.delete(region);
    this.fewest += sign * region.fewest;
    this.most += sign * (region.fewest + range);
    if (!region.weights.includes(0)) this.smoothRange += sign * range;
    this.ranges[range] = (this.ranges[range] ?? 0) + sign;
    while (this.ranges.length > 0 && !this.ranges.at(-1)) this.ranges.pop();
    this.spectrum?.include(region, sign);
  }
}

/** A cell's chance of a mine, given the chance of each count of mines in its region. */
export function chanceIn(region: RegionCounts, cell: CellIndex, shares: Float64Array): number {
  return groupChances(region, shares)[
    region.walk.region.groups.findIndex(({ cells }) => cells.includes(cell))
  ];
}
