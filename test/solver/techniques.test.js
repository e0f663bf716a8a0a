import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { redeal } from "../../bench/guessing/redeal.js";
import { makeLayout } from "../../src/board/layout.js";
import { neighbours, toCell } from "../../src/board/size.js";
import { analyseWithWorkings } from "../../src/solver/analyse.js";
import { Budget } from "../../src/solver/budget.js";
import { bestMove } from "../../src/solver/guess/best-move.js";
import { chooseCandidates } from "../../src/solver/guess/candidates.js";
import { isDead } from "../../src/solver/guess/dead-cells.js";
import { solveEndgame } from "../../src/solver/guess/endgame.js";
import { isUnavoidableGuess } from "../../src/solver/guess/fifty-fifty.js";
import { frontierCells, interiorCells } from "../../src/solver/guess/frontier.js";
import { listLayouts } from "../../src/solver/guess/layouts.js";
import { lookAhead, lookFurther, termsTwoAhead } from "../../src/solver/guess/look-ahead.js";
import { prospectsAfter } from "../../src/solver/guess/prospects.js";
import { SolvedPosition } from "../../src/solver/guess/solved-position.js";
import { findTraps } from "../../src/solver/guess/traps.js";
import { positionOf } from "../support/boards.js";
import { coveredCells, layoutsThatFit, smallPositions } from "./brute-force.js";

const solvedOf = (position, steps = 1e7) =>
  SolvedPosition.of(position, analyseWithWorkings(position, new Budget(1e7)), new Budget(steps));

/** Checks seeded small positions, and that the check found at least `least` cases to judge. */
function forSmallPositions(least, check) {
  let cases = 0;
  const property = fc.property(smallPositions(9), (position) => {
    cases += Number(check(solvedOf(position), layoutsThatFit(position)));
  });
  fc.assert(property, { seed: 11, numRuns: 600 });
  expect(cases).toBeGreaterThanOrEqual(least);
}

const nameOf = (mined) => [...mined].sort().join();

const shown = (position, layout, cell) =>
  neighbours(position, cell).filter((near) => layout.has(near)).length;

/** Puts rows in the top left corner of a board that is otherwise covered. */
const padded = (rows, width, height) =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? "").padEnd(width, "#"));
const inCorner = (rows) => positionOf(padded(rows, 30, 16), 99);
const onSmallBoard = (rows, mines) => positionOf(padded(rows, 8, 6), mines);

describe("opening a cell in thought", () => {
  it("gives each number's true chance", () => {
    forSmallPositions(500, (solved, layouts) => {
      const cells = coveredCells(solved.position).filter((cell) => solved.propagator.isUndecided(cell));
      for (const cell of cells) {
        const counts = Array(9).fill(0);
        for (const layout of layouts) if (!layout.has(cell)) counts[shown(solved.position, layout, cell)]++;
        expect(solved.open(cell).map(({ chance }) => chance * layouts.length)).toEqual(
          counts.filter(Boolean).map((count) => expect.closeTo(count, 9)),
        );
      }
      return cells.length;
    });
  });

  it("gives each cell's true risk after two numbers, and keeps no layout that cannot be", () => {
    forSmallPositions(80, (solved, layouts) => {
      const cells = coveredCells(solved.position).filter((cell) => solved.propagator.isUndecided(cell));
      const check = (odds, fitting, [cell, ...later]) => {
        for (const other of cells) {
          const risk = fitting.filter((layout) => layout.has(other)).length / fitting.length;
          expect(solved.riskIn(odds, other)).toEqual(risk % 1 === 0 ? risk : expect.closeTo(risk, 9));
        }
        if (cell === undefined) return;
        const byNumber = Array.from({ length: 9 }, (_, number) =>
          fitting.filter((layout) => !layout.has(cell) && shown(solved.position, layout, cell) === number),
        ).filter((part) => part.length > 0);
        const outcomes = solved.open(cell, odds);
        expect(outcomes).toHaveLength(byNumber.length);
        for (const [i, outcome] of outcomes.entries()) check(outcome.odds, byNumber[i], later);
      };
      if (cells.length > 2) check(solved.odds, layouts, [cells[1], cells.at(-1)]);
      return cells.length > 2;
    });
  });
});

