import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { makeRawvf } from "../../src/formats/replay/rawvf-writer.js";
import { exportLine, exportText } from "../../src/history/transfer/export.js";
import { Importer } from "../../src/history/transfer/import.js";
import { importJobs } from "../../src/jobs/importing.js";
import { inlineJobs } from "../../src/jobs/inline.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { ANSWERS, TRAINING_COLLECTIONS } from "../../src/training/log.js";
import { scratch } from "../support/cli.js";
import { describeCorpus } from "../support/corpus.js";
import { memoryStore } from "../support/memory-store.js";
import { SEEDED, smallWin } from "./games.js";

const WINS = "73 1685000000 1\n200 1685000100 3\n";

const fileOf = (name, ...pieces) => ({
  name,
  async *read() {
    yield* pieces.map((piece) => Buffer.from(piece));
  },
});

async function importerFor(store, options) {
  const usual = { ...importJobs(inlineJobs), threads: 2, collections: TRAINING_COLLECTIONS };
  return new Importer(store, await store.list(), { ...usual, ...options });
}

async function importSource(store, source, options) {
  const [report] = await (await importerFor(store, options)).import([source]);
  return { ...report, problems: report.problems.map(({ message }) => message) };
}

const importFile = (store, bytes, name, options) => importSource(store, fileOf(name, bytes), options);

async function imported(content, name = "history.txt") {
  const store = memoryStore();
  const report = await importFile(store, content, name);
  return { store, report, games: (await store.list()).games };
}

async function exported(store, collections) {
  let text = "";
  for await (const piece of exportText(store, store.scan(), collections)) text += piece;
  return text;
}

/** A win of its own for each time. */
function rawvfOf(timeMs, details) {
  const { layout, moves } = smallWin().replay;
  return makeRawvf({ layout, moves: moves.with(-1, { ...moves.at(-1), timeMs }) }, details);
}

describe("history.txt", () => {
  it("gives ranked classic wins, with ids that never change", async () => {
    const win = {
      mode: "classic",
      result: "won",
      origin: "imported",
      unranked: [],
      importedFrom: "history.txt",
    };
    expect((await imported(WINS)).games).toEqual([
      { ...win, ...LEVELS.easy, id: "209jzxkwvg", startedAt: 1_685_000_000_000, timeMs: 73_000 },
      { ...win, ...LEVELS.hard, id: "f9qb0vfd0r", startedAt: 1_685_000_100_000, timeMs: 200_000 },
    ]);
  });

  it.each([
    ["CRLF, a byte-order mark and Ctrl-Z", `\ufeff${WINS.replaceAll("\n", "\r\n")}\x1a`],
    ["CR and no last line end", WINS.trim().replace("\n", "\r")],
    ["UTF-16", Buffer.from(`\ufeff${WINS}`, "utf16le")],
    ["big-endian UTF-16 with no mark", Buffer.from(WINS, "utf16le").swap16()],
    ["tabs, indents and blank lines", "\n  73\t1685000000  1 \n\n200 1685000100 3\n\n"],
    ["a spreadsheet's marks", '"73";"1685000000";"1";\n;;;\n200.0,1685000100,3\n'],
  ])("reads the same with %s", async (_, content) => {
    const { games, report } = await imported(content);
    expect([games, report.unread]).toEqual([(await imported(WINS)).games, 0]);
  });

  it("names the lines that it cannot read, and keeps the others", async () => {
    const bad = [
      "73 16850",
      "9 1685000000 4",
      "-1 1685000000 1",
      "1685000000 73 1",
      "73 1685000000000 1",
      "\x1b[2J",
    ];
    const { report, games } = await imported([...bad, WINS].join("\n"));
    expect([games.length, report.unread]).toEqual([2, bad.length]);
    for (const index of bad.keys())
      expect(report.problems[index]).toContain(`history.txt: line ${index + 1}: `);
    expect(report.problems.join("")).not.toContain("\x1b");
  });

  it("is given up only if it starts with a thousand bad lines", async () => {
    const bad = (lines) => "oops\n".repeat(lines);
    expect((await imported(bad(999) + WINS + bad(2000))).report).toMatchObject({ added: 2, unread: 2999 });
    const { report } = await imported(bad(1000) + WINS);
    expect(report.problems).toEqual([expect.stringMatching(/line 1: .*the rest was not read/)]);
  });

  it("is read the same however it arrives in pieces", async () => {
    const bytes = Buffer.from(`\ufeff${WINS}oops`.replaceAll("\n", "\r\n"), "utf16le");
    const report = await importSource(memoryStore(), fileOf("h", ...Array.from(bytes, (byte) => [byte])));
    expect(report).toMatchObject({ added: 2, problems: [expect.stringContaining('line 3: "oops"')] });
  });
});

