import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyse } from "../../src/solver/analyse.js";
import { ImpossiblePosition } from "../../src/solver/impossible.js";
import { coveredCells, layoutsThatFit, smallPositions, storedPositions } from "./brute-force.js";

const SEEDED = { seed: 3, numRuns: 400 };

function expectBruteForce(position) {
  const layouts = layoutsThatFit(position);
  const covered = coveredCells(position);
  const share = (cell) => layouts.filter((layout) => layout.has(cell)).length / layouts.length;
  const { exact, safe, mined, chances } = analyse(position);
  expect(exact).toBe(true);
  expect(safe).toEqual(covered.filter((cell) => share(cell) === 0));
  expect(mined).toEqual(covered.filter((cell) => share(cell) === 1));
  expect(chances === undefined).toBe(position.mines === undefined);
  if (!chances) return;
  for (const cell of covered) expect(chances[cell]).toBeCloseTo(share(cell), 12);
  expect(chances.filter(Number.isNaN)).toHaveLength(chances.length - covered.length);
}

function errorOf(position) {
  try {
    analyse(position);
  } catch (error) {
    return error;
  }
}

describe("analyse", () => {
  it("equals brute force", () => {
    fc.assert(fc.property(smallPositions(13), expectBruteForce), SEEDED);
  });

  it("gives what the clues alone prove when there is no total", () => {
    const withoutTotal = smallPositions(11).map((position) => ({ ...position, mines: undefined }));
    fc.assert(fc.property(withoutTotal, expectBruteForce), SEEDED);
  });

  it.each(["ordinary", "tangled"])("is within 1e-9 on the %s positions", (name) => {
    for (const { position, expected } of storedPositions(name)) {
      const { exact, chances } = analyse(position);
      const errors = expected.map((chance, cell) => (chance === null ? 0 : Math.abs(chance - chances[cell])));
      expect(exact).toBe(true);
      expect(Math.max(...errors)).toBeLessThan(1e-9);
    }
  });

  it("claims only what is so, on any budget", () => {
    const verdicts = new Set();
    const check = (position, steps) => {
      const whole = analyse(position);
      const { exact, safe, mined, chances } = analyse(position, steps);
      expect(whole.safe).toEqual(expect.arrayContaining(safe));
      expect(whole.mined).toEqual(expect.arrayContaining(mined));
      for (const cell of coveredCells(position)) {
        expect(Math.abs(chances[cell] - whole.chances[cell])).toBeLessThan(exact ? 1e-12 : 1);
      }
      verdicts.add(exact);
    };
    fc.assert(fc.property(smallPositions(30), fc.nat(3000), check), SEEDED);
    expect(verdicts.size).toBe(2);
  });

  it("names clues that conflict, none of which can be spared", () => {
    let conflicts = 0;
    const check = (position, place, number, extraMines) => {
      const clues = position.clues.map((clue, cell) => (cell === place && clue >= 0 ? number : clue));
      const changed = { ...position, clues, mines: Math.max(position.mines + extraMines, 0) };
      if (layoutsThatFit(changed).length > 0) return expectBruteForce(changed);
      const error = errorOf(changed);
      expect(error).toBeInstanceOf(ImpossiblePosition);
      const blamed = { ...changed, mines: error.involvesTotal ? changed.mines : undefined };
      expect(layoutsThatFit(blamed, error.clues)).toEqual([]);
      for (const i of error.clues.keys()) {
        expect(layoutsThatFit(blamed, error.clues.toSpliced(i, 1)).length).toBeGreaterThan(0);
      }
      conflicts++;
    };
    const changes = [fc.nat(12), fc.nat(4), fc.integer({ min: -2, max: 2 })];
    fc.assert(fc.property(smallPositions(10), ...changes, check), SEEDED);
    expect(conflicts).toBeGreaterThan(100);
  });
});
