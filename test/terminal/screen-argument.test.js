// How a board, a reason and the odds are drawn in windows of different sizes.
import { describe, expect, it } from "vitest";
import { PatternModel } from "../../src/app/learn/pattern-page.js";
import { LEVELS } from "../../src/board/levels.js";
import { parsePosition } from "../../src/formats/position/position.js";
import { Game } from "../../src/game/game.js";
import { deal } from "../../src/generator/deal.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { analyse } from "../../src/solver/analyse.js";
import { GRADES } from "../../src/solver/proofs/proof.js";
import { drawScene } from "../../src/terminal/screen/board/scene.js";
import { CellsInView } from "../../src/terminal/screen/board/viewport.js";
import { THEMES } from "../../src/terminal/screen/look/themes.js";
import { Canvas } from "../../src/terminal/screen/tty/canvas.js";
import { fakeApp } from "../support/app.js";

function drawn(
  scene,
  { columns = 80, rows = 24, theme = THEMES.dark, isUnicode = true, language = "en" } = {},
) {
  const canvas = new Canvas(columns, rows, isUnicode);
  const viewport = new CellsInView(scene.board);
  const legendWords = CATALOGUES[language].screen.legend;
  const panel = [{ text: "Easy" }, { text: "" }, { text: "Mines left", value: "10" }];
  drawScene(canvas, theme, viewport, { panel, notes: [], legendWords, ...scene });
  const lines = Array.from({ length: rows }, (_, y) =>
    canvas.glyphs.slice(y * columns, (y + 1) * columns).join(""),
  );
  return { viewport, lines, text: lines.join("\n") };
}

function begun(level) {
  const game = new Game(deal({ spec: LEVELS[level], mode: "modern", start: 27, seed: "drawn 2" }));
  game.apply({ action: "open", cell: 27 });
  return game;
}

const WINDOWS = [
  ["hard", 80, 24, 2, 1],
  ["easy", 80, 24, 3, 1],
  ["hard", 120, 40, 3, 2],
  ["normal", 90, 50, 4, 2],
  ["normal", 120, 40, 5, 2],
  ["easy", 120, 40, 7, 3],
];

describe.each(WINDOWS)("%s in a window of %ix%i", (level, columns, rows, width, height) => {
  const board = begun(level);

  it(`has cells of ${width}x${height}, every part of which can be clicked`, () => {
    const { viewport } = drawn({ board }, { columns, rows });
    const hits = new Array(board.width * board.height).fill(0);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) if (viewport.cellAt({ x, y }) >= 0) hits[viewport.cellAt({ x, y })]++;
    }
    expect([viewport.cell, new Set(hits)]).toEqual([{ width, height }, new Set([width * height])]);
  });

  it("can be copied from the screen and solved, with its odds too", () => {
    for (const look of [{}, { theme: THEMES.none }, { theme: THEMES.none, isUnicode: false }]) {
      for (const chances of [undefined, analyse(board.position()).chances]) {
        const { lines, viewport } = drawn({ board, chances, cursor: 0 }, { columns, rows, ...look });
        const copy = lines.slice(0, viewport.area.y + viewport.area.height).join("\n");
        expect(parsePosition(copy).position.clues).toEqual(board.position().clues);
      }
    }
  });

  it("keeps neighbouring odds apart, and says what they are", () => {
    const { lines, viewport, text } = drawn(
      { board, chances: analyse(board.position()).chances },
      { columns, rows },
    );
    const { x, y, height } = viewport.area;
    expect(
      lines
        .slice(y, y + height)
        .map((line) => line.slice(x))
        .join(),
    ).not.toMatch(/\d{4}/);
    expect(text).toContain("chance of a mine");
  });
});

describe("a reason", () => {
  const sceneOf = ({ picture }, caption) => ({
    board: picture.board,
    caption,
    marks: caption.marks,
    notes: [{ text: caption.pointing ?? caption.text }],
  });

  it("with no colour, ties each group to its number by a letter, and puts its bounds in words", () => {
    const model = new PatternModel(fakeApp(), "1-3-1-corner");
    const { text } = drawn(sceneOf(model, model.captions[3]), { theme: THEMES.none });
    for (const part of [
      "1a",
      "1b",
      "(3)",
      "A  at most 1 mine in the group",
      "B  at most 1 mine in the group",
    ]) {
      expect(text).toContain(part);
    }
  });

  it.each(["en", "pl", "zh-TW"])(
    "has no mathematical sign on the board, and a whole legend, in %s",
    (language) => {
      for (const pattern of Object.keys(GRADES)) {
        const model = new PatternModel(fakeApp({ language }), pattern);
        for (const caption of model.captions) {
          const { lines, viewport, text } = drawn(sceneOf(model, caption), { language });
          const { y, height } = viewport.area;
          expect(lines.slice(y, y + height).join()).not.toMatch(/[<>=≤≥+]/);
          for (const { letter } of caption.drawing?.groups ?? [])
            expect(text).toMatch(new RegExp(`${letter || "\\?"}  \\D+\\d`));
        }
      }
    },
  );
});
