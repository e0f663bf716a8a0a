import { describe, expect, it } from "vitest";
import { toCell } from "../../src/board/size.js";
import { positionFromRows } from "../../src/formats/position/position.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { solvePosition } from "../../src/jobs/solve.js";
import { publishSolution } from "../../src/library/solve.js";
import { hintLines, solutionLines } from "../../src/terminal/reports/solution.js";
import { saper } from "../support/cli.js";

const LOOK = { width: 200 };

function solved(rows, request, cutOff) {
  const result = solvePosition({ ...positionFromRows(rows), cutOff }, request);
  const sure = result.sure.map((cell) => toCell(result.board.position, cell));
  return { result, sure, json: publishSolution(result, request) };
}

describe("a board that may go on", () => {
  // The 1-1 at each end proves the third cell from that end, but only if the board ends there.
  const rows = ["#######", "1111111"];

  it("hints a cell that is safe either way, and marks the others", () => {
    const request = { mayGoOn: ["left"], hint: true, best: true };
    const { result, sure, json } = solved(["#####", "11111"], request);
    expect([json.safe, sure]).toEqual([[[1, 3]], [[1, 3]]]);
    expect([json.hint.safe, json.best]).toEqual([[[1, 3]], [1, 3]]);
    // The argument must start from the right, where the edge was seen.
    expect(json.hint.steps.flatMap(({ clues }) => clues)).not.toContainEqual([2, 1]);
    expect(solutionLines(CATALOGUES.en, result, LOOK).join()).not.toContain("Take care");
  });

  it("says so when a cell is safe only if the board is whole", () => {
    const { result, sure, json } = solved(rows, { mayGoOn: ["right", "left"], hint: true });
    expect([json.safe.length > 0, sure]).toEqual([true, []]);
    expect(solutionLines(CATALOGUES.en, result, LOOK)[1]).toBe("1 M s s M s s M");
    expect(hintLines(CATALOGUES.en, result, LOOK).join()).toContain("Only if this is the whole board");
  });

  it("is taken to go on if it cannot be whole, and keeps its own rows and columns", () => {
    const { sure, json } = solved(["3##", "11#"], { mayGoOn: ["top"], hint: true });
    expect(sure).toEqual([
      [1, 3],
      [2, 3],
    ]);
    expect(json).toMatchObject({ safe: sure, mined: [[1, 2]], probabilities: null, hint: { safe: sure } });
  });
});

describe("a board that is said to go on", () => {
  it("hints a cell past the cut if nothing in sight is safe, but not one that is open already", () => {
    const { result, json } = solved(["##21_", "##1__"], { hint: true, best: true }, ["top"]);
    expect([json.hint.safe, json.best]).toEqual([[[1, 2]], [1, 2]]);
    const text = hintLines(CATALOGUES.en, result, LOOK).join();
    expect(text).toContain("just past the edge");
    expect(text).not.toMatch(/guess|total/);
  });

  it("never tells the player to guess, or asks for a total", () => {
    const { result } = solved(["#1#"], { hint: true, best: true, isForPerson: true }, ["top"]);
    const text = [...hintLines(CATALOGUES.en, result, LOOK), ...solutionLines(CATALOGUES.en, result, LOOK)];
    expect(text.join()).not.toMatch(/guess|--mines/);
  });

  it.each(['{"mines": 99, "rows": ["##", "11"]}', "#position=1.2.2.99..b11", "2x2x99\nHH\n11\n"])(
    "ignores a total that is more than its cells: %j",
    (input) => {
      const { stdout } = saper(["solve", "--cut-off", "top", "--json"], { input });
      expect(JSON.parse(stdout).rows).toEqual(["##", "##", "11"]);
    },
  );
});

it.each([10, undefined])(
  "starts a blank board at the same cell with and without a hint (total %s)",
  (mines) => {
    const blank = positionFromRows(Array(9).fill("#".repeat(9)), mines);
    const request = { best: true, mode: "modern", isForPerson: true };
    const { best } = solvePosition(blank, request);
    expect(toCell(blank.position, best.cell)).toEqual([3, 3]);
    expect(hintLines(CATALOGUES.en, solvePosition(blank, { ...request, hint: true }), LOOK).join()).toContain(
      "(3,3)",
    );
  },
);

it("gives a reason for cells past a snip's sides only if a reason in sight relies on it", () => {
  const request = { proofs: true, isForPerson: true, mayGoOn: ["top"] };
  const result = solvePosition(positionFromRows(["___14#", "___1##", "___1##"]), request);
  const reasons = solutionLines(CATALOGUES.en, result, LOOK).filter((line) => /^\d\. /.test(line));
  expect(result.reasons.proofs).toHaveLength(4);
  expect(reasons).toEqual(
    ["(above,3), is safe", "(above,4), is safe", "Overlap"].map((words) => expect.stringContaining(words)),
  );
});
