import { expect, it } from "vitest";
import { RULES } from "../../src/solver/proofs/patterns.js";
import { MINED, ProofState } from "../../src/solver/proofs/proof-state.js";
import { follows } from "../support/logic.js";

/** Open, and not a clue. No game has such cells, but they let a pattern stand alone. */
const UNUSED = -2;

const transposed = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));

function orientations(rows) {
  const flips = (grid) => [grid, grid.toReversed()];
  return flips(rows)
    .flatMap((grid) => flips(transposed(grid)))
    .flatMap((grid) => [grid, transposed(grid)]);
}

// `#` is covered, `.` unused, `F` a known mine, and `M` and `S` are what the pattern proves.
it.each([
  ["full", 1, "M./1."],
  ["satisfied", 1, "F1S"],
  ["1-1", 2, "##S/11."],
  ["1-2", 2, "S##M/.12."],
  ["1-2-1", 2, "SMSMS/.121."],
  ["1-2-2-1", 2, "SSMMSS/.1221."],
  ["reduction", 3, "SMSMS/.221./F...."],
  ["reduction", 3, "##S/12./..F"],
  ["hole", 3, "SSS/#1#/.1."],
  ["triangle", 3, "SSS/#1#/#1."],
  ["overlap", 3, ".#.S/1#1S"],
  ["overlap", 3, "S##M/.13M"],
  ["1-3-1-corner", 4, "S##M/.13#/..1#/...S"],
  ["2-2-2-corner", 4, "M##S/.22#/..2#/...M"],
])("finds %s, of grade %i, in every rotation and mirror of %s", (pattern, grade, picture) => {
  for (const rows of orientations(picture.split("/"))) {
    const signs = [...rows.join("")];
    const where = (wanted) => [...signs.keys()].filter((cell) => wanted.test(signs[cell]));
    const clues = Int8Array.from(signs, (sign) =>
      sign === "." ? UNUSED : /\d/.test(sign) ? Number(sign) : -1,
    );
    const position = { width: rows[0].length, height: rows.length, clues };
    const notes = new ProofState(position);
    for (const cell of where(/F/)) notes.mark(cell, MINED);

    const found = RULES.map((rule) => where(/\d/).flatMap((clue) => rule(notes, clue)));
    const easiest = found.find((proofs) => proofs.length > 0);
    for (const proof of easiest) {
      expect(proof).toMatchObject({
        pattern,
        grade,
        safe: where(/S/),
        mined: where(/M/),
        knownMined: where(/F/),
      });
      expect(proof.clues.toSorted((a, b) => a - b)).toEqual(where(/\d/));
      expect(follows(position, { ...proof, knownSafe: where(/\./) })).toBe(true);
    }
  }
});
