import { describe, expect, it } from "vitest";
import { playGame } from "../../src/autoplay/series.js";
import { makeLayout } from "../../src/board/layout.js";
import { LEVELS } from "../../src/board/levels.js";
import { settleGuess } from "../../src/fair/referee.js";
import { playBack } from "../../src/game/replay.js";
import { Game, replayOf } from "../../src/library/game.js";
import { generate } from "../../src/library/generate.js";
import { judgeGame } from "../../src/review/review.js";
import { Propagator } from "../../src/solver/exact/propagator.js";
import { layoutsThatFit, storedPositions } from "../solver/brute-force.js";
import { positionOf } from "../support/boards.js";
import { playUmpired, TooHard } from "./umpire.js";

/** `SAPER_FAIR_GAMES=2000` makes the long check of these. */
const GAMES = Number(process.env.SAPER_FAIR_GAMES ?? 0);

const ALL_KINDS = ["open", "chord"].flatMap((action) =>
  ["safe", "forced-guess", "needless-guess lost", "blunder lost"].map((kind) => `${action} ${kind}`),
);

describe("fair games, umpired by an independent solver", () => {
  const boards = [
    [{ width: 6, height: 5, mines: 8 }, 100, 0.15],
    [{ width: 9, height: 9, mines: 18 }, 20, 0.04],
    [LEVELS.hard, 2, 0.01],
  ];
  it.each(boards)("keep the rules on %j", { timeout: 30_000 + GAMES * 2000 }, (spec, games, recklessness) => {
    const seen = {};
    let unjudged = 0;
    for (let number = 0; number < (GAMES || games); number++) {
      let played;
      try {
        played = playUmpired(spec, `game ${number}`, recklessness);
      } catch (error) {
        if (!(error instanceof TooHard)) throw error;
        unjudged++;
        continue;
      }
      const { game, rulings } = played;
      const replay = replayOf(game);
      expect(playBack(replay).status).toBe(game.status);
      expect(Game.restore(JSON.stringify(game)).rows).toEqual(game.rows);
      const verdicts = judgeGame(replay).moves.map(({ verdict }) => verdict);
      expect(verdicts.slice(1)).toEqual(rulings.map(({ kind }) => kind));
      for (const { action, kind, loses } of rulings) {
        const name = `${action} ${kind}${loses ? " lost" : ""}`;
        seen[name] = (seen[name] ?? 0) + 1;
      }
    }
    if (GAMES) console.log(spec, seen, { unjudged });
    expect(unjudged).toBeLessThanOrEqual(GAMES / 10);
    expect(seen["open forced-guess"]).toBeGreaterThan(0);
    if (games >= 100) expect(Object.keys(seen)).toEqual(expect.arrayContaining(ALL_KINDS));
  });
});

describe("the mines laid again", () => {
  const layoutWith = (position, mines) =>
    makeLayout(
      position,
      Uint8Array.from(position.clues, (_, cell) => (mines.has(cell) ? 1 : 0)),
    );

  it.each([
    ["a forced guess beside a number", ["1###", "####", "##2#"], 4, [1], false],
    ["a forced guess far from any", ["1###1", "#####"], 3, [7], false],
    ["a forced chord", ["####", "#2##", "###1"], 3, [0, 1, 4], false],
    ["a needless guess", ["11###", "#####", "###2#"], 5, [8], true],
  ])("are drawn evenly after %s", (_, rows, mines, targets, isMine) => {
    const position = positionOf(rows, mines);
    const all = layoutsThatFit(position);
    const isRight = (layout) => targets.every((cell) => layout.has(cell) === isMine);
    const counts = new Map(
      all.filter(isRight).map((right) => [layoutWith(position, right).mined.join(""), 0]),
    );
    const layout = layoutWith(
      position,
      all.find((each) => !isRight(each)),
    );
    const each = GAMES ? 1000 : 40;
    for (let draw = 0; draw < each * counts.size; draw++) {
      const key = settleGuess({ layout, position, targets, seed: `${draw}` }).layout.mined.join("");
      counts.set(key, counts.get(key) + 1);
    }
    // A layout that does not fit would make this NaN. The bound is four standard deviations.
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    if (GAMES) console.log({ layouts: counts.size, chiSquare });
    expect(counts.size).toBeGreaterThan(8);
    expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
  });

  it("stay where they are in a position that is past the solver's budget", () => {
    const position = positionOf(["1###", "####", "##2#"], 4);
    const layout = layoutWith(
      position,
      layoutsThatFit(position).find((mines) => mines.has(1)),
    );
    expect(settleGuess({ layout, position, targets: [1], seed: "" }, 0)).toEqual({ isLeftToLuck: true });

    const [{ position: tangled }] = storedPositions("tangled");
    const blank = { ...tangled, mined: new Uint8Array(tangled.clues.length) };
    const targets = [new Propagator(tangled).constraints()[0].cells[0]];
    expect(settleGuess({ layout: blank, position: tangled, targets, seed: "" }, 0)).toEqual({
      isLeftToLuck: true,
    });
  });
});

describe("a fair game in the library", () => {
  const spec = { width: 9, height: 9, mines: 18 };

  it("goes on the same from a copy, from a save and after an undo", () => {
    for (let number = 0; number < 10; number++) {
      const { game: whole } = playUmpired(spec, `again ${number}`, 0.02);
      let game = new Game({ ...spec, mode: "fair", seed: `again ${number}` });
      for (const [index, { action, cell }] of whole.toJSON().moves.entries()) {
        expect(game.code).toBeUndefined();
        game = index % 2 ? game.copy() : Game.restore(JSON.stringify(game));
        const click = () => game[action === "flag" ? "toggleFlag" : action](cell);
        click();
        game.undo();
        click();
      }
      expect([game.rows, game.code]).toEqual([whole.rows, whole.code]);
    }
  });

  it("opens an area at any first cell, after the first move is taken back", () => {
    const game = new Game({ ...spec, mode: "fair", seed: "a" });
    for (let column = 1; column <= 9; column++) {
      expect(game.open([5, column]).length).toBeGreaterThan(5);
      game.undo();
    }
  });

  it("is refused past 100x100, and by generate", () => {
    expect(() => new Game({ width: 101, height: 9, mines: 9, mode: "fair" })).toThrow("100");
    expect(new Game({ width: 100, height: 100, mines: 2000, mode: "fair" }).open([1, 1])).not.toEqual([]);
    expect(() => generate({ mode: "fair" })).toThrow("until the game ends");
  });
});

it("lets the solver win every fair game, guesses and all", () => {
  const series = { spec: { width: 9, height: 9, mines: 20 }, mode: "fair", seed: "a" };
  const games = Array.from({ length: 10 }, (_, game) => playGame(series, game + 1));
  expect(games.filter(({ result }) => result !== "won")).toEqual([]);
  expect(games.reduce((sum, { guesses }) => sum + guesses, 0)).toBeGreaterThan(10);
});
