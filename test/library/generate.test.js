import { expect, it } from "vitest";
import { generate } from "../../src/library/generate.js";
import { layoutOf } from "../support/boards.js";
import { logicClears } from "../support/logic.js";

it("deals a new easy no-guess board by default", () => {
  const { width, height, mines, rows, start, code } = generate();
  expect([width, height, mines]).toEqual([8, 8, 10]);
  expect(logicClears(layoutOf(...rows), (start[0] - 1) * width + start[1] - 1)).toBe(true);
  expect(generate().code).not.toBe(code);
});

it("deals a custom board from the start that is given", () => {
  expect(generate({ width: 3, height: 2, mines: 5, mode: "classic", start: [1, 3] })).toEqual({
    width: 3,
    height: 2,
    mines: 5,
    start: [1, 3],
    rows: ["**.", "***"],
    bbbv: 1,
    code: expect.stringMatching(/^3x2:2,0,m/),
  });
});

it.each([
  [{ level: "impossible" }, "bad-input"],
  [{ level: "hard", width: 9, height: 9, mines: 10 }, "bad-input"],
  [{ width: 9, mines: 10 }, "bad-input"],
  [{ width: "9", height: 9, mines: 10 }, "bad-input"],
  [{ mode: "fair" }, "bad-input"],
  [{ seed: 42 }, "bad-input"],
  [{ start: 5 }, "bad-input"],
  [{ start: [0, 0] }, "bad-input"],
  [{ mines: 64 }, "impossible-board"],
  [{ width: Number.NaN, height: 9, mines: 10 }, "impossible-board"],
])("refuses %j", (options, code) => {
  expect(() => generate(options)).toThrow(expect.objectContaining({ name: "SaperError", code }));
});
