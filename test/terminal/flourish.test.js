import { expect, test } from "vitest";
import { Game } from "../../src/game/game.js";
import { happeningOf } from "../../src/game/happening.js";
import { Flourish } from "../../src/terminal/screen/board/flourish.js";
import { THEMES } from "../../src/terminal/screen/look/themes.js";
import { layoutOf } from "../support/boards.js";

/** The cells that a click tints, in the order in which they are first tinted, and when it is all over. */
function watch(cell, palette) {
  const game = new Game(layoutOf("*..*...*", "........", "........", "........"));
  const click = { action: "open", cell };
  const flourish = new Flourish();
  flourish.start(happeningOf(game, click, game.apply(click)), game, 0);
  const tinted = new Set();
  let now = 0;
  for (; flourish.isRunning; now += 10)
    for (const each of flourish.advance(now, palette).keys()) tinted.add(each);
  return { tinted: [...tinted], endsAt: now, game };
}

test("mines go off outward from the one that was hit, within a second", () => {
  const { tinted, endsAt } = watch(7, THEMES.dark.palette);
  expect(tinted).toEqual([3, 0]);
  expect(endsAt).toBeLessThan(1000);
});

test("an opening tints only empty cells, and without colour nothing is animated", () => {
  const { tinted, game } = watch(31, THEMES.light.palette);
  expect(new Set(tinted.map((cell) => game.face(cell)))).toEqual(new Set([0]));
  expect(watch(31, THEMES.none.palette).tinted).toEqual([]);
});
