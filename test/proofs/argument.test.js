import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { solve } from "../../src/index.js";
import { argue } from "../../src/solver/proofs/argument.js";
import { explain } from "../../src/solver/proofs/explain.js";
import { GRADES } from "../../src/solver/proofs/proof.js";
import { safeMove } from "../../src/solver/proofs/safe-move.js";
import { wrap } from "../../src/terminal/text.js";
import { makeExercise } from "../../src/training/make-exercise.js";
import { describeArgument } from "../../src/wording/argument.js";
import { positionOf } from "../support/boards.js";
import { around } from "../support/logic.js";
import { randomPosition } from "./positions.js";

/** Whether some layout keeps every rule `{cells, least, most}`. Cells that the same rules count are tried as one. */
function canHold(rules) {
  const kinds = new Map();
  for (const cell of new Set(rules.flatMap((rule) => rule.cells))) {
    const counting = [...rules.keys()].filter((at) => rules[at].cells.includes(cell));
    const kind = kinds.get(`${counting}`) ?? { counting, size: 0 };
    kinds.set(`${counting}`, { ...kind, size: kind.size + 1 });
  }
  const placed = rules.map(() => 0);
  const room = rules.map((rule) => rule.cells.length);
  const fits = (at) => placed[at] <= rules[at].most && placed[at] + room[at] >= rules[at].least;
  const place = ([kind, ...rest]) => {
    if (!kind) return true;
    for (let mines = 0; mines <= kind.size; mines++) {
      const change = (sign) => {
        for (const at of kind.counting)
          [placed[at], room[at]] = [placed[at] + sign * mines, room[at] - sign * kind.size];
      };
      change(1);
      const holds = kind.counting.every(fits) && place(rest);
      change(-1);
      if (holds) return true;
    }
    return false;
  };
  return [...rules.keys()].every(fits) && place([...kinds.values()].sort((a, b) => a.size - b.size));
}

const exactly = (cells, mines) => ({ cells, least: mines, most: mines });
const settled = ({ safe, mined }) => [exactly(safe, 0), exactly(mined, mined.length)];
const covered = (position, cells) => cells.filter((cell) => position.clues[cell] < 0);
const clueRule = (position, clue) => exactly(covered(position, around(position, clue)), position.clues[clue]);
const totalRule = (position) => exactly(covered(position, [...position.clues.keys()]), position.mines);
const implies = (rules, { cells, least, most }) =>
  !canHold([...rules, { cells, least: 0, most: least - 1 }]) &&
  !canHold([...rules, { cells, least: most + 1, most: cells.length }]);

/** The steps that do not follow from what they cite, or that cite what no earlier step showed. */
function faultsIn(position, steps) {
  const shown = { safe: new Set(), mined: new Set(), groups: new Set() };
  return steps.filter((step) => {
    const citesEarlier =
      step.knownMined.every((cell) => shown.mined.has(cell)) &&
      step.knownSafe.every((cell) => shown.safe.has(cell)) &&
      [...step.given, ...step.waiting].every((group) => shown.groups.has(group));
    const rules = [
      ...settled({ safe: step.knownSafe, mined: step.knownMined }),
      ...(step.supposed ? settled(step.supposed) : []),
      ...step.clues.map((clue) => clueRule(position, clue)),
      ...(step.left === undefined ? [] : [totalRule(position)]),
      ...step.given,
    ];
    for (const group of step.found) shown.groups.add(group);
    for (const key of step.isFact ? ["safe", "mined"] : [])
      for (const cell of step[key]) shown[key].add(cell);
    if (!citesEarlier) return true;
    if (step.kind === "suppose") return false;
    if (step.kind.startsWith("too-")) return canHold(rules);
    return !canHold(rules) || ![...step.found, ...settled(step)].every((group) => implies(rules, group));
  });
}

