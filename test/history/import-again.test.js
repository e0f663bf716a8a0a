// What an import keeps beyond the moves, what a second import changes, and folders that are hard to read.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KeepChoice } from "../../src/app/review/keep-choice.js";
import { SaperError } from "../../src/base/error.js";
import { readGameOrBoard } from "../../src/formats/read.js";
import { withThinPointer } from "../../src/game/pointer.js";
import { packPointer, unpackPointer } from "../../src/history/storage/packed-replay.js";
import { exportText } from "../../src/history/transfer/export.js";
import { readReplay } from "../../src/history/transfer/from-replay.js";
import { Importer } from "../../src/history/transfer/import.js";
import { importJobs } from "../../src/jobs/importing.js";
import { inlineJobs } from "../../src/jobs/inline.js";
import { filesIn } from "../../src/node/files/folder.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { Playback } from "../../src/session/playback.js";
import { FINISHED_LESSONS, TRAINING_COLLECTIONS } from "../../src/training/log.js";
import { WIN, writeEvf } from "../formats/writers.js";
import { fakeApp } from "../support/app.js";
import { scratch } from "../support/cli.js";
import { describeCorpus } from "../support/corpus.js";
import { memoryStore } from "../support/memory-store.js";

const EVF = writeEvf(4, WIN);

const fileOf = (name, bytes) => ({
  name,
  async *read() {
    yield Buffer.from(bytes);
  },
});

const folderOf = (name) => ({
  name,
  files: filesIn(name, () => {}).map((path) => fileOf(path.toString(), readFileSync(path))),
});

async function importInto(store, source, options) {
  const usual = { ...importJobs(inlineJobs), threads: 1, collections: TRAINING_COLLECTIONS };
  const [report] = await new Importer(store, await store.list(), { ...usual, ...options }).import([source]);
  return { ...report, problems: report.problems.map(({ message }) => message) };
}

async function exported(store) {
  let text = "";
  for await (const piece of exportText(store, store.scan(), TRAINING_COLLECTIONS)) text += piece;
  return text;
}

const onlyGame = async (store) => (await store.list()).games[0];

describe("importing a replay again", () => {
  it("moves it to a guest and back, and says so", async () => {
    const store = memoryStore();
    const file = fileOf("a.evf", EVF);
    expect(await importInto(store, file, { isGuest: true })).toMatchObject({ added: 1, addedGuests: 1 });
    expect(await importInto(store, file)).toMatchObject({ madeOwn: 1, known: 0 });
    expect((await onlyGame(store)).unranked).toEqual(["imported"]);
    expect(await importInto(store, file, { isGuest: true })).toMatchObject({ madeGuests: 1 });
    expect((await onlyGame(store)).unranked).toEqual(["imported", "guest"]);
  });

  it("does not give it away because a friend's export lists it as a guest's", async () => {
    const [mine, friends] = [memoryStore(), memoryStore()];
    await importInto(mine, fileOf("a.evf", EVF));
    await importInto(friends, fileOf("a.evf", EVF), { isGuest: true });
    const report = await importInto(mine, fileOf("b.jsonl", await exported(friends)), { isGuest: true });
    expect(report).toMatchObject({ known: 1, madeGuests: 0 });
  });

  it("marks a game whose mines moved, which was once stored as a fair no-guess one", async () => {
    const store = memoryStore();
    await importInto(store, fileOf("a.evf", writeEvf(4, { ...WIN, mode: 5 })));
    const report = await importInto(store, fileOf("a.evf", writeEvf(4, { ...WIN, mode: 7 })));
    expect(report).toMatchObject({ corrected: 1 });
    expect(await onlyGame(store)).toMatchObject({ mode: "classic", unranked: ["imported", "other-rules"] });
  });

  it("adds the pointer to a game that was stored without it, once", async () => {
    const store = memoryStore();
    const { record } = readReplay({ name: "a.evf", bytes: EVF });
    await store.add([{ ...record, replay: { ...record.replay, pointer: undefined } }]);
    expect(await importInto(store, fileOf("a.evf", EVF))).toMatchObject({ pointers: 1, known: 0 });
    expect(await importInto(store, fileOf("a.evf", EVF))).toMatchObject({ pointers: 0, known: 1 });
    const elsewhere = memoryStore();
    await importInto(elsewhere, fileOf("b.jsonl", await exported(store)));
    expect(record.replay.pointer.length).toBeGreaterThan(3);
    expect((await elsewhere.load(record.summary.id)).replay.pointer).toEqual(record.replay.pointer);
  });
});

