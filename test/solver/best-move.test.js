import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toCell } from "../../src/board/size.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { analyse } from "../../src/solver/analyse.js";
import { bestMove } from "../../src/solver/guess/best-move.js";
import { describeGuess } from "../../src/wording/guess.js";
import { positionOf } from "../support/boards.js";
import { coveredCells, smallPositions, storedPositions } from "./brute-force.js";
import { winChances } from "./exhaustive-play.js";

const untouched = (width, height, mines) => positionOf(Array(height).fill("#".repeat(width)), mines);

describe("bestMove", () => {
  it("opens a proven safe cell if there is one, with or without a total", () => {
    for (const mines of [1, undefined]) {
      expect(bestMove(positionOf(["###", "11#"], mines))).toEqual({
        cell: 2,
        risk: 0,
        reason: { kind: "safe" },
      });
    }
  });

  it("starts in a corner, or a little way in if the first cell opens an area", () => {
    const start = (position, mode) => toCell(position, bestMove(position, { mode }).cell);
    expect(start(untouched(30, 16, 99))).toEqual([1, 1]);
    expect(start(untouched(30, 16, 99), "modern")).toEqual([4, 4]);
    expect(start(untouched(8, 8, 10), "no-guess")).toEqual([3, 3]);
    expect(start(untouched(16, 16, 40), "modern")).toEqual([3, 3]);
    expect(start(untouched(50, 1, 10), "modern")).toEqual([1, 4]);
    expect(start(untouched(1, 1, 0), "modern")).toEqual([1, 1]);
  });

  it("says why it has no move", () => {
    expect(() => bestMove(positionOf(["##", "11"]))).toThrow(/mine total/);
    expect(() => bestMove(positionOf(["#1", "11"], 1))).toThrow(/every covered cell is a mine/);
    expect(() => bestMove(untouched(2, 2, 4))).toThrow(/every covered cell is a mine/);
  });

  it("is optimal on small endgames", () => {
    let beatsSafest = 0;
    const isStuck = (position) => {
      const { safe, mined } = analyse(position);
      return safe.length === 0 && mined.length < coveredCells(position).length;
    };
    const check = (position) => {
      const wins = winChances(position);
      const { cell, risk, reason } = bestMove(position);
      const best = Math.max(...wins.values());
      expect(wins.get(cell)).toBe(best);
      if (reason.kind === "endgame" && risk > 0) expect(reason.winChance).toBe(best);
      const { chances } = analyse(position);
      const [safest] = coveredCells(position).sort((a, b) => chances[a] - chances[b]);
      if (wins.get(safest) < best) beatsSafest++;
    };
    fc.assert(fc.property(smallPositions(10).filter(isStuck), check), { seed: 7, numRuns: 400 });
    expect(beatsSafest).toBeGreaterThan(20);
  });

  it("depends on the position alone, and tells the true risk", () => {
    const positions = storedPositions("stuck").map(({ position }) => position);
    const moves = positions.map((position) => bestMove(position));
    expect(positions.toReversed().map((position) => bestMove(position))).toEqual(moves.toReversed());
    for (const [i, position] of positions.entries()) {
      const { cell, risk, reason } = moves[i];
      const { chances } = analyse(position);
      const least = Math.min(...chances.filter(Number.isFinite));
      expect(risk).toBe(chances[cell]);
      if (["safest", "progress", "follow-up"].includes(reason.kind)) expect(risk).toBeCloseTo(least, 8);
      if ("leastRisk" in reason) expect(risk).toBeGreaterThan(reason.leastRisk);
    }
  });
});

describe("describeGuess", () => {
  const reasons = [
    ...["safe", "fifty-fifty", "safest", "progress", "follow-up", "estimate"].map((kind) => ({
      kind,
    })),
    { kind: "start", opensArea: true },
    { kind: "start", opensArea: false },
    { kind: "endgame", winChance: 0.25 },
    { kind: "trap", leastRisk: 0.25 },
    { kind: "look-ahead", leastRisk: 0.25 },
  ];

  it.each(Object.keys(CATALOGUES))("gives the cell, the risk and a reason of its own in %s", (language) => {
    const texts = reasons.map((reason) => {
      const text = describeGuess(
        CATALOGUES[language],
        { width: 9, height: 9 },
        { cell: 11, risk: 0.3, reason },
      );
      expect(text).toContain(CATALOGUES[language].words.cell([2, 3]));
      expect(text.includes("30%")).toBe(!["safe", "start"].includes(reason.kind));
      expect(text.includes("25%")).toBe(Object.values(reason).includes(0.25));
      return text;
    });
    expect(new Set(texts).size).toBe(reasons.length);
  });
});
