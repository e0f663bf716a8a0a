// Judges an exercise by listing layouts. It shares no code with src/.
import { expect } from "vitest";
import { around } from "../support/logic.js";

const cellsOf = ({ clues }, isWanted) => [...clues.keys()].filter((cell) => isWanted(clues[cell]));

/** What these clues prove, with the total if it is given, and with `known` cells taken as mines. */
export function proven(
  position,
  clues = cellsOf(position, (clue) => clue >= 0),
  total = undefined,
  known = [],
) {
  const covered = cellsOf(position, (clue) => clue < 0);
  const rules = clues.map((clue) => ({
    cells: around(position, clue).filter((cell) => position.clues[cell] < 0),
    mines: position.clues[clue],
  }));
  const frontier = covered.filter((cell) => rules.some(({ cells }) => cells.includes(cell)));
  const away = covered.filter((cell) => !frontier.includes(cell));
  const canBe = [new Set(), new Set()];
  const laid = new Map();
  const fits = ({ cells, mines }) =>
    cells.filter((cell) => laid.get(cell) === 1).length <= mines &&
    cells.filter((cell) => laid.get(cell) !== 0).length >= mines;
  const lay = (at, mines) => {
    if (at === frontier.length) {
      const left = total - mines;
      if (left < 0 || left > away.length) return;
      for (const [cell, mine] of laid) canBe[mine].add(cell);
      for (const cell of away) {
        if (left !== 0) canBe[1].add(cell);
        if (left !== away.length) canBe[0].add(cell);
      }
      return;
    }
    const cell = frontier[at];
    for (const mine of known.includes(cell) ? [1] : [0, 1]) {
      laid.set(cell, mine);
      if (rules.every((rule) => !rule.cells.includes(cell) || fits(rule))) lay(at + 1, mines + mine);
    }
    laid.delete(cell);
  };
  lay(0, 0);
  return {
    safe: covered.filter((cell) => !canBe[1].has(cell)),
    mined: covered.filter((cell) => !canBe[0].has(cell)),
  };
}

/** The fewest clues at a time that lead to a safe cell: 1, 2, "many" or "total"; undefined if none do. */
export function cluesNeeded(position) {
  const isCovered = (cell) => position.clues[cell] < 0;
  const live = cellsOf(position, (clue) => clue >= 0).filter((clue) =>
    around(position, clue).some(isCovered),
  );
  const meet = (a, b) =>
    around(position, a).some((cell) => isCovered(cell) && around(position, b).includes(cell));
  const singles = live.map((clue) => [clue]);
  const pairs = live.flatMap((a) => live.filter((b) => a < b && meet(a, b)).map((b) => [a, b]));
  const known = [];
  for (const [needed, sets] of [
    [1, singles],
    [2, [...singles, ...pairs]],
  ]) {
    for (let before = -1; before < known.length; ) {
      before = known.length;
      for (const clues of sets) {
        const { safe, mined } = proven(position, clues, undefined, known);
        if (safe.length > 0) return needed;
        known.push(...mined.filter((cell) => !known.includes(cell)));
      }
    }
  }
  if (proven(position).safe.length > 0) return "many";
  return proven(position, undefined, position.mines).safe.length > 0 ? "total" : undefined;
}

/** Checks all that an exercise claims, but for the name of its pattern. */
export function expectSound({ position, flags, safe, mined }) {
  expect(Math.max(position.width, position.height)).toBeLessThanOrEqual(8);
  expect({ safe, mined }).toEqual(proven(position, undefined, position.mines));
  expect(flags.filter((cell) => !mined.includes(cell))).toEqual([]);
  const besideZeros = cellsOf(position, (clue) => clue === 0).flatMap((zero) => around(position, zero));
  expect(besideZeros.filter((cell) => position.clues[cell] < 0)).toEqual([]);
}

export function fitsLayout(position, mines) {
  const count = (clue) => around(position, clue).filter((cell) => mines.includes(cell)).length;
  return (
    new Set(mines).size === position.mines &&
    mines.every((cell) => position.clues[cell] < 0) &&
    cellsOf(position, (clue) => clue >= 0).every((clue) => count(clue) === position.clues[clue])
  );
}
