import { clamp } from "../base/clamp.js";
import type { CellIndex } from "../board/size.js";
import { blankAreas, distanceToNearest, nameBlanks } from "./blanks.js";
import type { Glyph } from "./glyph.js";
import { groupGlyphs } from "./groups.js";
import { quantile, sampleOf } from "./pixels.js";
import { BLANK, FLAG, type Rules } from "./rules.js";
import { GLYPH_NAMES, misfitsOf } from "./strokes.js";
import type { Tile } from "./tile.js";

export interface Naming {
  /** For each cell, 0 to 8, `BLANK` or `FLAG`. */
  readonly shown: Int8Array;
  /** The cells with a glyph, in groups of like ones. */
  readonly groups: CellIndex[][];
  readonly closeCalls: CellIndex[];
  /** How many cells hold a well-formed digit. */
  readonly digits: number;
}

/** What each of `GLYPH_NAMES` makes a cell. */
const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 0, FLAG, BLANK];
/** Added to each name's shape distance, since high numbers are rare. */
const RARITY = [0, 0, 0, 0.005, 0.01, 0.02, 0.03, 0.035, 0.03, 0.03, 0.04];
const [ZERO_INDEX, FLAG_INDEX, MARK_INDEX] = (["0", "F", "?"] as const).map((name) =>
  GLYPH_NAMES.indexOf(name),
);
/** A shape that is this near to a digit is that digit beyond doubt. */
const CLEAR_DIGIT = 0.1;
/** Flags are drawn in every way, so a shape that is this far from every digit is taken for one. */
export const NO_DIGIT = 0.2;
/** One fault against the rules weighs as much as this much shape distance in one cell. */
const FAULT = 0.12;
/** Names that fit the shape worse than the best by more than this are not tried. */
const MAX_WORSE = 0.2;
/** Two names whose costs differ by less than this are a close call. */
const CLOSE_CALL = 0.02;
/** How much it counts for a flag, in shape distance, that its tile looks covered. */
const BACKGROUND_WEIGHT = 0.16;
/** How much it counts for a covered tile's pattern that a glyph stands far from any number. */
const LONELINESS_WEIGHT = 0.4;
/** A digit counts in full once its shape is this much nearer than `NO_DIGIT`. */
const FULL_CLARITY = 0.08;

interface TileGroup {
  readonly cells: CellIndex[];
  /** For each of `GLYPH_NAMES`, how badly it fits. */
  readonly misfits: number[];
  name: number;
}

/** Says what each tile shows. Shape gives the first opinion, and the rules of the game the second. */
export function nameTiles(tiles: readonly Tile[], rules: Rules): Naming {
  const shown = new Int8Array(tiles.length).fill(BLANK);
  const groups = groupGlyphs(tiles)
    .sort((a, b) => b.length - a.length)
    .map((cells): TileGroup => ({ cells, misfits: shapeMisfits(tiles, cells), name: 0 }));
  const areas = blankAreas(tiles, rules);

  for (const group of groups) rename(group, indexOfLeast(group.misfits), shown);
  nameBlanks(tiles, areas, rules, shown);
  weighBackgrounds(tiles, groups, shown);
  weighSurroundings(groups, rules, shown);
  for (const group of groups) rename(group, indexOfLeast(group.misfits), shown);
  nameBlanks(tiles, areas, rules, shown);
  renameByRules(groups, rules, shown);
  nameBlanks(tiles, areas, rules, shown);
  const doubtfulGlyphs = renameByRules(groups, rules, shown);
  // The blanks come last, since an area that was needed beside a flag may be empty now that the flag is a number.
  const closeCalls = [...nameBlanks(tiles, areas, rules, shown), ...doubtfulGlyphs];

  const digits = groups.reduce((sum, group) => sum + likenessToDigits(group), 0);
  return { shown, closeCalls, digits, groups: groups.map(({ cells }) => cells) };
}

/**
 * How many well-formed digits a group is worth. On a board the same few digits come again and again, while in other
 * pictures each shape is new, so every group starts half a digit down.
 */
function likenessToDigits({ cells, misfits, name }: TileGroup): number {
  const clarity = VALUES[name] > 0 ? clamp((NO_DIGIT - misfits[name]) / FULL_CLARITY, 0, 1) : 0;
  return clarity * cells.length - 0.5;
}

