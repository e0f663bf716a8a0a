import { describe, expect, it } from "vitest";
import { COVERED } from "../../src/board/position.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { analyse } from "../../src/solver/analyse.js";
import { Budget } from "../../src/solver/budget.js";
import { shareMines } from "../../src/solver/exact/mine-total.js";
import { bestMove } from "../../src/solver/guess/best-move.js";
import { positionOf } from "../support/boards.js";
import { coveredCells, seenOf, storedPositions } from "./brute-force.js";

/** A square board with a fifth of its cells mined, and about one cell in `rarity` open. */
function scattered(side, rarity) {
  const spec = { width: side, height: side, mines: (side * side) / 5 };
  const layout = dealAtRandom({ spec, mode: "classic", start: 0, seed: "large" });
  const isOpen = (cell) => (Math.imul(cell ^ (cell >> 3), 0x9e3779b1 + cell * 2) >>> 8) % rarity === 0;
  return { layout, position: seenOf(layout, isOpen) };
}

const total = (chances) => chances.reduce((sum, chance) => sum + (chance || 0), 0);

/** One row of regions that each hold a mine in the middle or two at the ends, and then an interior. */
const rowOfRegions = (regions, interior, mines) =>
  positionOf(["#1#1#".repeat(regions) + "#".repeat(interior)], mines);

function choose(n, k) {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let i = 0; i < k && ways > 0n; i++) ways = (ways * BigInt(n - i)) / BigInt(i + 1);
  return ways;
}

describe("large positions", () => {
  it("are exact at 1000x1000, where the weights pass any double", () => {
    const { layout, position } = scattered(1000, 100);
    const { exact, safe, mined, chances } = analyse(position);
    expect(exact).toBe(true);
    expect(total(chances)).toBeCloseTo(layout.mines, 4);
    expect(safe.length).toBeGreaterThan(1000);
    expect(safe.some((cell) => layout.mined[cell]) || mined.some((cell) => !layout.mined[cell])).toBe(false);
    expect(chances.every((chance, cell) => Number.isNaN(chance) === (position.clues[cell] !== COVERED))).toBe(
      true,
    );
  });

  it.each([
    [190, 50, 191],
    [190, 50, 429],
    [190, 50, 300],
    [150, 250, 170],
    [190, 0, 379],
  ])(
    "equal whole-number arithmetic with %i regions, %i other cells and %i mines",
    (regions, interior, mines) => {
      const layouts = (count, left) => {
        let sum = 0n;
        for (let twos = 0; twos <= count; twos++)
          sum += choose(count, twos) * choose(interior, left - count - twos);
        return sum;
      };
      const middle = Number((layouts(regions - 1, mines - 1) * 10n ** 30n) / layouts(regions, mines)) / 1e30;
      const { exact, safe, mined, chances } = analyse(rowOfRegions(regions, interior, mines));
      expect({ exact, safe, mined }).toEqual({ exact: true, safe: [], mined: [] });
      expect(chances[2] / middle).toBeCloseTo(1, 10);
      expect(chances[0]).toBeCloseTo(1 - middle, 12);
    },
  );

  it("prove by the total what it leaves no room for", () => {
    expect(analyse(rowOfRegions(190, 50, 190)).safe).toHaveLength(2 * 190 + 50);
    expect(analyse(rowOfRegions(190, 50, 430)).mined).toHaveLength(2 * 190 + 50);
    expect(() => analyse(rowOfRegions(190, 50, 189))).toThrow(/cannot be right with a total of 189 mines/);
  });

  it("never take a vanishing chance for a proof", () => {
    // With a million cells elsewhere, a region that takes all 100 mines has a chance of about 1e-442.
    const weights = Float64Array.from({ length: 102 }, (_, mines) => (mines === 0 || mines >= 100 ? 1 : 0));
    const { shares, exact } = shareMines([{ fewest: 0, weights }], 1_000_000, 100, new Budget(1e6));
    expect(exact).toBe(true);
    expect([...shares[0].keys()].filter((mines) => shares[0][mines] > 0)).toEqual([0, 100]);
  });

  it("name a few clues when one is wrong", () => {
    const { position } = scattered(200, 3);
    const zero = position.clues.findIndex(
      (clue, cell) => cell > 20_000 && clue === 0 && position.clues[cell + 1] === 0,
    );
    position.clues[zero] = 5;
    expect(() => analyse(position)).toThrow(/impossible: (the \d at \(\d+,\d+\)(, | and )?){1,4} /);
  });

  it("get a guess", () => {
    const { position } = scattered(300, 100);
    const clues = position.clues.map((clue) => (clue === 1 || clue === 2 ? clue : COVERED));
    const { cell, risk } = bestMove({ ...position, clues });
    expect(clues[cell]).toBe(COVERED);
    expect(risk).toBeLessThan(0.13);
  });
});

describe("past the budget", () => {
  it.each([0, 5000, 15_000])("of %i steps, proofs stay true and the rest is a fair estimate", (steps) => {
    for (const { position, expected } of storedPositions("tangled").slice(0, 6)) {
      const { exact, safe, mined, chances } = analyse(position, steps);
      const covered = coveredCells(position);
      expect(exact).toBe(false);
      expect(safe.length).toBeGreaterThan(0);
      expect(safe.filter((cell) => expected[cell] !== 0)).toEqual([]);
      expect(mined.filter((cell) => expected[cell] !== 1)).toEqual([]);
      expect(covered.filter((cell) => chances[cell] > 0 && chances[cell] < 1)).toHaveLength(
        covered.length - safe.length - mined.length,
      );
      expect(
        total(covered.map((cell) => Math.abs(chances[cell] - expected[cell]))) / covered.length,
      ).toBeLessThan(0.06);
    }
  });

  it("windows prove more than single clues do", () => {
    const { layout, position } = scattered(150, 3);
    const [some, more] = [0, 3_000_000].map((steps) => analyse(position, steps));
    expect(more.exact).toBe(false);
    expect(more.safe.length).toBeGreaterThan(1.1 * some.safe.length);
    expect(more.safe.some((cell) => layout.mined[cell])).toBe(false);
  });
});
