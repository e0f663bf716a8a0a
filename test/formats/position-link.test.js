import fc from "fast-check";
import { expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { SIDES } from "../../src/board/position.js";
import { toCell } from "../../src/board/size.js";
import { withSidesContinued } from "../../src/formats/position/cut-off.js";
import { parsePositionLink, positionArgument } from "../../src/formats/position/link.js";
import { makePosition, parsePosition, positionFromRows } from "../../src/formats/position/position.js";
import { Game } from "../../src/library/game.js";
import { generate } from "../../src/library/generate.js";
import { analyse } from "../../src/solver/analyse.js";

const hashOf = (marked) => `#position=${positionArgument(marked)}`;
const LINK = "#position=1.4.3.2.tl.a91Aa21Aa1B";
const MARKED = { ...positionFromRows(["#F1_", "#21_", "#1__"], 2), cutOff: ["top", "left"] };

const anyPosition = fc
  .tuple(
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom("#", "_", "#_F12345678"),
  )
  .chain(([width, height, signs]) =>
    fc.array(fc.string({ unit: fc.constantFrom(...signs), minLength: width, maxLength: width }), {
      minLength: height,
      maxLength: height,
    }),
  );

it("a link keeps its form for good", () => {
  expect(hashOf(MARKED)).toBe(LINK);
  for (const text of [
    LINK,
    `See <https://example.com/saper/${LINK}>.`,
    `Look: ${LINK}.`,
    LINK.replace("Aa2", "A\na2"),
  ]) {
    expect(parsePosition(text)).toEqual(MARKED);
  }
  expect(() => parsePosition(LINK.replace("=1", "=2"))).toThrow(/newer Saper/);
});

it("a position comes back from its link and from its text, and a cut link is refused", () => {
  const property = fc.property(
    anyPosition,
    fc.boolean(),
    fc.subarray([...SIDES]),
    fc.nat(),
    (rows, hasTotal, cutOff, cut) => {
      const whole = positionFromRows(rows, hasTotal ? 1 : undefined);
      const marked = cutOff.length > 0 ? { ...whole, cutOff } : whole;
      const link = hashOf(marked);
      expect(parsePositionLink(link)).toEqual(marked);
      expect(() => parsePositionLink(link.slice(0, cut % link.length))).toThrow(SaperError);
      expect(parsePosition(makePosition(whole))).toEqual(whole);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 400 });
});

it("a damaged link gives a position or an error", () => {
  const property = fc.property(fc.nat(LINK.length), fc.string({ maxLength: 4 }), (at, noise) => {
    try {
      const { position } = parsePositionLink(LINK.slice(0, at) + noise + LINK.slice(at + 1));
      expect(position.clues).toHaveLength(position.width * position.height);
    } catch (error) {
      if (!(error instanceof SaperError)) throw error;
    }
  });
  fc.assert(property, { seed: 15, numRuns: 2000 });
});

it("what is proven of a part of a board holds on the whole board", () => {
  let claims = 0;
  for (let seed = 0; seed < 40; seed++) {
    const board = generate({ level: "normal", mode: "modern", seed: `${seed}`, start: [8, 8] });
    const game = new Game({ board: board.code });
    game.open(board.start);
    const part = positionFromRows(
      game.rows.slice(5, 11).map((row) => row.slice(5, 11)),
      0,
    );
    const { position } = withSidesContinued({ ...part, cutOff: SIDES });
    const { safe, mined } = analyse(position);
    const truth = (cell) => board.rows[toCell(position, cell)[0] + 3][toCell(position, cell)[1] + 3];
    expect(safe.map(truth).join("") + mined.map(truth).join("")).toBe(
      ".".repeat(safe.length) + "*".repeat(mined.length),
    );
    claims += safe.length + mined.length;
  }
  expect(claims).toBeGreaterThan(100);
});
