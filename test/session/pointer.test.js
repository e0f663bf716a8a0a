import { expect, it } from "vitest";
import { Session } from "../../src/session/session.js";
import { fakeApp } from "../support/app.js";
import { layoutOf } from "../support/boards.js";

/** Wins a board by two clicks, a second apart, and gives the pointer that the history then has. */
async function pointerOfWin(beforeClick) {
  const app = fakeApp();
  const session = Session.start({ kind: "given", board: { layout: layoutOf("..*..") } }, app.services);
  for (const cell of [0, 4]) {
    beforeClick(session, cell, app.time);
    session.click({ action: "open", cell });
    await session.settled();
  }
  return (await app.store.load(session.record.summary.id)).replay.pointer;
}

it("stores the mouse's path with its turns and rests, and without the samples between them", async () => {
  const pointer = await pointerOfWin((session, cell, time) => {
    if (cell === 0) return session.point(0.5, 0.5);
    for (let step = 1; step <= 40; step++) {
      time.now += 10;
      session.point(0.5 + step / 10, 0.5);
    }
    time.now += 600;
  });
  expect(pointer).toEqual([
    { timeMs: 0, x: 0.5, y: 0.5 },
    { timeMs: 400, x: 4.5, y: 0.5 },
    { timeMs: 1000, x: 4.5, y: 0.5 },
  ]);
});

it("stores none for a game that was played by keys while the mouse lay on the board", async () => {
  const pointer = await pointerOfWin((session, _, time) => {
    time.now += 1000;
    session.point(1.5, 0.5);
  });
  expect(pointer).toBeUndefined();
});
