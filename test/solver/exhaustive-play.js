// The whole game tree, with no pruning and no shortcuts. It shares no code with the solver.
import { neighbours } from "../../src/board/size.js";
import { coveredCells, layoutsThatFit } from "./brute-force.js";

/** For each covered cell, the chance of winning by opening it and then playing perfectly. */
export function winChances(position) {
  const layouts = layoutsThatFit(position);
  const shown = (layout, cell) =>
    neighbours(position, cell).filter((near) => layouts[layout].has(near)).length;
  const known = new Map();

  function winsByOpening(cell, possible, covered) {
    const byNumber = Array.from({ length: 9 }, () => []);
    for (const layout of possible) if (!layouts[layout].has(cell)) byNumber[shown(layout, cell)].push(layout);
    const rest = covered.filter((other) => other !== cell);
    return byNumber.reduce((sum, same) => sum + wins(same, rest), 0);
  }

  function wins(possible, covered) {
    if (possible.length <= 1) return possible.length;
    const key = `${possible}/${covered}`;
    if (!known.has(key))
      known.set(key, Math.max(...covered.map((cell) => winsByOpening(cell, possible, covered))));
    return known.get(key);
  }

  const covered = coveredCells(position);
  return new Map(
    covered.map((cell) => [cell, winsByOpening(cell, [...layouts.keys()], covered) / layouts.length]),
  );
}
