import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { LEVELS } from "../../src/board/levels.js";
import { makeRawvf } from "../../src/formats/replay/rawvf-writer.js";
import { exportLines } from "../../src/history/export.js";
import { Importer, importFile } from "../../src/history/import.js";
import { exportLine } from "../../src/history/portable.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { scratch } from "../support/cli.js";
import { describeCorpus } from "../support/corpus.js";
import { SEEDED, smallWin } from "./games.js";

const WINS = "73 1685000000 1\n200 1685000100 3\n";
const FORGETFUL = { list: async () => ({ games: [] }), add: async () => {}, annotate: async () => {} };

async function imported(content, name = "history.txt") {
  const store = openFileStore(scratch());
  const report = await importFile(store, Buffer.from(content), name);
  return { store, report, games: (await store.list()).games };
}

async function exported(store) {
  let text = "";
  for await (const line of exportLines(store)) text += `${line}\n`;
  return text;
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
    await expect(imported(bad(1000) + WINS)).rejects.toThrow(/line 1: .*the rest was not read/);
  });

  it("is read the same however it arrives in pieces", async () => {
    const bytes = Buffer.from(`\ufeff${WINS}oops`.replaceAll("\n", "\r\n"), "utf16le");
    async function* rest() {
      for (const byte of bytes.subarray(2)) yield Uint8Array.of(byte);
    }
    const report = await new Importer(FORGETFUL, []).import({
      name: "h",
      head: bytes.subarray(0, 2),
      rest: rest(),
    });
    expect(report).toMatchObject({ added: 2, problems: [expect.stringContaining('line 3: "oops"')] });
  });
});

describe("importing", () => {
  it("the same file twice makes no duplicates", async () => {
    const { store, report } = await imported(WINS + WINS);
    expect(report).toMatchObject({ added: 2, known: 2 });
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
    await importFile(store, bytes, "game.rawvf", review);
    expect(await importFile(store, bytes, "renamed.txt", review)).toMatchObject({ added: 0, known: 1 });
    const { games } = await store.list();
    expect(games).toMatchObject([
      { result: "won", timeMs: 1500, unranked: ["imported"], importedFrom: "rawvf" },
    ]);
    expect(await store.findings()).toEqual(new Map([[games[0].id, { missed: ["review 1"] }]]));
  });

  it("a file of another kind is one error", async () => {
    const picture = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n\xff\xfe", "latin1");
    await expect(imported(picture, "a.png")).rejects.toThrow("a.png: it holds no games");
  });

  it("damaged files never fails with anything but a SaperError", async () => {
    const good = Buffer.from(`${WINS}${exportLine(smallWin({ id: "0123456789" }))}\n`);
    const check = async (at, removed, garbage) => {
      const bytes = Buffer.concat([good.subarray(0, at), garbage, good.subarray(at + removed)]);
      const outcome = await importFile(FORGETFUL, bytes, "file").catch((error) => error);
      return outcome instanceof SaperError || outcome.added <= 3;
    };
    const property = fc.asyncProperty(fc.nat(good.length), fc.nat(9), fc.uint8Array(), check);
    await fc.assert(property, { ...SEEDED, numRuns: 1000 });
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
