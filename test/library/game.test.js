import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Game, generate, review, SaperError, solve } from "../../src/index.js";
import { ROOT } from "../support/cli.js";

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

  it.each([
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
  ["puzzle-sheet.js", /Puzzle 3: .*Answer 3: .* safe/s],
])("examples/%s runs against the built package", (name, output) => {
  expect(execFileSync(process.execPath, [join(ROOT, "examples", name)], { encoding: "utf8" })).toMatch(
    output,
  );
});
