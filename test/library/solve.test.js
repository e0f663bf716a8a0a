import { expect, it } from "vitest";
import { solve } from "../../src/library/solve.js";

it("gives safe cells, mines and probabilities, and nothing that was not asked for", () => {
  expect(solve({ rows: ["#1#F"], mines: 1 })).toEqual({
    exact: true,
    safe: [[1, 4]],
    mined: [],
    probabilities: [[0.5, null, 0.5, 0]],
  });
});

it("gives no probabilities without the total, and no guess", () => {
  expect(solve({ rows: ["1##"] })).toEqual({ exact: true, safe: [], mined: [[1, 2]], probabilities: null });
  expect(() => solve({ rows: ["1##"] }, { best: true })).toThrow(/mine total/);
});

it("gives proofs as cells and sentences, in the language asked for", () => {
  const { proofs } = solve({ rows: ["1#1#"] }, { proofs: true, language: "zh-TW" });
  expect(proofs[1]).toEqual({
    pattern: "satisfied",
    grade: 1,
    clues: [[1, 3]],
    knownMined: [[1, 2]],
    knownSafe: [],
    safe: [[1, 4]],
    mined: [],
    sentence: "(1,3) 的 1 已經找齊 1 顆地雷，所以剩下的那格 (1,4) 安全。",
  });
});

it("starts where the mode makes it best", () => {
  const untouched = { rows: Array(16).fill("#".repeat(30)), mines: 99 };
  expect(solve(untouched, { best: true }).best).toEqual([1, 1]);
  expect(solve(untouched, { best: true, mode: "modern" }).best).toEqual([4, 4]);
});

it.each([
  [undefined, undefined, "bad-input"],
  [{ rows: "1#" }, undefined, "bad-input"],
  [{ rows: [1] }, undefined, "bad-input"],
  [{ rows: ["1#"], mines: "1" }, undefined, "bad-input"],
  [{ rows: ["1#"] }, { language: "de" }, "bad-input"],
  [{ rows: ["1#"] }, { mode: "easy" }, "bad-input"],
  [{ rows: ["#".repeat(1001)] }, undefined, "over-limit"],
  [{ rows: ["1#"], mines: 0 }, undefined, "impossible-position"],
])("refuses bad arguments, case %#", (input, options, code) => {
  expect(() => solve(input, options)).toThrow(expect.objectContaining({ name: "SaperError", code }));
});

it("says which command reads a picture", () => {
  expect(() => solve(new Uint8Array([0x89, 0x50, 0x4e, 0x47]))).toThrow(/saper solve --json PICTURE/);
});
