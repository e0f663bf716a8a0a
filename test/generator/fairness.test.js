import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { makeCode } from "../../src/formats/board/code.js";
import { dailyStart, utcDate } from "../../src/generator/daily-start.js";
import { dailyBoard, deal } from "../../src/generator/deal.js";
import { checkBoard } from "../../src/generator/limits.js";
import { MineLayer } from "../../src/generator/random-layout.js";
import { proveSafeMove } from "../../src/solver/proofs/explain.js";
import { layoutOf } from "../support/boards.js";
import { around, follows, logicClears } from "../support/logic.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The four corners in turn with cells from all over the board. */
function requestFor(spec, n) {
  const cells = spec.width * spec.height;
  const corners = [0, spec.width - 1, cells - spec.width, cells - 1];
  const start = n % 2 ? (n * 7919) % cells : corners[(n / 2) % 4];
  return { spec, mode: "no-guess", start, seed: `board ${n}` };
}

function isFair(request) {
  const layout = deal(request);
  const opensArea = around(layout, request.start).every((cell) => !layout.mined[cell]);
  return sum(layout.mined) === request.spec.mines && opensArea && logicClears(layout, request.start);
}

function densest(width, height) {
  const spec = { width, height, mines: width * height };
  return { ...spec, mines: checkBoard(spec, "no-guess").mostMines };
}

describe("any no-guess board is cleared by an independent solver", () => {
  it("which itself stops at a 50/50, and uses the mine count", () => {
    expect(logicClears(layoutOf("...*", "...."), 0)).toBe(false);
    expect(logicClears(layoutOf("..*.."), 0)).toBe(true);
    expect(logicClears(layoutOf("..*.*"), 0)).toBe(false);
  });

  it.each([
    ["easy", LEVELS.easy, 2000],
    ["normal", LEVELS.normal, 400],
    ["hard", LEVELS.hard, 100],
    ["evil", LEVELS.evil, 30],
    ["30x16 with 170", { width: 30, height: 16, mines: 170 }, 20],
    ["30x16 at the limit", densest(30, 16), 10],
    ["9x9 at the limit", densest(9, 9), 50],
    ["100x100 with 2000", { width: 100, height: 100, mines: 2000 }, 1],
    ["3x255 at 20%", { width: 3, height: 255, mines: 153 }, 4],
    ["255x2 at 20%", { width: 255, height: 2, mines: 102 }, 4],
    ["1x255 at 20%", { width: 1, height: 255, mines: 51 }, 4],
  ])("%s", (_, spec, boards) => {
    const requests = Array.from({ length: boards }, (_, n) => requestFor(spec, n));
    expect(requests.filter((request) => !isFair(request))).toEqual([]);
  });

  it("every board up to 5x5 that is not refused, from every cell", () => {
    const requests = [];
    for (let size = 0; size < 25; size++) {
      const [width, height] = [(size % 5) + 1, Math.floor(size / 5) + 1];
      for (let mines = 0; mines < width * height; mines++) {
        const spec = { width, height, mines };
        if (checkBoard(spec, "no-guess")) continue;
        for (let start = 0; start < width * height; start++)
          requests.push({ spec, mode: "no-guess", start, seed: "a" });
      }
    }
    expect(requests.length).toBeGreaterThan(1000);
    expect(requests.filter((request) => !isFair(request))).toEqual([]);
  });
});

it("deals the largest board at the limit with the exact count, and reports progress", () => {
  const spec = densest(255, 255);
  const fractions = [];
  const layout = deal(requestFor(spec, 0), (fraction) => fractions.push(fraction));
  expect(sum(layout.mined)).toBe(spec.mines);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBeGreaterThan(0.5);
});

it("deals a level without bias: it is the first random layout that logic can clear", () => {
  let passedOver = 0;
  for (let n = 0; n < 340; n++) {
    const request = requestFor(n < 300 ? LEVELS.easy : LEVELS.normal, n);
    const layer = new MineLayer(request);
    const mined = new Uint8Array(request.spec.width * request.spec.height);
    while (!logicClears({ ...request.spec, mined: layer.scatter(mined) }, request.start)) passedOver++;
    expect(deal(request).mined.join("")).toBe(mined.join(""));
  }
  expect(passedOver).toBeGreaterThan(100);
});

it("can be won by following hints, each of which is a sound proof", () => {
  const specs = [...Array(40).fill(LEVELS.easy), ...Array(4).fill(LEVELS.hard), densest(12, 12)];
  for (const [n, spec] of specs.entries()) {
    const request = requestFor(spec, n);
    const { mined, counts } = deal(request);
    const position = { ...spec, clues: new Int8Array(mined.length).fill(-1) };
    for (let safe = [request.start]; safe; ) {
      for (const cell of safe) position.clues[cell] = mined[cell] ? 9 : counts[cell];
      const hint = proveSafeMove(position)?.at(-1);
      expect(!hint || follows(position, hint)).toBe(true);
      safe = hint?.safe;
    }
    expect([...position.clues].map((clue) => Number(clue < 0))).toEqual([...mined]);
  }
});

describe("the daily board", () => {
  it("never drifts: players on different releases must get the same one", () => {
    const days = [
      ["easy", "2026-12-25"],
      ["normal", "2027-01-01"],
      ["hard", "2026-12-25"],
      ["evil", "2028-02-29"],
    ];
    expect(days.map(([level, date]) => makeCode(dailyBoard(level, date)))).toMatchInlineSnapshot(`
      [
        "8x8:1,2,m08ff3404f6f60975",
        "16x16:0,12,m0c48b50c4c7bd1044e85a6eb5fd56de663ac26049b2b1c7cc51a113697e35421",
        "30x16:3,14,m5249b036cb62d4a41d5dfb6dbff5984c210da8f70051a0fe00ed1363a78818372c529bf13352ab9e75d5f020d7d0f43a89581502508c27400898b563",
        "30x20:2,9,mdda3570b93497a51abf666eff2de63bc8114a554e977f3aa81dedabce11bc94da21e525ec4947c64ae716fac68d0d4c6198276baec0e2e784c32ea3a371e8136ae9b3583bda607fd45ff66",
      ]
    `);
  });

  it("is fair from the start that is announced, and new each day", () => {
    const { layout, start } = dailyBoard("normal", "2027-03-14");
    expect(start).toBe(dailyStart("normal", "2027-03-14"));
    expect(logicClears(layout, start)).toBe(true);
    expect(dailyBoard("normal", "2027-03-15").layout.mined).not.toEqual(layout.mined);
  });

  it("changes at midnight UTC", () => {
    expect(utcDate(Date.parse("2026-12-26T00:59:59+01:00"))).toBe("2026-12-25");
    expect(utcDate(Date.parse("2026-12-25T16:00:00-08:00"))).toBe("2026-12-26");
  });
});
