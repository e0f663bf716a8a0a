// The obvious, slow way to solve a position. It shares no code with the solver.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { COVERED } from "../../src/board/position.js";
import { neighbours } from "../../src/board/size.js";
import { layoutOf, positionOf } from "../support/boards.js";

export const coveredCells = ({ clues }) => [...clues.keys()].filter((cell) => clues[cell] === COVERED);

/** Every layout that fits, as a set of mined cells. `clues` are the cells whose numbers count. */
export function layoutsThatFit(position, clues = [...position.clues.keys()]) {
  const covered = coveredCells(position);
  const maskOf = (cells) => covered.reduce((mask, cell, bit) => mask | (cells.includes(cell) << bit), 0);
  const rules = clues
    .filter((cell) => position.clues[cell] !== COVERED)
    .map((cell) => [maskOf(neighbours(position, cell)), position.clues[cell]]);
  if (position.mines !== undefined) rules.push([maskOf(covered), position.mines]);
  const layouts = [];
  for (let mask = 0; mask < 2 ** covered.length; mask++) {
    if (rules.every(([cells, mines]) => bitCount(mask & cells) === mines)) {
      layouts.push(new Set(covered.filter((_, bit) => (mask >> bit) & 1)));
    }
  }
  return layouts;
}

function bitCount(mask) {
  let count = 0;
  for (let rest = mask; rest > 0; rest &= rest - 1) count++;
  return count;
}

/** What a player sees of a layout when the safe cells that `isOpen` picks are open. */
export function seenOf(layout, isOpen) {
  const clues = Int8Array.from(layout.counts, (count, cell) =>
    !layout.mined[cell] && isOpen(cell) ? count : COVERED,
  );
  return { width: layout.width, height: layout.height, mines: layout.mines, clues };
}

/** Possible positions, with at most `mostCovered` covered cells. */
export function smallPositions(mostCovered) {
  const cells = fc.array(fc.constantFrom(..."*#..#.*."), { minLength: 30, maxLength: 30 });
  return fc
    .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 5 }), cells)
    .map(([width, height, kinds]) => {
      const rows = Array.from({ length: height }, (_, y) => kinds.slice(y * width, (y + 1) * width).join(""));
      return seenOf(layoutOf(...rows), (cell) => kinds[cell] === ".");
    })
    .filter((position) => coveredCells(position).length <= mostCovered);
}

export function storedPositions(name) {
  const lines = readFileSync(new URL(`../../bench/data/${name}.jsonl`, import.meta.url), "utf8").trim();
  return lines.split("\n").map((line) => {
    const { rows, mines, probabilities } = JSON.parse(line);
    return { position: positionOf(rows, mines), expected: probabilities?.flat() };
  });
}