describe("the endgame", () => {
  it("lists each layout once", () => {
    forSmallPositions(50, ({ odds, propagator }, layouts) => {
      const names = (lists) => lists.map(nameOf).sort();
      const listed = listLayouts(odds, interiorCells(odds, propagator));
      expect(names(listed.map((mined) => [...mined, ...propagator.mined]))).toEqual(names(layouts));
      return layouts.length > 2;
    });
  });

  it("gives up past the budget", () => {
    const position = positionOf(["1###", "####", "####"], 3);
    expect(solveEndgame(solvedOf(position))).toBeDefined();
    expect(solveEndgame(solvedOf(position, 100))).toBeUndefined();
  });
});

describe("dead cells", () => {
  it("can show only one number", () => {
    forSmallPositions(100, (solved, layouts) => {
      const dead = frontierCells(solved.odds).filter((cell) => isDead(solved, solved.odds, cell));
      for (const cell of dead) {
        const numbers = layouts
          .filter((layout) => !layout.has(cell))
          .map((layout) => shown(solved.position, layout, cell));
        expect(new Set(numbers).size).toBe(1);
      }
      return dead.length;
    });
  });

  it("are passed over, though they are the safest", () => {
    // The cell between the 1s touches just what they and the numbers below already count.
    const solved = solvedOf(onSmallBoard(["1#1", "##23", "#3"], 12));
    expect(solved.chances[1]).toBe(Math.min(...solved.chances.filter(Number.isFinite)));
    expect(chooseCandidates(solved, []).map(({ cell }) => cell)).not.toContain(1);
  });
});

describe("a 50/50", () => {
  it("is unavoidable just when no number outside it can ever tell its two sides apart", () => {
    forSmallPositions(50, ({ position }, layouts) => {
      const covered = coveredCells(position);
      const isCoin = (cell) => {
        const tied = covered.filter(
          (other) => new Set(layouts.map((l) => l.has(other) === l.has(cell))).size === 1,
        );
        const twinOf = (layout) =>
          layouts.find((twin) =>
            covered.every((other) => (twin.has(other) !== layout.has(other)) === tied.includes(other)),
          );
        return layouts.every((layout) => {
          const twin = twinOf(layout);
          const witnesses = covered.filter((other) => !tied.includes(other) && !layout.has(other));
          return (
            twin &&
            witnesses.every((other) => shown(position, layout, other) === shown(position, twin, other))
          );
        });
      };
      const coins = covered.filter((cell) => isUnavoidableGuess(position, cell));
      expect(coins).toEqual(covered.filter(isCoin));
      return coins.length;
    });
  });

  it("is taken at once, though other cells are safer", () => {
    const position = onSmallBoard(["001", "1122", "##1", "1233", "13"], 10);
    expect(bestMove(position)).toEqual({
      cell: 40,
      risk: expect.closeTo(0.5),
      reason: { kind: "fifty-fifty" },
    });
  });
});

describe("a trap", () => {
  it("loses half of the layouts in which it is there", () => {
    const solved = solvedOf(inCorner(["1"]));
    const trap = findTraps(solved).find(({ cells }) => cells.join() === "28,29");
    expect(trap.walls).toEqual([27, 57]);
    expect(trap.loss).toBeCloseTo((((((98 / 476) * 97) / 475) * 96) / 474) * (378 / 473), 12);
  });

  it("is headed off, though another cell is safer", () => {
    const position = onSmallBoard(["01", "12", "##4"], 12);
    expect(bestMove(position).reason.kind).toBe("trap");
  });

  it("makes its cells cheaper than their risk", () => {
    const solved = solvedOf(inCorner(["1"]));
    const costOfCorner = (traps) => chooseCandidates(solved, traps).find(({ cell }) => cell === 29).cost;
    expect(costOfCorner([])).toBe(solved.chances[29]);
    expect(costOfCorner(findTraps(solved))).toBeLessThan(solved.chances[29] - 0.01);
  });
});

