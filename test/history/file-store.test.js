import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 as zlibCrc32 } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeLayout } from "../../src/board/layout.js";
import { newGameId } from "../../src/history/storage/id.js";
import { openFileStore } from "../../src/node/storage/file-store.js";
import { scratch } from "../support/cli.js";
import { anySummaries, recordOf, SEEDED, smallWin, summaryOf } from "./games.js";

/** A stored line, made as the documentation says and with none of the store's code. */
const line = (data) => `\n{"v":1,"crc":"${zlibCrc32(data).toString(16).padStart(8, "0")}","data":${data}}\n`;

/** Three stored games, and where each one's record lies in the file of summaries. */
async function threeGames() {
  const home = scratch();
  const records = [smallWin(), smallWin({ player: "踩}{" }), smallWin({ unranked: ["hint"] })];
  await openFileStore(home).add(records);
  const file = join(home, "games.jsonl");
  const bytes = readFileSync(file);
  const places = [...bytes.toString().matchAll(/.+/g)].map((match, index) => ({
    summary: records[index].summary,
    start: match.index,
    end: match.index + match[0].length,
  }));
  return { home, records, file, bytes, places };
}

describe("the file store", () => {
  it("lists what was added", async () => {
    const home = scratch();
    const check = async (games) => {
      rmSync(join(home, "games.jsonl"), { force: true });
      await openFileStore(home).add(games.map((summary) => ({ summary })));
      expect(await openFileStore(home).list()).toEqual({ removed: [], games, damage: [] });
    };
    await fc.assert(fc.asyncProperty(anySummaries, check), { ...SEEDED, numRuns: 50 });
  });

  it("reads and writes format 1", async () => {
    const files = {
      "games.jsonl": line(
        '["0123456789",1685000000000,4,1,1,"modern","won",1500,2,["hint"],null,null,"\\u017c"]',
      ),
      "replays.jsonl": line('["0123456789","BA==","AAO8BQqgBgw=",0]'),
      "findings.jsonl": line('["0123456789",null,["1-2-1"]]'),
    };
    const record = smallWin({
      id: "0123456789",
      startedAt: 1685e9,
      mode: "modern",
      unranked: ["hint"],
      player: "ż",
    });
    const findings = new Map([["0123456789", { missed: ["1-2-1"] }]]);
    const [read, written] = [scratch(), scratch()];
    await openFileStore(written).add([record]);
    await openFileStore(written).annotate(findings);
    for (const [name, text] of Object.entries(files)) {
      // Findings have gained fields, so they are written as version 2. The rest of the line is the same.
      const expected = name === "findings.jsonl" ? text.replace('"v":1', '"v":2') : text;
      expect(readFileSync(join(written, name), "utf8")).toBe(expected);
      writeFileSync(join(read, name), text);
    }
    expect(await openFileStore(read).load("0123456789")).toEqual(record);
    expect(await openFileStore(read).findings()).toEqual(findings);
  });

  it("makes no folder by being read", async () => {
    const home = join(scratch(), "absent");
    const store = openFileStore(home);
    expect([await store.list(), await store.load("x")]).toEqual([
      { removed: [], games: [], damage: [] },
      undefined,
    ]);
    expect(existsSync(home)).toBe(false);
  });

  it("lists an id that was stored twice once", async () => {
    const store = openFileStore(scratch());
    const first = smallWin();
    await store.add([first, { summary: summaryOf({ id: first.summary.id }) }]);
    expect((await store.list()).games).toEqual([first.summary]);
  });

  it("loads games that another process added later, long ones too", async () => {
    const { home, records } = await threeGames();
    const store = openFileStore(home);
    expect(await store.load(records[1].summary.id)).toEqual(records[1]);
    const moves = Array.from({ length: 60_000 }, (_, timeMs) => ({
      timeMs,
      action: "flag",
      cell: timeMs % 400,
    }));
    const long = recordOf({ layout: makeLayout({ width: 20, height: 20 }, new Uint8Array(400)), moves });
    const last = smallWin();
    await openFileStore(home).add([long, last]);
    expect((await store.load(long.summary.id)).replay.moves.at(-1)).toEqual(moves.at(-1));
    expect(await store.load(last.summary.id)).toEqual(last);
  });

  it("gives no game another's moves when lines are deleted while it is open", async () => {
    const home = scratch();
    const records = [0, 1, 3].map((start) => ({ ...smallWin(), start }));
    const store = openFileStore(home);
    await store.add(records);
    await store.load(records[0].summary.id);
    const file = join(home, "replays.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").replace(/\n.+\n/, ""));
    expect(await store.load(records[1].summary.id)).toEqual(records[1]);
    rmSync(file);
    const next = smallWin();
    await store.add([next]);
    expect(await store.load(next.summary.id)).toEqual(next);
  });

  it("stores whole milliseconds, and no id that it could not read back", async () => {
    const store = openFileStore(scratch());
    await store.add([{ summary: summaryOf({ timeMs: 12.6, startedAt: -5 }) }]);
    await expect(store.add([{ summary: summaryOf({ id: 'a"b' }) }])).rejects.toThrow(
      "cannot be a record's key",
    );
    expect((await store.list()).games).toMatchObject([{ timeMs: 13, startedAt: 0 }]);
  });
});

