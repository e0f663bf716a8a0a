import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { analyse } from "../../src/solver/analyse.js";
import { explain, proveCell, proveSafeMove } from "../../src/solver/proofs/explain.js";
import { positionOf } from "../support/boards.js";
import { describeCorpus } from "../support/corpus.js";
import { follows } from "../support/logic.js";
import { randomPosition } from "./positions.js";

const sorted = (cells) => cells.toSorted((a, b) => a - b);

/** The steps that do not follow from what they cite, or that cite what no earlier step proved. */
function faultsIn(position, steps) {
  const [safe, mined] = [new Set(), new Set()];
  return steps.filter((step) => {
    const citesEarlier =
      step.knownSafe.every((cell) => safe.has(cell)) && step.knownMined.every((cell) => mined.has(cell));
    for (const cell of step.safe) safe.add(cell);
    for (const cell of step.mined) mined.add(cell);
    return !citesEarlier || !follows(position, step);
  });
}

function expectExplained(position, proofs = explain(position)) {
  const { safe, mined } = analyse(position);
  expect(sorted(proofs.flatMap((proof) => proof.safe))).toEqual(safe);
  expect(sorted(proofs.flatMap((proof) => proof.mined))).toEqual(mined);
  expect(faultsIn(position, proofs)).toEqual([]);
}

function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

describe("on random positions", () => {
  let cases;
  const proofsOf = (pattern) =>
    cases.flatMap(({ position, proofs }) =>
      proofs.filter((proof) => proof.pattern === pattern).map((proof) => ({ position, proof })),
    );
  beforeAll(() => {
    cases = Array.from({ length: 1500 }, (_, n) => randomPosition(n)).map((position) => ({
      position,
      proofs: explain(position),
    }));
  });

  it("every proven cell has one proof, which follows from what it cites", () => {
    for (const { position, proofs } of cases) expectExplained(position, proofs);
  });

  it("the checker rejects a proof that lacks a clue, but for the few counts that are plainer with a spare one", () => {
    const hasSpare = ({ position, proof }) =>
      subsets(proof.clues, proof.clues.length - 1).some((clues) => follows(position, { ...proof, clues }));
    expect(["1-2", "hole"].flatMap(proofsOf).filter(hasSpare)).toEqual([]);
    const long = ["chain", "mine-count"].flatMap(proofsOf);
    expect(long.length).toBeGreaterThan(300);
    expect(long.filter(hasSpare).length).toBeLessThan(long.length / 20);
  });

  it("no smaller set of clues proves a chain's cell", () => {
    const long = proofsOf("chain").filter(({ proof }) => proof.clues.length === 4);
    expect(long.length).toBeGreaterThan(5);
    for (const { position, proof } of long) {
      const every = [...position.clues.keys()].filter((cell) => position.clues[cell] >= 0);
      expect(subsets(every, 3).filter((clues) => follows(position, { ...proof, clues }))).toEqual([]);
    }
  });

  it("a hint exists exactly when a cell is safe, and has only the steps that it needs", () => {
    for (const { position, proofs } of cases.slice(0, 500)) {
      const steps = proveSafeMove(position);
      expect(steps !== undefined).toBe(proofs.some((proof) => proof.safe.length > 0));
      if (!steps) continue;
      expect(faultsIn(position, steps)).toEqual([]);
      expect(steps.at(-1).safe).not.toEqual([]);
      const cited = steps.flatMap((step) => step.knownMined);
      expect(steps.slice(0, -1).filter((step) => !step.mined.some((cell) => cited.includes(cell)))).toEqual(
        [],
      );
    }
  });

  it("any one cell can be asked about", () => {
    for (const { position, proofs } of cases.slice(0, 60)) {
      const settles = (cell) => (proof) => [...proof.safe, ...proof.mined].includes(cell);
      for (const cell of position.clues.keys()) {
        const steps = proveCell(position, cell) ?? [];
        expect(steps.slice(-1).some(settles(cell))).toBe(proofs.some(settles(cell)));
        expect(faultsIn(position, steps)).toEqual([]);
      }
    }
  });
});

describe("hints", () => {
  it("both a one-clue move and a 1-2-1 exist: the easier comes first", () => {
    const patternOf = (rows) => proveSafeMove(positionOf(rows), 0).at(-1).pattern;
    expect(patternOf(["#######", "#121###"])).toBe("1-2-1");
    expect(patternOf(["#######", "#121##_"])).toBe("satisfied");
    expect(explain(positionOf(["#######", "#121##_"])).map(({ pattern }) => pattern)).toEqual([
      "satisfied",
      "1-2-1",
    ]);
  });

  it("a cell is safe only by the mine count: the hint says so", () => {
    const position = positionOf(["#1###"], 1);
    expect(proveSafeMove(position)).toMatchObject([{ pattern: "mine-count", clues: [1], safe: [3, 4] }]);
    expect(proveSafeMove({ ...position, mines: undefined })).toBeUndefined();
  });

  it("a 50/50 has no proof", () => {
    expect(explain(positionOf(["##", "11"], 1))).toEqual([]);
  });

  it("among equals, the nearest is chosen, on 1000x1000 too", () => {
    const clues = new Int8Array(1_000_000).fill(-1);
    clues[0] = clues[500_500] = clues[999_999] = 0;
    const position = { width: 1000, height: 1000, clues, mines: 200_000 };
    const cluesNear = (cell) => proveSafeMove(position, cell).flatMap((proof) => proof.clues);
    expect([5, 400_400, 999_000 + 990].map(cluesNear)).toEqual([[0], [500_500], [999_999]]);
  });
});

it("explains a position that is too tangled to search, by citing more clues", () => {
  const position = randomPosition(3, [60, 60]);
  const analysis = analyse(position, 2_000_000);
  const proofs = explain(position, analysis);
  const proven = new Set(proofs.flatMap((proof) => [...proof.safe, ...proof.mined]));
  expect([...analysis.safe, ...analysis.mined].filter((cell) => !proven.has(cell))).toEqual([]);
  expect(
    proofs.filter(
      (proof) => proof.clues.length <= 8 && proof.pattern !== "mine-count" && !follows(position, proof),
    ),
  ).toEqual([]);
});

describeCorpus("positions from play", "positions", (folder) => {
  it.each(["ordinary", "stuck"])("%s.jsonl is explained in full", (name) => {
    for (const line of readFileSync(join(folder, `${name}.jsonl`), "utf8")
      .trim()
      .split("\n")) {
      const { rows, mines } = JSON.parse(line);
      expectExplained(positionOf(rows, mines));
    }
  });
});
