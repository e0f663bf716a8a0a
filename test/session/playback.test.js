import { expect, it } from "vitest";
import { Playback } from "../../src/session/playback.js";
import { layoutOf } from "../support/boards.js";

function watching() {
  const moves = [0, 2, 3].map((cell, index) => ({ action: "open", cell, timeMs: index * 1000 }));
  const pointer = [0, 400, 800].map((timeMs) => ({ timeMs, x: timeMs / 400, y: 0.5 }));
  return new Playback({ layout: layoutOf(".*.*."), moves, pointer });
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

it("winds back, and the pointer with it", () => {
  const playback = watching();
  playback.seekMove(3);
  playback.seekTime(900);
  expect(playback.game.face(2)).toBe("covered");
  expect([0, 600].map((spanMs) => playback.pointerTrail(spanMs).map(({ x }) => x))).toEqual([[2], [1, 2]]);
});