describe("a file cut at any byte, or with garbage in it", () => {
  it("cut: gives every whole record, reports the torn one, and takes new games", async () => {
    const { home, file, bytes, places } = await threeGames();
    const next = summaryOf();
    for (let length = 0; length <= bytes.length; length++) {
      writeFileSync(file, bytes.subarray(0, length));
      const whole = places.filter(({ end }) => end <= length).map(({ summary }) => summary);
      const isTorn = places.some(({ start, end }) => start < length && length < end);
      const damage = isTorn ? [{ file, kind: "damaged", lines: [2 * whole.length + 2] }] : [];
      const store = openFileStore(home);
      expect(await store.list()).toEqual({ removed: [], games: whole, damage });
      await store.add([{ summary: next }]);
      expect(await store.list()).toEqual({ removed: [], games: [...whole, next], damage });
      expect(readFileSync(file).subarray(0, length).equals(bytes.subarray(0, length))).toBe(true);
    }
  });

  it("with garbage: gives every untouched record, and no false one", async () => {
    const { home, file, bytes, places } = await threeGames();
    const check = async (at, removed, garbage) => {
      const damaged = Buffer.concat([bytes.subarray(0, at), garbage, bytes.subarray(at + removed)]);
      writeFileSync(file, damaged);
      const whole = places.filter(({ start, end }) => damaged.includes(bytes.subarray(start, end)));
      const { games, damage } = await openFileStore(home).list();
      expect(games).toEqual(whole.map(({ summary }) => summary));
      if (whole.length < places.length) expect(damage).not.toEqual([]);
    };
    const garbage = fc.uint8Array({ minLength: 1 });
    await fc.assert(fc.asyncProperty(fc.nat(bytes.length), fc.nat(20), garbage, check), {
      ...SEEDED,
      numRuns: 1000,
    });
  });

  it("with one bit changed: never gives a changed game", async () => {
    const { home, file, bytes, places } = await threeGames();
    for (let bit = 0; bit < places[0].end * 8; bit++) {
      writeFileSync(file, Uint8Array.from(bytes).with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7))));
      const { games } = await openFileStore(home).list();
      expect(games).toEqual(places.slice(-Math.max(games.length, 2)).map(({ summary }) => summary));
    }
  });

  it("with Windows' line ends: is not damaged", async () => {
    const { home, file, bytes, records } = await threeGames();
    writeFileSync(file, bytes.toString().replaceAll("\n", "\r\n"));
    expect(await openFileStore(home).list()).toEqual({
      removed: [],
      games: records.map(({ summary }) => summary),
      damage: [],
    });
  });

  it("of replays: costs one game its moves, and is reported once", async () => {
    const { home, records } = await threeGames();
    const file = join(home, "replays.jsonl");
    writeFileSync(file, readFileSync(file).subarray(0, -9));
    const reported = [];
    const store = openFileStore(home, (damage) => reported.push(damage));
    const { summary } = records[2];
    expect([await store.load(summary.id), await store.load(summary.id)]).toEqual([{ summary }, { summary }]);
    expect(await store.load(records[1].summary.id)).toEqual(records[1]);
    expect(reported).toEqual([{ file, kind: "damaged", lines: [6] }]);
  });

  it("from a newer format: is reported as that, and left intact", async () => {
    const { home, file } = await threeGames();
    const newer = '\n{"v":2,"game":{"id":"0123456789"}}\n';
    appendFileSync(file, newer);
    const store = openFileStore(home);
    await store.add([smallWin()]);
    const { games, damage } = await store.list();
    expect([games.length, damage]).toEqual([4, [{ file, kind: "newer", lines: [8] }]]);
    expect(readFileSync(file, "utf8")).toContain(newer);
  });
});

describe("a value that this release does not know", () => {
  it.each([
    '8,8,10,"moving","won",1500',
    '8,8,10,"modern","withdrawn",1500',
    '8,8,10,"modern","won",1500,2,["luck"]',
    '8,8,10,"modern","won",1500,2,null,null,null,null,"duel"',
    '8,8,10,"no-guess","won",1500,2,null,null,null,null,"dealt",null,5',
    '8,8,10,"no-guess","won",1500,2,null,null,null,null,"dealt",null,4,"hexagons"',
    '"8",8,10,"modern","won",1500',
  ])("is reported, and not read as another: %s", async (fields) => {
    const { home, file, records } = await threeGames();
    appendFileSync(file, line(`["0123456789",1685000000000,${fields}]`));
    expect(await openFileStore(home).list()).toMatchObject({
      games: records.map(({ summary }) => summary),
      damage: [{ file, kind: "unknown", lines: [8] }],
    });
  });
});

describe("a new collection", () => {
  const NOTES = {
    name: "notes",
    version: 1,
    keeps: "last",
    encode: (text) => [text],
    decode: ([text]) => text,
  };
  const SIGNED_NOTES = {
    ...NOTES,
    version: 2,
    encode: ({ text, by }) => [by, text],
    decode: ([first, second], _, version) => (version === 1 ? { text: first } : { text: second, by: first }),
  };

  it("needs only its declaration, and a later version reads an earlier one", async () => {
    const home = scratch();
    const reported = [];
    const store = openFileStore(home, (damage) => reported.push(damage));
    await store.put(NOTES, Object.entries({ a: "old", b: "{踩}" }));
    expect(await store.some(NOTES, ["a", "z"])).toEqual(new Map([["a", "old"]]));
    await openFileStore(home).put(SIGNED_NOTES, [["a", { text: "new", by: "me" }]]);
    const expected = new Map(Object.entries({ a: { text: "new", by: "me" }, b: { text: "{踩}" } }));
    expect([await store.all(SIGNED_NOTES), await store.some(SIGNED_NOTES, ["a", "b"])]).toEqual([
      expected,
      expected,
    ]);
    expect(reported).toEqual([]);
    expect((await store.all(NOTES)).get("a")).toBe("old");
    expect(reported).toEqual([{ file: join(home, "records/notes.jsonl"), kind: "newer", lines: [6] }]);
  });
});

it("new ids are ten characters that are easy to type", () => {
  expect(newGameId()).toMatch(/^[0-9a-df-hjkmnp-z]{10}$/);
});
