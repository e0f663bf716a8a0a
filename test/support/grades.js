// Grades a board by plain search. Like logic.js, it shares no code with src/.
import { around, forces, regionsOf } from "./logic.js";

/**
 * Takes the easiest kind of step that settles a cell, all such steps at once, until the board is clear.
 * The grade is undefined if it needs a guess.
 */
export function gradeBySearch(layout, start) {
  const { mined, width } = layout;
  const cells = [...mined.keys()];
  const near = cells.map((cell) => around(layout, cell));
  const unknown = new Set(cells);
  const ruleOn = (some, clue) => {
    const free = some.filter((cell) => unknown.has(cell));
    return { clue, cells: free, mines: free.filter((cell) => mined[cell]).length };
  };
  const provenBy = (rules, total) =>
    [...new Set(total?.cells ?? rules.flatMap((rule) => rule.cells))].filter((cell) =>
      forces(rules, cell, mined[cell], total),
    );
  const isBeside = (a, b) => [1, width].includes(Math.abs(a - b));
  const isWall = ([a, b]) => {
    const shared = a.cells.filter((cell) => b.cells.includes(cell));
    const isPlain = ({ clue, mines }) => mines === layout.counts[clue];
    return (
      [a, b].every(isPlain) &&
      a.mines + b.mines <= 3 &&
      isBeside(a.clue, b.clue) &&
      shared.length === 2 &&
      isBeside(...shared)
    );
  };
  const isDecided = (rule) => rule.mines === 0 || rule.mines === rule.cells.length;

  const found = { grade: 1, timesStuck: 0, needsTotal: false };
  let rules = [];
  for (let proven = [start]; proven.length > 0; ) {
    const opened = proven.filter((cell) => unknown.delete(cell) && !mined[cell]);
    if (unknown.size === 0) return found;
    rules = [...rules.map((rule) => rule.clue), ...opened]
      .map((clue) => ruleOn(near[clue], clue))
      .filter((rule) => rule.cells.length > 0);
    proven = rules.filter(isDecided).flatMap((rule) => rule.cells);
    if (proven.length > 0) continue;
    const total = ruleOn(cells);
    if (isDecided(total)) return { ...found, needsTotal: true };

    const linked = (rule) => rules.filter((other) => other.cells.some((cell) => rule.cells.includes(cell)));
    const pairs = rules.flatMap((a) => linked(a).flatMap((b) => (a.clue < b.clue ? [[a, b]] : [])));
    // The search with the total is slow, so on many cells it is the last resort.
    const byAll = () =>
      unknown.size <= 40 ? [] : regionsOf(rules, linked).flatMap((region) => provenBy(region));
    const ways = [
      [2, () => pairs.filter(isWall).flatMap((pair) => provenBy(pair))],
      [3, () => pairs.flatMap((pair) => provenBy(pair))],
      [4, byAll],
      [4, () => provenBy(rules, total)],
    ];
    for (const [grade, way] of ways) {
      proven = way();
      if (proven.length === 0) continue;
      found.grade = Math.max(found.grade, grade);
      if (grade === 4) found.timesStuck++;
      break;
    }
  }
  return { ...found, grade: undefined };
}
