import { expect, it } from "vitest";
import { reviewGame } from "../../src/review/review.js";
import { Playback } from "../../src/session/playback.js";
import { layoutOf } from "../support/boards.js";

function watching() {
  const moves = [0, 2, 3].map((cell, index) => ({ action: "open", cell, timeMs: index * 1000 }));
  const replay = { layout: layoutOf(".*.*."), moves };
  return new Playback(replay, reviewGame(replay));
}

it("plays at its speed and stops at the end", () => {
  const playback = watching();
  playback.togglePlaying();
  playback.changeSpeed(1);
  playback.advance(600);
  expect([playback.made, playback.timeMs, playback.isPlaying]).toEqual([2, 1200, true]);
  playback.advance(5000);
  expect([playback.game.status, playback.timeMs, playback.isPlaying]).toEqual(["lost", 2000, false]);
});

it("winds back, and jumps to just before a mistake", () => {
  const playback = watching();
  playback.seekMove(3);
  playback.seekMove(1);
  expect(playback.game.face(2)).toBe("covered");
  expect(playback.seekStop(1)).toBe(true);
  expect([playback.game.status, playback.upcoming.verdict]).toEqual(["playing", "blunder"]);
});
