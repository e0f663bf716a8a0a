import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { describeProof } from "../../src/i18n/describe-proof.js";
import { analyse } from "../../src/solver/analyse.js";
import { explain, proveCell, proveSafeMove } from "../../src/solver/proofs/explain.js";
import { GRADES } from "../../src/solver/proofs/proof.js";
import { wrap } from "../../src/terminal/text.js";
import { positionOf } from "../support/boards.js";
import { describeCorpus } from "../support/corpus.js";
import { around, follows } from "../support/logic.js";

const sorted = (cells) => cells.toSorted((a, b) => a - b);
const sentence = (position, proof) => describeProof(CATALOGUES.en, position, proof);

/** A random layout with a block of it and a scattering of other cells open. */
function randomPosition(n, [width, height] = [4 + (n % 4), 4 + (n % 3)]) {
  const cells = width * height;
  const laid = (share, seed) =>
    dealAtRandom({
      spec: { width, height, mines: Math.round(cells * share) },
      mode: "classic",
      start: 0,
      seed,
    });
  const { mined, counts, mines } = laid(0.15 + (n % 5) / 20, `mines ${n}`);
  const isOpen = laid(n % 2 ? 0.45 : 0.1, `open ${n}`).mined;
  const inBlock = (cell) => n % 2 === 0 && cell < 2 * width && cell % width < 2 + (n % 7);
  const clues = Int8Array.from(counts, (count, cell) =>
    !mined[cell] && (isOpen[cell] || inBlock(cell)) ? count : -1,
  );
  return { width, height, clues, mines: n % 11 === 0 ? undefined : mines };
}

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

  it("the checker rejects a proof that lacks any of its clues, so none is spare", () => {
    const proofs = ["chain", "mine-count", "1-2", "hole"].flatMap(proofsOf);
    expect(proofs.length).toBeGreaterThan(300);
    for (const { position, proof } of proofs) {
      for (const clues of subsets(proof.clues, proof.clues.length - 1)) {
        expect(follows(position, { ...proof, clues })).toBe(false);
      }
    }
  });

  it("no smaller set of clues proves a chain's cell", () => {
    const long = proofsOf("chain").filter(({ proof }) => proof.clues.length === 4);
    expect(long.length).toBeGreaterThan(5);
    for (const { position, proof } of long) {
      const every = [...position.clues.keys()].filter((cell) => position.clues[cell] >= 0);
      expect(subsets(every, 3).filter((clues) => follows(position, { ...proof, clues }))).toEqual([]);
    }
  });

  it("each step of a chain's walk is forced by one clue, and the last clue breaks as it says", () => {
    const walked = proofsOf("chain").filter(({ proof }) => proof.walk);
    expect(walked.length).toBeGreaterThan(50);
    for (const { position, proof } of walked) {
      const knownMined = [...proof.knownMined, ...proof.safe];
      const knownSafe = [...proof.knownSafe, ...proof.mined];
      for (const { clue, safe, mined } of proof.walk.steps) {
        expect(follows(position, { clues: [clue], knownMined, knownSafe, safe, mined })).toBe(true);
        knownMined.push(...mined);
        knownSafe.push(...safe);
      }
      const { broken, wouldHave } = proof.walk;
      const covered = around(position, broken).filter((cell) => position.clues[cell] < 0);
      const fewest = covered.filter((cell) => knownMined.includes(cell)).length;
      const most = covered.filter((cell) => !knownSafe.includes(cell)).length;
      expect(wouldHave === "too-many" ? fewest > position.clues[broken] : most < position.clues[broken]).toBe(
        true,
      );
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

  it.each(Object.entries(CATALOGUES))(
    "every pattern is told in %s, in three lines at most",
    (_, messages) => {
      const faulty = Object.keys(GRADES).flatMap((pattern) =>
        proofsOf(pattern)
          .slice(0, 150)
          .map(({ position, proof }) => describeProof(messages, position, proof))
          .filter(
            (text) =>
              !text.startsWith(messages.proofs.patterns[pattern]) ||
              /undefined|NaN/.test(text) ||
              wrap(text, 80).length > 3,
          ),
      );
      expect(faulty).toEqual([]);
    },
  );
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
    expect(proveSafeMove(position).map((proof) => sentence(position, proof))).toEqual([
      "Mine count: 1 mine is left, and it must lie beside the 1 at (1,2), so (1,4) and (1,5) are safe.",
    ]);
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
