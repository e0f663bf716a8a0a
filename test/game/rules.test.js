import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeLayout } from "../../src/board/layout.js";
import { inRows, NO_CELL } from "../../src/board/size.js";
import { Game } from "../../src/game/game.js";
import { flagOrFlagAround, nextFrontierCell } from "../../src/game/shortcuts.js";
import { faceText } from "../../src/game/view.js";
import { layoutOf } from "../support/boards.js";

const shown = (game) => inRows(game, (cell) => faceText(game.face(cell))).map((row) => row.join(""));

function played(rows, ...clicks) {
  const game = new Game(layoutOf(...rows));
  for (const [action, cell] of clicks) game.apply({ action, cell });
  return game;
}

/** The rules as they would be told to a child, on a grid of objects. */
function obviousGame(rows, clicks) {
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, isMine: mark === "*" })));
  const around = (a) => cells.filter((b) => b !== a && Math.abs(a.x - b.x) < 2 && Math.abs(a.y - b.y) < 2);
  const count = (cell) => around(cell).filter((near) => near.isMine).length;
  const status = () => {
    if (cells.some((cell) => cell.isMine && cell.isOpen)) return "lost";
    return cells.every((cell) => cell.isMine || cell.isOpen) ? "won" : "playing";
  };
  const open = (cell) => {
    if (cell.isOpen || cell.hasFlag) return;
    cell.isOpen = true;
    if (!cell.isMine && count(cell) === 0) around(cell).forEach(open);
  };
  for (const [action, index] of clicks) {
    const cell = cells[index];
    if (status() !== "playing") break;
    if (action === "open") open(cell);
    if (action === "flag" && !cell.isOpen) cell.hasFlag = !cell.hasFlag;
    const flags = around(cell).filter((near) => near.hasFlag).length;
    if (action === "chord" && cell.isOpen && [0, flags].includes(count(cell))) around(cell).forEach(open);
  }
  return { status: status(), open: cells.map((cell) => cell.isOpen === true) };
}

describe("the rules", () => {
  it("equal the obvious version on random games", () => {
    const row = fc.string({ unit: fc.constantFrom(..."*......"), minLength: 5, maxLength: 5 });
    const click = fc.tuple(fc.constantFrom("open", "flag", "chord", "chord"), fc.nat(19));
    const games = [
      fc.array(row, { minLength: 4, maxLength: 4 }),
      fc.array(click, { maxLength: 40, size: "max" }),
    ];
    const agrees = (rows, clicks) => {
      const game = played(rows, ...clicks);
      const open = Array.from({ length: 20 }, (_, cell) => game.isOpen(cell));
      expect({ status: game.status, open }).toEqual(obviousGame(rows, clicks));
    };
    fc.assert(fc.property(...games, agrees), { seed: 1, numRuns: 1000 });
  });

  it.each([
    [1000, 1000, 1],
    [1, 1, 0],
    [1, 50, 1],
  ])("open %ix%i with %i mines without overflowing the stack", (width, height, mines) => {
    const game = new Game(makeLayout({ width, height }, new Uint8Array(width * height).fill(1, 0, mines)));
    expect(game.apply({ action: "open", cell: width * height - 1 })).toHaveLength(width * height - mines);
    expect(game.status).toBe("won");
  });

  it("do nothing for a chord with too few flags", () => {
    expect(shown(played(["*..", "..."], ["open", 1], ["chord", 1]))).toEqual(["#1#", "###"]);
  });

  it("lose the game for a chord with a wrong flag, and show the mines", () => {
    const game = played(["*...*", "....."], ["open", 1], ["flag", 2], ["chord", 1]);
    expect(game.status).toBe("lost");
    expect([0, 2, 4].map((cell) => game.face(cell))).toEqual(["exploded", "wrong-flag", "mine"]);
  });

  it("do nothing when a flagged cell is opened", () => {
    const game = played(["*."], ["flag", 0], ["open", 0]);
    expect([game.status, game.minesLeft, ...shown(game)]).toEqual(["playing", 0, "F#"]);
  });
});

describe("shortcuts", () => {
  it("flag around a clue only if it needs every covered neighbour", () => {
    const game = played(["*.*.."], ["open", 1], ["open", 3], ["flag", 0]);
    expect(flagOrFlagAround(game, 1)).toEqual([{ action: "flag", cell: 2 }]);
    expect(flagOrFlagAround(game, 3)).toEqual([]);
  });

  it("find the next frontier cell either way round", () => {
    const game = played(["..*.*.."], ["open", 3]);
    expect([
      nextFrontierCell(game, 2, 1),
      nextFrontierCell(game, 4, 1),
      nextFrontierCell(game, 0, -1),
    ]).toEqual([4, 2, 4]);
    expect(nextFrontierCell(played(["*."]), 0, 1)).toBe(NO_CELL);
  });
});
