import xterm from "@xterm/headless";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { Game } from "../../src/game/game.js";
import { deal } from "../../src/generator/deal.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { advise } from "../../src/jobs/advice.js";
import { stepCount } from "../../src/session/hint.js";
import { drawScene } from "../../src/terminal/screen/board/scene.js";
import { CellsInView } from "../../src/terminal/screen/board/viewport.js";
import { automaticTheme, THEMES } from "../../src/terminal/screen/look/themes.js";
import { tile } from "../../src/terminal/screen/look/tile.js";
import { toAscii } from "../../src/terminal/screen/tty/ascii.js";
import { Canvas } from "../../src/terminal/screen/tty/canvas.js";
import { Painter } from "../../src/terminal/screen/tty/painter.js";
import { BOLD, DIM, ink, paper, REVERSE, UNDERLINE } from "../../src/terminal/screen/tty/style.js";
import { describeHint } from "../../src/wording/hint.js";

const STATES = [
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8, "covered", "flag", "mine", "exploded", "wrong-flag"].map((face) => ({
    face,
  })),
  ...["safe", "mine", "guess", "played"].map((mark) => ({ face: "covered", mark })),
  ...[0.01, 0.1, 0.3, 0.5, 0.99].map((chance) => ({ face: "covered", chance })),
  { face: 1, mark: "clue" },
  { face: "flag", mark: "doubted" },
  { face: "flag", mark: "mine" },
];

const textIn = (canvas, x, width, y, height) =>
  Array.from({ length: height }, (_, row) =>
    canvas.glyphs
      .slice((y + row) * canvas.width + x)
      .slice(0, width)
      .join(""),
  ).join("");

function styleOf(cell) {
  const attributes = [
    [cell.isBold(), BOLD],
    [cell.isDim(), DIM],
    [cell.isUnderline(), UNDERLINE],
    [cell.isInverse(), REVERSE],
  ];
  const colours = ink(cell.getFgColor()) | paper(cell.getBgColor());
  return attributes.reduce((style, [isSet, bit]) => (isSet ? style | bit : style), colours);
}