describe("importing", () => {
  it("stores games as it goes, so that a reload does not lose them", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const store = memoryStore();
    let storedBeforeEnd;
    const last = {
      name: "last.txt",
      async *read() {
        storedBeforeEnd = (await store.list()).games.length;
        yield Buffer.from("");
      },
    };
    const importer = await importerFor(store, { onProgress: () => vi.advanceTimersByTime(300) });
    await importer.import([fileOf("history.txt", WINS), last]);
    expect(storedBeforeEnd).toBe(2);
  });

  it("the same file twice makes no duplicates", async () => {
    const { store, report } = await imported(WINS + WINS);
    expect(report).toMatchObject({ added: 2, repeated: 2 });
    expect(await importFile(store, Buffer.from(WINS), "copy.txt")).toMatchObject({ added: 0, known: 2 });
    expect((await store.list()).games).toHaveLength(2);
  });

  it("an export gives the history that it came from", async () => {
    const { store } = await imported(WINS);
    const game = smallWin({ daily: "2026-12-25" });
    await store.add([game]);
    await store.annotate(new Map([[game.summary.id, { missed: ["1-2-1"] }]]));
    const copy = await imported(await exported(store), "games.jsonl");
    expect(copy.games).toEqual((await store.list()).games);
    expect(await copy.store.load(game.summary.id)).toEqual(game);
    expect(await copy.store.findings()).toEqual(await store.findings());
  });

  it("a replay marks it, leaves it unranked and reviews it once", async () => {
    const store = openFileStore(scratch());
    const bytes = Buffer.from(makeRawvf(smallWin().replay));
    let reviews = 0;
    const review = async () => ({ missed: [`review ${++reviews}`] });
    await importFile(store, bytes, "game.rawvf", { review });
    expect(await importFile(store, bytes, "renamed.txt", { review })).toMatchObject({ added: 0, known: 1 });
    const { games } = await store.list();
    expect(games).toMatchObject([
      { result: "won", timeMs: 1500, unranked: ["imported"], importedFrom: "rawvf" },
    ]);
    expect(await store.findings()).toEqual(new Map([[games[0].id, { missed: ["review 1"] }]]));
  });

  it.each([
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n\xff\xfe", "latin1"), /^file: it holds no games/],
    ["Dear diary,\nI lost.\n".repeat(40), /^file: line 1: .*No line of it is a game/],
    ['{\n  "name": "saper"\n}\n', /^file: line 1: .*No line of it is a game/],
    ['{"version":2,"id":"a"}\n'.repeat(50), /^file: line 1: a newer Saper/],
  ])("a file of another kind is one error: %#", async (content, message) => {
    const { report } = await imported(content, "file");
    expect(report).toMatchObject({ failed: 1, unread: 0, problems: [expect.stringMatching(message)] });
  });

  it("keeps a replay's mode and marks, and adds them to a game that release 1 stored without", async () => {
    const { store } = await imported(rawvfOf(900), "a.rawvf");
    expect(await importFile(store, rawvfOf(900, { unfair: "cheat" }), "a")).toMatchObject({ corrected: 1 });
    expect(await importFile(store, rawvfOf(900), "a")).toMatchObject({ known: 1 });
    await importFile(store, rawvfOf(901, { mode: "no-guess" }), "b");
    await importFile(store, rawvfOf(902, { unfair: "known-board" }), "c");
    expect((await store.list()).games).toMatchObject([
      { mode: "classic", unranked: ["imported", "cheat"] },
      { mode: "no-guess", unranked: ["imported"] },
      { mode: "classic", unranked: ["imported", "known-board"], origin: "imported" },
    ]);
  });

  it("as a guest takes none of the player's games, unless they were removed", async () => {
    const { store, games } = await imported(WINS);
    await store.setRemoved([games[0].id], true);
    expect(await importFile(store, WINS, "h")).toMatchObject({ added: 0, removed: 1, known: 1 });
    const report = await importFile(store, `${WINS}5 1685000200 1`, "h", { isGuest: true });
    expect(report).toMatchObject({ added: 1, madeGuests: 1, known: 1 });
    expect((await store.list()).games.map(({ unranked }) => unranked)).toEqual([["guest"], [], ["guest"]]);
  });

  it("an export puts back a damaged replay and lost findings", async () => {
    const [game, findings] = [smallWin(), { missed: ["1-2-1"] }];
    const store = memoryStore();
    await store.add([{ summary: game.summary }]);
    await store.backend.append("replays", 1, [[game.summary.id, "!", "!", null]]);
    const line = `${exportLine(game, findings)}\n`;
    expect(await importFile(store, line + line, "x")).toMatchObject({ added: 0, restored: 1, known: 1 });
    expect(await store.load(game.summary.id)).toEqual(game);
    expect([...(await store.findings()).values()]).toEqual([findings]);
  });

  it("merges training by union, but not a guest's", async () => {
    const [here, there] = [memoryStore(), memoryStore()];
    const answer = (key) => [key, { at: 1, topic: "1-2-1", isRight: true, timeMs: 5 }];
    await here.put(ANSWERS, ["a", "b"].map(answer));
    await there.put(ANSWERS, ["b", "c"].map(answer));
    expect(await exported(there)).toBe("");
    const text = await exported(there, TRAINING_COLLECTIONS);
    expect(await importFile(here, text, "x", { isGuest: true })).toMatchObject({ records: 0 });
    expect(await importFile(here, text, "x")).toMatchObject({ records: 1, problems: [] });
    expect(await importFile(here, text.replaceAll("1-2-1", "9-9"), "x")).toMatchObject({ unread: 2 });
    expect(await here.all(ANSWERS)).toEqual(new Map(["a", "b", "c"].map(answer)));
  });

  it("a folder counts its other files, and names only the replays that fail", async () => {
    const files = [
      fileOf("d/1.rawvf", rawvfOf(901)),
      fileOf("d/no-extension", rawvfOf(902)),
      fileOf("d/history.txt", WINS),
      fileOf("d/cut.avf", "x"),
      fileOf("d/._cut.avf", "x"),
      fileOf("d/numbers.txt", "8 8 1\n"),
      fileOf("d/log.jsonl", '{"a":1}\n'),
      fileOf("d/empty"),
    ];
    const report = await importSource(memoryStore(), { name: "d", files });
    expect(report).toMatchObject({
      added: 4,
      failed: 1,
      others: 4,
      problems: [expect.stringContaining("cut.avf")],
    });
  });

  it("keeps what is done when it is stopped, and then reviews only the rest, in order", async () => {
    const store = memoryStore();
    const times = Array.from({ length: 30 }, (_, at) => 1000 + at);
    const folder = { name: "d", files: times.map((time) => fileOf("a.rawvf", rawvfOf(time))) };
    const first = await importerFor(store, { onProgress: ({ games }) => games === 7 && first.stop() });
    expect(await first.import([folder])).toMatchObject([{ added: 7 }]);
    let reviews = 0;
    const review = () => new Promise((resolve) => setTimeout(resolve, reviews++ % 3, { missed: [] }));
    expect(await importSource(store, folder, { review })).toMatchObject({ added: 23, known: 7 });
    expect([reviews, (await store.list()).games.map(({ timeMs }) => timeMs)]).toEqual([23, times]);
  });

  it("cancels the replay that it is reading when it is stopped, and does not count it as failed", async () => {
    const endless = {
      run() {
        const job = {};
        job.result = new Promise((resolve) => {
          job.cancel = resolve;
        });
        queueMicrotask(() => importer.stop());
        return job;
      },
    };
    const importer = await importerFor(memoryStore(), importJobs(endless));
    expect(await importer.import([fileOf("a.rawvf", rawvfOf(1000))])).toMatchObject([
      { added: 0, failed: 0 },
    ]);
  });

  it("damaged files never fails", async () => {
    const good = Buffer.from(`${WINS}${exportLine(smallWin({ id: "0123456789" }))}\n`);
    const check = async (at, removed, garbage) => {
      const bytes = Buffer.concat([good.subarray(0, at), garbage, good.subarray(at + removed)]);
      return (await importFile(memoryStore(), bytes, "file")).added <= 3;
    };
    const property = fc.asyncProperty(fc.nat(good.length), fc.nat(9), fc.uint8Array(), check);
    await fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  it("a training line with any value in it is either named, or stored so that it reads back", async () => {
    const rows = { answers: ["key", 5, "1-2", true, 900, "0123456789", 3], lessons: ["open", 5] };
    const outcomes = new Set();
    const check = async (collection, at, value) => {
      const data = Object.assign([...rows[collection]], { [at]: value });
      const line = JSON.stringify({ version: 1, collection, format: 1, data });
      const store = memoryStore();
      const { records, problems } = await importFile(store, line, "file");
      outcomes.add(records);
      expect(records + problems.length).toBe(1);
      const kept = await exported(store, TRAINING_COLLECTIONS);
      expect(kept && JSON.parse(kept).data[0]).toBe(records ? data[0] : "");
    };
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat());
    const property = fc.asyncProperty(fc.constantFrom(...Object.keys(rows)), fc.nat(7), value, check);
    await fc.assert(property, { ...SEEDED, numRuns: 400 });
    expect(outcomes.size).toBe(2);
  });
});

describeCorpus("real replays", "replays", (folder) => {
  it("are imported, and survive an export", async () => {
    const store = openFileStore(scratch());
    const names = readdirSync(folder).filter((name) => /\.(avf|evf|rmv|rawvf)$/.test(name));
    for (const name of names) await importFile(store, readFileSync(join(folder, name)), name);
    const { games } = await store.list();
    // Two of the files are one game in different formats.
    expect(games).toHaveLength(names.length - 1);
    expect((await imported(await exported(store), "games.jsonl")).games).toEqual(games);
  });
});
