import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_CELL, neighbours } from "../../src/board/size.js";
import { nextFrontierCell } from "../../src/game/shortcuts.js";

test("the jump to the next frontier cell finds what looking at every cell finds", () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(fc.nat(143), { maxLength: 4 }),
      fc.nat(),
      fc.constantFrom(1, -1),
      (width, height, open, start, direction) => {
        const count = width * height;
        const board = { width, height, face: (cell) => (open.includes(cell) ? 1 : "covered") };
        const from = start % count;
        const inTurn = Array.from(
          { length: count },
          (_, at) => (from + direction * (at + 1) + count) % count,
        );
        const first = inTurn.find(
          (cell) => !open.includes(cell) && neighbours(board, cell).some((near) => open.includes(near)),
        );
        expect(nextFrontierCell(board, from, direction)).toBe(first ?? NO_CELL);
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
});
