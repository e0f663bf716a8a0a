import fc from "fast-check";
import { expect, it } from "vitest";
import { measure } from "../../src/board/metrics.js";
import { layouts } from "../formats/arbitraries.js";
import { layoutOf } from "../support/boards.js";

/** The definitions word for word, comparing every cell with every other. */
function slowMeasure({ width, mined }, isOpen) {
  const cells = [...mined.keys()];
  const touch = (a, b) =>
    Math.abs((a % width) - (b % width)) <= 1 && Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
  const near = (cell, others) => others.some((other) => touch(cell, other));
  const groupsOf = (members) =>
    members.reduce(
      (groups, cell) => [
        [cell, ...groups.filter((group) => near(cell, group)).flat()],
        ...groups.filter((group) => !near(cell, group)),
      ],
      [],
    );
  const mines = cells.filter((cell) => mined[cell]);
  const zeros = cells.filter((cell) => !near(cell, mines));
  const isolated = cells.filter((cell) => !mined[cell] && !near(cell, zeros));
  const openings = groupsOf(zeros).map((group) => cells.filter((cell) => near(cell, group)));
  return {
    bbbv: openings.length + isolated.length,
    solvedBbbv: openings.filter((opening) => opening.every(isOpen)).length + isolated.filter(isOpen).length,
    openings: openings.length,
    islands: groupsOf(isolated).length,
  };
}

it("measures as the definitions say", () => {
  const property = fc.property(layouts, fc.array(fc.nat(143)), (layout, closed) => {
    const isOpen = (cell) => !closed.includes(cell);
    expect(measure(layout, isOpen)).toEqual(slowMeasure(layout, isOpen));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it("counts an opening as solved only with all of its border", () => {
  const layout = layoutOf(".*.", "...", "...");
  expect(measure(layout, (cell) => cell >= 3)).toEqual({ bbbv: 3, solvedBbbv: 1, openings: 1, islands: 2 });
  expect(measure(layout, (cell) => cell >= 4).solvedBbbv).toBe(0);
});
