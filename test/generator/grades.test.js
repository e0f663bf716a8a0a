import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { COVERED } from "../../src/board/position.js";
import { deal } from "../../src/generator/deal.js";
import { gradeBoard } from "../../src/generator/grade.js";
import { checkBoard } from "../../src/generator/limits.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { Game, generate } from "../../src/index.js";
import { proveSafeMove } from "../../src/solver/proofs/explain.js";
import { GRADES } from "../../src/solver/proofs/proof.js";
import { describeRefusal } from "../../src/wording/refusal.js";
import { gradeBySearch } from "../support/grades.js";
import { logicClears } from "../support/logic.js";

const spec = (width, height, mines) => ({ width, height, mines });
const dealt = (board, grade, start) =>
  deal({ spec: board, mode: "no-guess", grade, start, seed: `${start}` });

function expectGrade(board, grade, start, leastStuck = 1) {
  const layout = dealt(board, grade, start);
  const found = gradeBySearch(layout, start);
  expect([layout.mines, layout.counts[start], found.grade]).toEqual([board.mines, 0, grade]);
  if (grade === 4) expect(found.timesStuck).toBeGreaterThanOrEqual(leastStuck);
  else expect(found.needsTotal).toBe(false);
  expect(gradeBoard(layout, start).grade).toBe(grade);
}

describe.each([1, 2, 3, 4])("a board dealt at grade %i has that grade to an independent solver", (grade) => {
  it("on easy, from every first cell", () => {
    for (let start = 0; start < 64; start++) expectGrade(LEVELS.easy, grade, start);
  });

  it.each([
    ["normal", 1],
    ["hard", 3],
    ["evil", 3],
  ])("on %s, from a corner, a wall and the middle", (level, leastStuck) => {
    const { width, height } = LEVELS[level];
    for (const start of [0, width + width - 1, (width * height + width) / 2]) {
      expectGrade(LEVELS[level], grade, start, leastStuck);
    }
  });

  it("on the smallest custom board, at both limits of its mines", () => {
    for (const start of [0, 2, 7, 14])
      for (const mines of [4, 9]) expectGrade(spec(6, 6, mines), grade, start);
  });
});

it.each([1, 2, 3])("no hint on a board of grade %i is harder than that, wherever the player is", (grade) => {
  for (let start = 0; start < 64; start += 3) {
    const { counts, ...board } = dealt(spec(8, 8, 12), grade, start);
    const clues = new Int8Array(64).fill(COVERED);
    for (let cell = start, left = 52; left > 0; left--) {
      clues[cell] = counts[cell];
      if (left === 1) break;
      const steps = proveSafeMove({ width: 8, height: 8, mines: board.mines, clues }, (left * 29) % 64);
      expect(Math.max(...steps.map((step) => step.grade))).toBeLessThanOrEqual(grade);
      [cell] = steps.at(-1).safe;
    }
  }
});

it("grades any board as the independent solver does, and gives none to one that needs a guess", () => {
  const seen = new Set();
  for (let n = 0; n < 300; n++) {
    const start = n % 64;
    const layout = dealAtRandom({ spec: LEVELS.easy, mode: "modern", start, seed: `${n}` });
    const { grade, patterns = [] } = gradeBoard(layout, start) ?? {};
    expect(grade).toBe(logicClears(layout, start) ? gradeBySearch(layout, start).grade : undefined);
    expect(GRADES[patterns.at(-1)] ?? 1).toBe(grade ?? 1);
    seen.add(grade);
  }
  expect(seen.size).toBe(5);
});

it.each([
  [LEVELS.easy, "classic", /lie at random.*Leave it out, or choose no-guess mode/],
  [
    spec(51, 10, 60),
    "no-guess",
    /from 6 to 50 cells.*don't choose a difficulty, this board would work in no-guess mode/,
  ],
  [spec(5, 10, 8), "no-guess", /from 6 to 50 cells/],
  [spec(10, 10, 9), "no-guess", /from 10 to 25 mines, not 9/],
  [spec(30, 16, 200), "no-guess", /from 48 to 120 mines, not 200.*modern mode/],
])("refuses a grade on %j in %s mode, with what would work", (board, mode, text) => {
  const texts = Object.values(CATALOGUES).map((say) => describeRefusal(say, checkBoard(board, mode, 2)));
  expect(texts[0]).toMatch(text);
  expect(new Set(texts).size).toBe(3);
  expect(() => deal({ spec: board, mode, grade: 2, start: 0, seed: "a" })).toThrow(/cannot be dealt/);
});

it("is an option of the library, which tells the grade of every no-guess board", () => {
  const board = generate({ level: "normal", grade: 2, seed: "a", start: [3, 3] });
  expect(board.grade).toBe(2);
  const game = new Game({ level: "normal", grade: 2, seed: "a" });
  game.open([3, 3]);
  const given = new Game({ board: board.code });
  given.open([3, 3]);
  expect(game.rows).toEqual(given.rows);
  expect([1, 2, 3, 4]).toContain(generate().grade);
  expect(generate({ mode: "modern" })).not.toHaveProperty("grade");
  expect(() => generate({ grade: "2" })).toThrow(/the number 1, 2, 3 or 4/);
});