it("says that an opened replay was removed, and restores it", async () => {
  const app = fakeApp();
  const { record } = readReplay({ name: "a.evf", bytes: EVF });
  await app.store.add([record]);
  await app.store.setRemoved([record.summary.id], true);
  const choice = new KeepChoice(app, record);
  await choice.load();
  expect(choice.notice).toMatch(/removed/);
  await choice.choices[0].choose();
  expect((await app.store.list()).games).toHaveLength(1);
});

it("imports a copy of a data folder with its training, and reports a damaged line", async () => {
  const backup = scratch();
  const original = openFileStore(join(backup, "saper"));
  await importInto(original, fileOf("a.evf", EVF));
  await original.put(FINISHED_LESSONS, [["first", 5]]);
  const store = memoryStore();
  expect(await importInto(store, folderOf(backup))).toMatchObject({ added: 1, records: 1, problems: [] });
  expect(await exported(store)).toBe(await exported(original));

  const games = join(backup, "saper", "games.jsonl");
  appendFileSync(games, readFileSync(games, "utf8").replace("1500", "1400"));
  const again = await importInto(store, folderOf(backup));
  expect(again).toMatchObject({ known: 1, unread: 1, problems: [expect.stringContaining("line 4")] });
  const alone = await importInto(store, fileOf(games, readFileSync(games)));
  expect(alone.problems).toEqual([expect.stringContaining("Import the whole folder")]);
});

it.runIf(process.platform === "linux")(
  "finds a file whose name is not UTF-8, and stops at 100 folders",
  async () => {
    const top = scratch();
    writeFileSync(Buffer.from(`${top}/\xc9\xa8\xc0\xd7.evf`, "latin1"), EVF);
    mkdirSync(join(top, "a/".repeat(150)), { recursive: true });
    for (const depth of [100, 101]) writeFileSync(join(top, "a/".repeat(depth), "deep.txt"), "");
    const failures = [];
    expect(filesIn(top, (_, error) => failures.push(error.message))).toHaveLength(2);
    expect(failures).toEqual([expect.stringContaining("over 100 folders deep")]);
    expect(await importInto(memoryStore(), folderOf(top))).toMatchObject({ added: 1 });
  },
);

it("refuses a set of over 10,000 games at once", async () => {
  const entry = (bytes) => Buffer.from([0, 0, 0, bytes.length >> 8, bytes.length & 255, ...bytes]);
  const set = Buffer.concat([Buffer.alloc(3), entry(EVF), ...Array(10_000).fill(entry([1]))]);
  const report = await importInto(memoryStore(), fileOf("a.evfs", set));
  expect(report).toMatchObject({
    added: 0,
    failed: 1,
    problems: [expect.stringMatching(/^a.evfs: .*10,000/)],
  });
});

it("unpacks any text as a pointer, or refuses it", () => {
  const property = fc.property(fc.base64String(), (text) => {
    try {
      return unpackPointer(text).every(({ timeMs, x, y }) => timeMs >= 0 && Number.isFinite(x + y));
    } catch (error) {
      return error instanceof SaperError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describeCorpus("the pointer of a real hard game", "mvf", (folder) => {
  it("takes under 10 KB, and is played back within a quarter of a cell of where it was", () => {
    for (const name of readdirSync(folder).filter((each) => each.endsWith(".mvf"))) {
      const { replay } = readGameOrBoard(readFileSync(join(folder, name)), name);
      const packed = packPointer(withThinPointer(replay).pointer);
      expect(packed.length).toBeLessThan(10_000);
      const playback = new Playback({ ...replay, pointer: unpackPointer(packed) });
      const errors = replay.pointer.flatMap(({ timeMs, x, y }, at) => {
        const isOnBoard = x >= 0 && y >= 0 && x < 30 && y < 16;
        if (!isOnBoard || replay.pointer[at + 1]?.timeMs === timeMs) return [];
        playback.timeMs = timeMs;
        const [shown] = playback.pointerTrail(0);
        return Math.hypot(shown.x - x, shown.y - y);
      });
      expect(errors.filter((error) => error > 0.25).length / errors.length).toBeLessThan(0.01);
    }
  });
});