/** The contrast of two of the 256 colours, as WCAG defines it. */
function contrast(style) {
  const [first, second] = [(style & 511) - 1, ((style >> 9) & 511) - 1].map((colour) => {
    const cube = [36, 6, 1]
      .map((unit) => Math.floor((colour - 16) / unit) % 6)
      .map((step) => step && 55 + 40 * step);
    const [red, green, blue] = (colour >= 232 ? cube.fill(8 + 10 * (colour - 232)) : cube).map((level) =>
      level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(first, second) / Math.min(first, second);
}

describe("the painter", () => {
  test("leaves a real terminal showing each frame in turn, wide characters too", async () => {
    const colour = fc.integer({ min: -1, max: 255 });
    const style = fc.tuple(colour, colour, fc.subarray([BOLD, DIM, UNDERLINE, REVERSE]));
    const text = fc.array(fc.constantFrom("a", "ż", "雷", "⚑", " ", "\x1b"), { maxLength: 6 });
    const frames = fc.array(fc.array(fc.tuple(fc.integer({ min: -2, max: 9 }), fc.nat(3), text, style)), {
      maxLength: 5,
    });
    const check = async (writes) => {
      const emulator = new xterm.Terminal({ cols: 9, rows: 3, allowProposedApi: true });
      const painter = new Painter();
      for (const frame of writes) {
        const canvas = new Canvas(9, 3, true);
        for (const [x, y, characters, [fg, bg, bits]] of frame) {
          canvas.write(
            x,
            y,
            characters.join(""),
            bits.reduce((all, bit) => all | bit, ink(fg) | paper(bg)),
          );
        }
        await new Promise((done) => emulator.write(`\x1b[?7l${painter.paint(canvas)}`, done));
        for (const [at, glyph] of canvas.glyphs.entries()) {
          const cell = emulator.buffer.active.getLine(Math.floor(at / 9)).getCell(at % 9);
          if (glyph === "") expect(cell.getWidth()).toBe(0);
          else expect([cell.getChars() || " ", styleOf(cell)]).toEqual([glyph, canvas.styles[at]]);
        }
      }
    };
    await fc.assert(fc.asyncProperty(frames, check), { seed: 3, numRuns: 150 });
  });

  test("moves the cursor in at most 64 bytes, between any two cells of a game", () => {
    const faces = [0, 1, 2, 3, 4, 5, 6, 7, 8, "covered", "flag"];
    for (const { palette } of Object.values(THEMES)) {
      for (const [from, to, shade] of faces.flatMap((a) =>
        faces.flatMap((b) => [
          [a, b, 0],
          [a, b, 1],
        ]),
      )) {
        const painter = new Painter();
        const frame = (isMoved) => {
          const canvas = new Canvas(110, 13, true);
          canvas.writeCell(
            { x: 104, y: 10, width: 2, height: 1 },
            ...tile({ face: from, shade, hasCursor: !isMoved }, palette),
          );
          canvas.writeCell(
            { x: 104, y: 11, width: 2, height: 1 },
            ...tile({ face: to, shade: 1 - shade, hasCursor: isMoved }, palette),
          );
          canvas.write(0, 12, "key line", DIM);
          return painter.paint(canvas);
        };
        frame(false);
        expect(Buffer.byteLength(frame(true)), `${from} to ${to}`).toBeLessThanOrEqual(64);
      }
    }
  });
});

describe("the themes", () => {
  test("Screen: without colour, and in ASCII, every state is told apart", () => {
    const texts = STATES.map((state) => toAscii(tile(state, undefined)[0]));
    expect(new Set(texts).size).toBe(STATES.length);
    for (const state of STATES.filter(({ face }) => face !== "exploded")) {
      expect(tile({ ...state, hasCursor: true }, undefined)[1] & REVERSE).toBeTruthy();
      expect(tile(state, undefined)[1] & REVERSE).toBeFalsy();
    }
  });

  test("without colour, odds never read as one number with a clue or with the odds beside them", () => {
    const states = [{ face: "covered", chance: 0.18 }, { face: "covered", chance: 0.36 }, { face: 4 }];
    const row = states.map((state, at) => tile({ ...state, shade: at & 1 }, undefined)[0]).join("");
    expect([row, toAscii(row)]).toEqual(["₁₈³⁶4 ", "18364 "]);
    expect(tile({ ...states[0], shade: 0 }, undefined)[1]).not.toBe(
      tile({ ...states[0], shade: 1 }, undefined)[1],
    );
  });

  test("Screen: on a light background or any other, every digit is readable", () => {
    for (const [name, { palette }] of Object.entries(THEMES).filter(([, theme]) => theme.palette)) {
      for (const state of STATES.filter(({ face, mark, chance }) => face !== "covered" || mark || chance)) {
        for (const shade of [0, 1]) {
          const [, style] = tile({ ...state, shade }, palette);
          expect(contrast(style), `${name} ${JSON.stringify(state)}`).toBeGreaterThanOrEqual(4.5);
        }
      }
    }
  });

  test("the automatic theme follows the terminal", () => {
    expect(automaticTheme({})).toBe(THEMES.dark);
    expect(automaticTheme({ COLORFGBG: "0;15" })).toBe(THEMES.light);
    expect(automaticTheme({ NO_COLOR: "1" })).toBe(THEMES.none);
    expect(automaticTheme({ TERM: "vt100" })).toBe(THEMES.none);
  });
});

describe("a board with its notes", () => {
  function expectAllShown(board, text) {
    const canvas = new Canvas(80, 24, true);
    const viewport = new CellsInView(board);
    drawScene(canvas, THEMES.dark, viewport, {
      board,
      panel: [],
      notes: [{ text }],
      legendWords: CATALOGUES.en.screen.legend,
    });
    const under = viewport.area.y + viewport.rows;
    const shown = textIn(canvas, 64, 16, 1, viewport.rows) + textIn(canvas, 0, 80, under, 23 - under);
    expect(shown.replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    return viewport;
  }

  test.each(["hard", "evil"])(
    "%s stays whole at 80x24 beside every hint of a game, in every language",
    (level) => {
      const game = new Game(deal({ spec: LEVELS[level], mode: "no-guess", start: 0, seed: "hints" }));
      const flags = new Set();
      for (let cell = 0; game.apply({ action: "open", cell }) && game.status === "playing"; ) {
        const position = game.position();
        const advice = advise({ position, flags: [...flags], near: cell });
        for (const mine of advice.proofs.flatMap(({ mined }) => mined)) flags.add(mine);
        for (let step = 2; step < stepCount({ advice }); step++) {
          for (const messages of Object.values(CATALOGUES)) {
            const { rows, columns } = expectAllShown(
              game,
              describeHint(messages, { position, advice, step }).text,
            );
            expect([rows, columns]).toEqual([game.height, game.width]);
          }
        }
        cell = advice.cell;
      }
      expect(game.status).toBe("won");
    },
  );

  test("a note too long for any free place takes rows from the board, and is still whole", () => {
    const game = new Game(deal({ spec: LEVELS.evil, mode: "classic", start: 0, seed: "long" }));
    expect(expectAllShown(game, "reason ".repeat(70)).rows).toBeLessThan(20);
  });
});