function indexOfLeast(values: readonly number[]): number {
  return values.indexOf(Math.min(...values));
}

function rename(group: TileGroup, name: number, shown: Int8Array): void {
  group.name = name;
  for (const cell of group.cells) shown[cell] = VALUES[name];
}

function shapeMisfits(tiles: readonly Tile[], cells: readonly CellIndex[]): number[] {
  const samples = sampleOf(cells, 5).map((cell) => misfitsOf((tiles[cell].glyph as Glyph).shape));
  const misfits = RARITY.map(
    (rarity, name) => rarity + samples.reduce((sum, sample) => sum + sample[name], 0) / samples.length,
  );
  // Few games write their zeros, and many flags are round, so a shape is a zero only if it clearly is one.
  if (misfits[ZERO_INDEX] > CLEAR_DIGIT) misfits[ZERO_INDEX] = 1;
  misfits[MARK_INDEX] = Math.min(misfits[MARK_INDEX], NO_DIGIT + 0.03);
  const twoTones = cells.map((cell) => (tiles[cell].glyph as Glyph).twoTone);
  const twoTone = quantile(twoTones, 0.5);
  misfits[FLAG_INDEX] = Math.min(misfits[FLAG_INDEX], NO_DIGIT) - clamp(0.3 * (twoTone - 0.25), 0, 0.1);
  return misfits;
}

/** A flag stands on a tile that looks covered, and a number on one that looks open. */
function weighBackgrounds(tiles: readonly Tile[], groups: readonly TileGroup[], shown: Int8Array): void {
  const cellsWhere = (test: (cell: CellIndex) => boolean) => sampleOf([...tiles.keys()].filter(test), 50);
  const covered = cellsWhere((cell) => shown[cell] === BLANK && !tiles[cell].glyph);
  if (covered.length === 0) return;
  for (const { cells, misfits } of groups) {
    const own = new Set(cells);
    const open = cellsWhere((cell) => shown[cell] >= 0 && !own.has(cell));
    const toCovered = distanceToNearest(tiles, cells, covered);
    const toOpen = distanceToNearest(tiles, cells, open);
    const looksCovered = (toOpen - toCovered) / (toOpen + toCovered + 4);
    for (let name = FLAG_INDEX; name < misfits.length; name++)
      misfits[name] -= BACKGROUND_WEIGHT * looksCovered;
  }
}

/** Flags stand beside numbers. A glyph that fills the unopened part of the board is the pattern of a covered tile. */
function weighSurroundings(groups: readonly TileGroup[], rules: Rules, shown: Int8Array): void {
  const isNumber = new Uint8Array(shown.length);
  for (const { cells, name, misfits } of groups) {
    if (VALUES[name] > 0 && misfits[name] < CLEAR_DIGIT) for (const cell of cells) isNumber[cell] = 1;
  }
  for (const { cells, misfits } of groups.filter((group) => !isNumber[group.cells[0]])) {
    const lonely = cells.filter((cell) => !rules.around[cell].some((other) => isNumber[other])).length;
    misfits[MARK_INDEX] -= (LONELINESS_WEIGHT * Math.max(lonely - 1, 0)) / cells.length;
  }
}

/** Gives each group in turn the name that best fits both its shape and the rules. Returns the close calls. */
function renameByRules(groups: readonly TileGroup[], rules: Rules, shown: Int8Array): CellIndex[] {
  let faults = rules.faults(shown);
  return groups.flatMap((group) => {
    const { cells, misfits, name: current } = group;
    // With no fault to mend, only a name that is nearly as good matters.
    const worst = misfits[current] + Math.min((FAULT * faults) / cells.length + CLOSE_CALL, MAX_WORSE);
    const faultsAs = misfits.map((misfit, name) => {
      if (name === current) return faults;
      if (misfit > worst) return Infinity;
      rename(group, name, shown);
      return rules.faults(shown);
    });
    const costs = misfits.map((misfit, name) => misfit + (FAULT * faultsAs[name]) / cells.length);
    const best = indexOfLeast(costs);
    rename(group, best, shown);
    faults = faultsAs[best];
    const hasRival = costs.some((cost, name) => name !== best && cost < costs[best] + CLOSE_CALL);
    const isOverruled = misfits[best] > Math.min(...misfits) + 2 * CLOSE_CALL;
    return hasRival || isOverruled ? cells : [];
  });
}
