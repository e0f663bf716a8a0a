import { expect, it } from "vitest";
import { Game, gameLink, puzzleLink, readLink, review, solve } from "../../src/index.js";

const site = "https://example.org/saper";

it("makes a game's link and reads it back, for a review or for another try", () => {
  const game = new Game({ board: "..*." });
  game.open([1, 1]);
  game.open([1, 4]);
  const link = gameLink(game, { name: "Ann", site });
  expect(link).toMatch(/^https:\/\/example\.org\/saper\/#game=1\./);

  const read = readLink(`Beat this (${link}).`);
  expect(read).toMatchObject({ kind: "game", name: "Ann", result: "won", daily: null, unranked: [] });
  expect(review(read.game)).toEqual(review(game));
  expect(new Game({ board: link }).code).toBe(game.code);
  expect(readLink(gameLink(Buffer.from(link))).name).toBe("Ann");
});

it.each(["no-guess", "modern", "classic", "fair"])("keeps the mode of a %s game in its link", (mode) => {
  const game = new Game({ mode, seed: "a" });
  game.open([4, 4]);
  for (const same of [game, game.copy(), Game.restore(JSON.stringify(game))]) {
    expect(readLink(gameLink(same)).mode).toBe(mode);
  }
});

it("says in a link that a move was taken back", () => {
  const game = new Game({ board: "..*." });
  game.open([1, 1]);
  game.open([1, 3]);
  game.undo();
  game.open([1, 4]);
  for (const same of [game, game.copy(), Game.restore(JSON.stringify(game)), readLink(gameLink(game)).game]) {
    expect(readLink(gameLink(same))).toMatchObject({ result: "won", unranked: ["undo"] });
  }
});

it("reviews a fair game from a link as a fair game", () => {
  const game = new Game({ mode: "fair", seed: "a" });
  game.open([4, 4]);
  game.open([8, 7]);
  const read = readLink(gameLink(game));
  expect(read.game.toJSON().mode).toBe("fair");
  expect(review(read.game)).toEqual(review(game));
});

it("makes the pinned puzzle link, and reads it for solve", () => {
  const link = puzzleLink({ rows: ["#F#", "121"], mines: 2 }, { site });
  expect(link).toBe("https://example.org/saper/#puzzle=1.3.2.2..a9a121");
  expect(readLink(link)).toEqual({ kind: "position", rows: ["#F#", "121"], mines: 2 });
  expect(solve(readLink(link)).safe).toEqual([[1, 2]]);
});

it("says what it takes", () => {
  expect(() => gameLink(new Game())).toThrow(/no cell has been opened/);
  expect(() => gameLink("text")).toThrow(/takes a Game/);
  expect(() => puzzleLink({ rows: ["#"] }, { site: "here" })).toThrow(/web address/);
  expect(() => readLink("hello")).toThrow(/#game=/);
});
