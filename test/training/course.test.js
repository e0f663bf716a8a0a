import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../src/i18n/languages.js";
import { explain } from "../../src/solver/proofs/explain.js";
import { RULES } from "../../src/solver/proofs/patterns.js";
import { GRADES } from "../../src/solver/proofs/proof.js";
import { MINED, ProofState, SAFE } from "../../src/solver/proofs/proof-state.js";
import { LESSONS, nextLesson, readCells, readPicture } from "../../src/training/course.js";
import { PATTERNS } from "../../src/training/exercise.js";
import { positionOf } from "../support/boards.js";
import { around } from "../support/logic.js";
import { proven } from "./brute-force.js";

const TAUGHT = LESSONS.filter((lesson) => lesson.picture);

/** Every cell that can be settled, however long one goes on, by the patterns that `isAllowed` accepts. */
function settledBy(isAllowed, position, flags) {
  const state = new ProofState(position);
  for (const flag of flags) state.mark(flag, MINED);
  const settled = [];
  for (;;) {
    const clues = [...position.clues.keys()].filter((cell) => state.isLive(cell));
    const proofs = clues.flatMap((clue) => RULES.flatMap((rule) => rule(state, clue)));
    const proof = proofs.find(({ pattern }) => isAllowed(pattern));
    if (!proof) return settled;
    for (const cell of proof.safe) state.mark(cell, SAFE);
    for (const cell of proof.mined) state.mark(cell, MINED);
    settled.push(...proof.safe, ...proof.mined);
  }
}

describe.each(TAUGHT)("the lesson $id", ({ picture, steps, pattern }) => {
  const { layout, open, flags } = readPicture(picture);
  const rows = picture
    .trim()
    .split("\n")
    .map((row) => row.replaceAll(" ", "").replaceAll("*", "#"));
  const position = positionOf(rows, layout.mines);
  const cells = (text) => readCells(layout, text);

  it("shows the true numbers, and only flags that are proven", () => {
    const minesBy = (cell) => around(layout, cell).filter((near) => layout.mined[near]).length;
    expect(open.map((cell) => position.clues[cell])).toEqual(open.map(minesBy));
    if (steps[0].goal !== "chord") expect(proven(position).mined).toEqual(expect.arrayContaining(flags));
  });

  it("asks only for what its marked numbers prove, by the pattern that it names", () => {
    const total = pattern === "mine-count" ? layout.mines : undefined;
    const known = [...flags];
    for (const step of steps) {
      // With the total, every flag counts, and a clue beside each brings it in.
      const clues = total
        ? [...cells(step.clues), ...flags.map((flag) => flag + layout.width + 1)]
        : cells(step.clues);
      const { safe, mined } = proven(position, clues, total, known);
      const isOnMines = step.goal === "flag" || step.goal === "explode";
      if (step.goal !== "start")
        expect(isOnMines ? mined : safe).toEqual(expect.arrayContaining(cells(step.cells)));
      for (const group of step.groups ?? []) {
        const [clue] = cells(group.clue);
        const own = around(layout, clue).filter((cell) => position.clues[cell] < 0 && !known.includes(cell));
        const held = cells(group.cells).filter((cell) => layout.mined[cell]).length;
        expect(own).toEqual(expect.arrayContaining(cells(group.cells)));
        expect(held).toBe(1);
      }
      if (isOnMines) known.push(...cells(step.cells));
      if (step.goal === "guess" || step.goal === "risk")
        expect(proven(position, undefined, layout.mines).safe).toEqual([]);
    }
    if (!pattern) return;
    const state = new ProofState(position);
    for (const flag of flags) state.mark(flag, MINED);
    const [first] = cells(steps[0].clues);
    const found = RULES.flatMap((rule) => rule(state, first)).concat(explain(position));
    expect(found.map((proof) => proof.pattern)).toContain(pattern);
  });

  if (GRADES[pattern] > 1) {
    it("cannot be solved by an easier pattern", () => {
      const isEasier = (other) => GRADES[other] < GRADES[pattern] || (other === "1-1" && pattern === "1-2");
      const asked = steps.flatMap((step) => cells(step.cells));
      expect(settledBy(isEasier, position, flags).filter((cell) => asked.includes(cell))).toEqual([]);
    });
  }
});

describe("the course", () => {
  it("has a lesson on every pattern", () => {
    expect(TAUGHT.flatMap(({ pattern }) => pattern ?? []).sort()).toEqual([...PATTERNS].sort());
  });

  it.each(LANGUAGES)("has a title, and a sentence for every step, in %s", async (language) => {
    const { course } = await import(`../../src/i18n/${language}/course.ts`);
    for (const { id, steps = [0], pattern } of LESSONS) {
      expect(course.lessons[id].steps).toHaveLength(steps.length);
      expect(course.lessons[id].title ?? pattern).toBeTruthy();
    }
  });

  it.each(LANGUAGES)("names in each step just the groups that it draws, in %s", async (language) => {
    const { course } = await import(`../../src/i18n/${language}/course.ts`);
    for (const { id, steps } of TAUGHT) {
      for (const [at, { groups = [] }] of steps.entries()) {
        // An "A" that begins an English sentence is the article.
        const named = course.lessons[id].steps[at].match(/\b(?!A (number|straight))[AB]\b/g) ?? [];
        expect([...new Set(named)].sort(), id).toEqual(["A", "B"].slice(0, groups.length));
      }
    }
  });

  it("goes on after the lesson last finished, and then with those that were skipped", () => {
    const after = (...ids) => nextLesson(new Map(ids.map((id, at) => [id, at])))?.id;
    expect([after(), after("open"), after("open", "hole"), after("hole", "open")]).toEqual([
      "open",
      "numbers",
      "triangle",
      "numbers",
    ]);
    expect(after("open", "game-luck")).toBe("numbers");
    expect(after(...LESSONS.map(({ id }) => id))).toBeUndefined();
  });
});
