import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { FileSaves } from "../../src/node/storage/saves.js";
import { scratch } from "../support/cli.js";
import { click, dealtSession, fakeServices } from "../support/sessions.js";

async function savedGame() {
  const folder = scratch();
  const saves = new FileSaves(folder);
  const session = dealtSession([".*.*."], fakeServices({ saves }));
  await click(session, "open", 0);
  await session.save();
  expect(saves.hasWaiting).toBe(false);
  saves.release();
  return { folder, path: join(folder, readdirSync(folder)[0]) };
}

it("gives a released game to the next taker", async () => {
  const saves = new FileSaves((await savedGame()).folder);
  const [id] = await saves.waiting();
  expect((await saves.take(id)).replay.moves).toEqual([{ action: "open", cell: 0, timeMs: 0 }]);
  expect(await saves.take(id)).toBeUndefined();
});

it.each([
  ["cut short", (text) => text.slice(0, 50), ".damaged", "cut short"],
  ["from a newer release", (text) => text.replace('"version":1', '"version":2'), "", "Update Saper"],
])("keeps a save that is %s, and says so", async (_, spoil, suffix, cause) => {
  const { folder, path } = await savedGame();
  const spoilt = spoil(readFileSync(path, "utf8"));
  writeFileSync(path, spoilt);
  const saves = new FileSaves(folder);
  await expect(saves.take((await saves.waiting())[0])).rejects.toThrow(cause);
  expect(readFileSync(path + suffix, "utf8")).toBe(spoilt);
});
