import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Game } from "../../src/game/game.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { clickFigures } from "../../src/review/par.js";
import { ziniClicks } from "../../src/review/zini.js";
import { layoutOf } from "../support/boards.js";

/** Random layouts, with ms-toollib's ZiNi and, on the hard ones, LlamaSweeper's DeepChain. */
const BOARDS = readFileSync(new URL("../fixtures/clicks.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function played(layout, clicks) {
  const game = new Game(layout);
  for (const click of clicks) game.apply(click);
  return game;
}

/** Tries every sequence of clicks, shortest first. */
function fewestClicks(layout) {
  const cells = [...layout.mined.keys()];
  const seen = new Set();
  for (let lines = [[]]; ; ) {
    const longer = [];
    for (const line of lines) {
      const game = played(layout, line);
      if (game.status === "won") return line.length;
      const faces = cells.map((cell) => game.face(cell)).join();
      if (seen.has(faces)) continue;
      seen.add(faces);
      for (const cell of cells) {
        const action = layout.mined[cell] ? "flag" : game.isOpen(cell) ? "chord" : "open";
        longer.push([...line, { action, cell }]);
      }
    }
    lines = longer;
  }
}

describe("ZiNi", () => {
  it("equals another program's on every board", () => {
    expect(BOARDS.map(({ rows }) => ziniClicks(layoutOf(...rows)).length)).toEqual(
      BOARDS.map(({ zini }) => zini),
    );
  });
});

describe("par", () => {
  it("is no worse than DeepChain, and its clicks win", () => {
    for (const { rows, deepChain } of BOARDS.filter((board) => board.deepChain).slice(0, 6)) {
      const layout = layoutOf(...rows);
      const { par, parClicks } = clickFigures(layout);
      expect(par).toBeLessThanOrEqual(deepChain);
      expect([parClicks.length, played(layout, parClicks).status]).toEqual([par, "won"]);
    }
  });

  it("is the true minimum on tiny boards, and the same each time", () => {
    for (let seed = 0; seed < 12; seed++) {
      const spec = { width: 4, height: 3, mines: seed % 4 };
      const layout = dealAtRandom({ spec, mode: "classic", start: seed, seed: `${seed}` });
      const figures = clickFigures(layout);
      expect(figures.par).toBe(fewestClicks(layout));
      expect(clickFigures(layout)).toEqual(figures);
    }
  });

  it("is null on a board too large for it", () => {
    expect(clickFigures(layoutOf(...Array(101).fill(".".repeat(100)))).par).toBeNull();
  });
});
