import { execFileSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { convert, Game, generate, review, SaperError, solve } from "../../src/index.js";
import { environment, ROOT } from "../support/cli.js";

describe("Game", () => {
  it("opens, flags and chords on a given layout", () => {
    const game = new Game({ board: ".*.*.\n.....\n....." });
    game.toggleFlag([1, 2]);
    expect(game.open([3, 3])).toHaveLength(10);
    expect(game.chord([2, 1])).toEqual([[1, 1]]);
    expect([game.rows, game.minesLeft]).toEqual([["1F###", "11211", "_____"], 1]);
    game.open([1, 4]);
    expect([game.status, game.rows[0], game.open([1, 5])]).toEqual(["lost", "1F#*#", []]);
    expect(review(game)).toMatchObject({ result: "lost", leftClicks: 2, rightClicks: 1, chordClicks: 1 });
  });

  it("deals the board that generate gives for the same seed and first cell, and logic wins it", () => {
    const game = new Game({ level: "hard", seed: "same" });
    for (let safe = [[16, 1]]; game.status === "playing"; safe = solve(game).safe) {
      expect(safe).not.toEqual([]);
      for (const cell of safe) game.open(cell);
    }
    const board = generate({ level: "hard", seed: "same", start: [16, 1] });
    expect(review(game)).toMatchObject({ result: "won", rows: board.rows, bbbv: board.bbbv });
    expect(new Game({ board: board.code }).start).toEqual([16, 1]);
  });

  const seen = ({ rows, status, minesLeft }) => ({ rows, status, minesLeft });
  const side = fc.integer({ min: 1, max: 4 });
  const clicks = fc.array(fc.tuple(fc.constantFrom("open", "chord", "toggleFlag"), fc.tuple(side, side)));

  it("is copied and restored at any point, and undone step by step", () => {
    const check = (before, after, seed) => {
      const game = new Game({ width: 4, height: 4, mines: 3, mode: "classic", seed: `${seed}` });
      const states = [seen(game)];
      for (const [action, cell] of before) {
        game[action](cell);
        if (`${game.rows}` !== `${states.at(-1).rows}`) states.push(seen(game));
      }
      const saved = JSON.stringify(game);
      const twins = [game.copy(), Game.restore(saved), Game.restore(JSON.parse(saved))];
      for (const twin of twins) expect(JSON.stringify(twin)).toBe(saved);
      const undone = game.copy();
      for (const state of states.toReversed()) {
        expect(seen(undone)).toEqual(state);
        expect(undone.undo()).toBe(state !== states[0]);
      }
      expect([undone.code, JSON.stringify(game)]).toEqual([game.code, saved]);
      for (const each of [game, ...twins]) for (const [action, cell] of after) each[action](cell);
      for (const twin of twins) expect([seen(twin), twin.code]).toEqual([seen(game), game.code]);
    };
    fc.assert(fc.property(clicks, clicks, fc.nat(), check), { seed: 1, numRuns: 150 });
  });

  it("deals a copy the same board, with no seed given, and keeps the grade", () => {
    const game = new Game({ level: "normal", grade: 2 });
    const { seed } = game.toJSON();
    for (const each of [game.copy(), Game.restore(JSON.stringify(game)), game]) {
      expect(each.code).toBeUndefined();
      each.open([3, 3]);
      expect(each.code).toBe(generate({ level: "normal", grade: 2, seed, start: [3, 3] }).code);
    }
  });

  const SAVED = {
    version: 1,
    width: 5,
    height: 5,
    mines: 3,
    code: "5x5:2,2,mc54c840",
    moves: [
      { action: "open", cell: [3, 3], timeMs: 0 },
      { action: "flag", cell: [3, 3], timeMs: 7000 },
    ],
  };

  it("restores version 1 of a saved game, with its clock", () => {
    const game = Game.restore(SAVED);
    while (game.status === "playing") game.open(solve(game).safe[0]);
    expect(review(game).result).toBe("won");
    expect(review(game).timeMs).toBeGreaterThanOrEqual(7000);
  });

  it("restores a damaged game, or refuses it with a SaperError", () => {
    const field = fc.constantFrom(...Object.keys(SAVED), "mode", "seed", "grade");
    const check = (damage) => {
      try {
        expect(Game.restore({ ...SAVED, ...damage }).rows).toHaveLength(5);
      } catch (error) {
        expect(error).toBeInstanceOf(SaperError);
      }
    };
    fc.assert(fc.property(fc.dictionary(field, fc.jsonValue(), { maxKeys: 2 }), check), {
      seed: 1,
      numRuns: 300,
    });
  });

  it("plays the board files that convert writes", () => {
    const board = generate({ seed: "file" });
    const { code, rows } = board;
    expect([new Game(board).code, new Game({ board }).code]).toEqual([code, code]);
    for (const format of ["mbf", "grid", "ptt", "code"]) {
      const game = new Game({ board: Buffer.from(convert(code, format)) });
      expect(convert(game.code, "grid")).toBe(`${rows.join("\n")}\n`);
    }
  });

  it.each([
    [() => Game.restore("{"), "not a saved game"],
    [() => Game.restore({ ...SAVED, version: 2 }), "later release"],
    [() => Game.restore({ ...SAVED, code: undefined }), "neither a code"],
    [() => Game.restore({ ...SAVED, mines: 4 }), "not of its"],
    [() => Game.restore({ ...SAVED, moves: SAVED.moves.toReversed() }), "backwards"],
    [() => Game.restore({ ...SAVED, moves: [{ action: "dig" }] }), "moves.0.action"],
    [() => Game.restore({ ...SAVED, moves: [{ action: "open", cell: [6, 1], timeMs: 0 }] }), "not a cell"],
    [() => new Game({ mode: "classic", grade: 2 }), "no-guess"],
    [() => convert("*.", "png"), 'no format "png"'],
    [() => convert(undefined, "grid"), "a board is text"],
    [() => new Game().open([0, 1]), "from [1, 1] to [8, 8]"],
    [() => new Game().open(3, 5), "not a cell"],
    [() => new Game({ width: 5, height: 5, mines: 25, mode: "classic" }), "24"],
    [() => new Game({ board: "*.", level: "easy" }), "no other option"],
    [() => new Game({ board: "**" }), "every cell"],
    [() => generate({ size: "30x16" }), 'no option "size"'],
    [() => review(new Game()), "nothing to review"],
    [() => review("game.avf"), "bytes"],
  ])("refuses %s", (misuse, cause) => {
    expect(misuse).toThrow(SaperError);
    expect(misuse).toThrow(cause);
  });
});

it.each([
  ["bot.js", /^(\w+: (won|lost) in \d+ moves.*\n){3}$/],
  [
    "json-bot.js",
    /^(game \d: solver (won|lost), bot (won|lost)\n){5}Of 5 boards, the solver won \d and the bot \d\.\n$/,
  ],
  ["puzzle-sheet.js", /Puzzle 3: .*Answer 3: .* safe/s],
])("examples/%s runs against the built package", (name, output) => {
  const options = { encoding: "utf8", env: environment() };
  expect(execFileSync(process.execPath, [join(ROOT, "examples", name)], options)).toMatch(output);
});