const hardSteps = readFileSync("bench/data/hard-steps.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

describe("on positions that need a chain or a mine count", () => {
  let hints;
  beforeAll(() => {
    hints = hardSteps.map(({ rows, mines }) => {
      const position = positionOf(rows, mines);
      return { position, ...safeMove(position) };
    });
  });

  it("each step follows from only what it cites, and the last one settles the cell", () => {
    for (const { position, cell, steps } of hints) {
      expect(faultsIn(position, steps)).toEqual([]);
      expect(steps.at(-1).safe).toContain(cell);
    }
  });

  it("95% of hints take eight steps at most, and none merely asserts", () => {
    expect(hints.filter(({ steps }) => steps.length > 8).length).toBeLessThanOrEqual(hints.length / 20);
    expect(hints.flatMap(({ steps }) => steps).filter(({ kind }) => kind === "every-layout")).toEqual([]);
  });

  it("the checker rejects a step that lacks a clue or a group, or that claims a mine more", () => {
    const { position, steps } = hints.find((hint) => hint.steps.some(({ kind }) => kind === "bound"));
    const [first, last] = [steps.findIndex(({ kind }) => kind === "bound"), steps.length - 1];
    const [group] = steps[first].found;
    const changes = [
      [first, { clues: [] }],
      [first, { found: [{ ...group, least: group.least + 1 }] }],
      [last, { given: steps[last].given.slice(1) }],
    ];
    for (const [at, change] of changes) {
      const changed = steps.with(at, { ...steps[at], ...change });
      expect(faultsIn(position, changed)).toContain(changed[at]);
    }
  });

  it("the library's groups follow from the step's clues and earlier groups", () => {
    for (const { rows, mines } of hardSteps.filter((_, at) => at % 5 === 4)) {
      const position = positionOf(rows, mines);
      const index = ([row, column]) => (row - 1) * position.width + column - 1;
      const { hint, safe } = solve({ rows, mines }, { hint: true });
      const earlier = hint.pattern === "mine-count" ? [totalRule(position)] : [];
      for (const step of hint.steps) {
        const rules = [...earlier, ...step.clues.map((clue) => clueRule(position, index(clue)))];
        const groups = step.groups.map((group) => ({ ...group, cells: group.cells.map(index) }));
        expect(groups.filter((group) => !implies(rules, group))).toEqual([]);
        earlier.push(...groups);
      }
      expect(hint.steps.at(-1).groups.at(-1)).toEqual({ cells: hint.safe, least: 0, most: 0 });
      expect(safe).toEqual(expect.arrayContaining(hint.safe));
    }
  });
});

describe("on random positions", () => {
  let cases;
  beforeAll(() => {
    const corners = ["1-3-1-corner", "2-2-2-corner"].map(
      (topic) => makeExercise({ topic, seed: "a" }).position,
    );
    cases = [...corners, ...Array.from({ length: 500 }, (_, n) => randomPosition(n))].map((position) => ({
      position,
      steps: explain(position).flatMap((proof) => argue(position, [proof])),
    }));
  });

  it("each step of every proof follows from only what it cites", () => {
    for (const { position, steps } of cases) expect(faultsIn(position, steps)).toEqual([]);
    const steps = cases.flatMap((each) => each.steps);
    expect(new Set(steps.map(({ pattern }) => pattern))).toEqual(new Set(Object.keys(GRADES)));
    expect(steps.filter(({ kind }) => kind === "too-few").length).toBeGreaterThan(0);
  });

  it.each(Object.entries(CATALOGUES))("every step is drawn with two lines at most, in %s", (_, messages) => {
    const faulty = cases
      .flatMap(({ position, steps }) =>
        describeArgument(
          messages,
          position,
          steps.filter(({ pattern }, at) => at < 3 || GRADES[pattern] > 1),
        ),
      )
      .filter(
        ({ text, pointing }) =>
          /undefined|NaN|false/.test(text + pointing) ||
          /\(\d+,/.test(pointing) ||
          wrap(pointing, 80).length > 2,
      );
    expect(faulty.map(({ pointing }) => pointing)).toEqual([]);
  });
});

describe("in words", () => {
  const told = (rows, mines) =>
    solve({ rows, mines }, { hint: true }).hint?.steps.map(({ sentence }) => sentence);

  it("a mine count shows its sum", () => {
    expect(told(["#1###1##"], 2)).toEqual([
      "Mine count pattern. Group A is (1,1) and (1,3). The 1 at (1,2) must have its mine in group A. Group B is (1,5) and (1,7). The 1 at (1,6) must have its mine in group B.",
      "2 mines are left, and A and B hold 1 + 1 = 2. That leaves none, so the 2 cells outside the groups, (1,4) and (1,8), are safe.",
    ]);
  });

  it("a reduction says what it reduces to", () => {
    expect(told(["###", "122", "_1#"])).toEqual([
      "The 1 at (3,2) touches only one covered cell, so (3,3) is a mine.",
      "Reduction pattern. The 2 at (2,2) already has one mine, so treat it as a 1. That makes the 1-1 pattern.",
      "Group A is (1,1) and (1,2). The 1 at (2,1) must have its mine in group A.",
      "The 2 (now a 1) at (2,2) gets its mine from group A, so its other cell, (1,3), is safe.",
    ]);
  });

  it("there is no hint where nothing is safe", () => {
    expect(solve({ rows: ["##", "11"], mines: 1 }, { hint: true }).hint).toBeNull();
  });
});