describe("looking ahead", () => {
  it("prefers another corner to cells that are just as safe", () => {
    const position = inCorner(["2"]);
    const { cell, reason } = bestMove(position);
    expect([toCell(position, cell), reason]).toEqual([[1, 30], { kind: "progress" }]);
  });

  it("knows the chance that a guess opens something", () => {
    const solved = solvedOf(inCorner(["1"]));
    const corner = lookAhead(solved, chooseCandidates(solved, [])).find(({ cell }) => cell === 29);
    expect(corner.progress).toBeCloseTo((((377 / 475) * 376) / 474) * (375 / 473), 12);
  });

  it("sees the safest cells that would follow, and the mines found", () => {
    const solved = solvedOf(inCorner(["1"]));
    const [zero, , , three] = solved.open(29).map(({ odds }) => prospectsAfter(solved, odds, 29));
    expect(zero).toEqual({
      risks: [0, 0, 0, ...Array(5).fill(expect.closeTo(98 / 472, 12))],
      minesFound: 0,
      next: [28],
    });
    expect(three).toEqual({ risks: Array(8).fill(expect.closeTo(95 / 472, 12)), minesFound: 3, next: [] });
  });

  it("knows the risk of the guess that would follow", () => {
    const solved = solvedOf(inCorner(["3"]));
    const ranked = lookAhead(solved, chooseCandidates(solved, []));
    const corner = ranked.find(({ cell }) => cell === 29);
    const [, risk, , progress, laterProgress] = termsTwoAhead(solved, corner, ranked);
    // Unless the corner is empty, the next move is another guess, at about the density of the board.
    expect(risk / (1 - progress)).toBeCloseTo(0.2, 1);
    expect(laterProgress).toBeGreaterThan(progress);
  });

  it("keeps to the first look if the second is past the budget", () => {
    const solved = solvedOf(inCorner(["1"]));
    const ranked = lookAhead(solved, chooseCandidates(solved, []));
    solved.budget.left = 0;
    expect(lookFurther(solved, ranked)).toBe(ranked[0]);
  });

  it("stops when the budget is spent", () => {
    const count = (steps) => {
      const solved = solvedOf(inCorner(["1"]), steps);
      return lookAhead(solved, chooseCandidates(solved, [])).length;
    };
    expect(count(0)).toBe(0);
    expect(count(10_000)).toBeGreaterThan(0);
    expect(count(10_000)).toBeLessThan(count(1e7));
  });
});

describe("dealing again, as the benchmarks' rollouts do", () => {
  it("draws evenly from the layouts that leave the cell safe", () => {
    const position = positionOf(["1###", "####", "###1"], 3);
    const solved = solvedOf(position, 1e9);
    const layouts = layoutsThatFit(position);
    for (const cell of [1, 2]) {
      const hits = layouts.filter((layout) => layout.has(cell));
      const counts = new Map(
        layouts.filter((layout) => !layout.has(cell)).map((layout) => [nameOf(layout), 0]),
      );
      const draws = hits.length * Math.ceil(1500 / hits.length);
      for (let i = 0; i < draws; i++) {
        const mined = Uint8Array.from(position.clues, (_, at) => Number(hits[i % hits.length].has(at)));
        const dealt = redeal(solved, makeLayout(position, mined), cell, `${i}`).mined;
        const name = nameOf([...dealt.keys()].filter((at) => dealt[at]));
        counts.set(name, counts.get(name) + 1);
      }
      const mean = draws / counts.size;
      const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
      expect(chiSquare).toBeLessThan(counts.size + 3 * Math.sqrt(2 * counts.size));
    }
  });
});
