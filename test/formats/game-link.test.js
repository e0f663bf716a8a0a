import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { siteAddress } from "../../src/formats/link-text.js";
import { gameArgument, gameLinksIn, parseGameLink } from "../../src/formats/replay/link.js";
import { writeNumbers } from "../../src/formats/replay/link-numbers.js";
import { guestGameOf, linkedGameOf } from "../../src/history/friends/linked-games.js";
import { gameOfFields } from "../../src/history/transfer/portable.js";
import { anyReplay, smallWin } from "../history/games.js";
import { describeCorpus } from "../support/corpus.js";

const GAME = {
  replay: smallWin().replay,
  start: 0,
  mode: "no-guess",
  name: "Zoë 小明",
  startedAt: Date.UTC(2026, 11, 25, 9),
  daily: "2026-12-25",
  marks: ["hint", "known-board"],
};
/** People keep their links, so this one must give this game in every later release. */
const PINNED = "1.4105uaWnrYgY2hpL106x2n3n7W1clOtaR1200nMDuP6.2c9c04c9";
const LINK = `https://example.org/saper/#game=${PINNED}`;

it("reads and writes the pinned example", () => {
  expect(gameArgument(GAME)).toBe(PINNED);
  expect(parseGameLink(LINK)).toEqual(GAME);
  expect(guestGameOf(GAME).summary).toMatchObject({ id: "5cduzwm0wd", result: "won", timeMs: 1500 });
});

it("gives back any game", () => {
  const property = fc.property(anyReplay, (replay) => {
    const game = { ...GAME, replay, start: undefined };
    expect(parseGameLink(`#game=${gameArgument(game)}`)).toEqual(game);
  });
  fc.assert(property, { seed: 26, numRuns: 200 });
});

it.each([
  ["a full stop", `Beat this: ${LINK}.`],
  ["brackets", `(${LINK})`],
  ["Markdown", `[my game](${LINK})`],
  ["words on the next line", `${LINK}\nbeef and 1234`],
  ["percent-encoding", `https://mail.example/open?url=${encodeURIComponent(LINK)}&id=1`],
  ["percent-encoding twice", encodeURIComponent(encodeURIComponent(LINK))],
  ["line breaks", LINK.replace(/.{7}/g, "$&\r\n")],
  ["a quotation", LINK.replace(/.{1,20}/g, "> $&\n")],
])("survives %s", (_, text) => {
  expect(parseGameLink(text)).toEqual(GAME);
});

it("refuses every cut, lost character and wrong character", () => {
  for (let at = 0; at < PINNED.length; at++) {
    const [before, after] = [PINNED.slice(0, at), PINNED.slice(at + 1)];
    for (const text of [before, before + after, before + (PINNED[at] === "7" ? "8" : "7") + after]) {
      expect(() => parseGameLink(`#game=${text}`)).toThrow(SaperError);
    }
  }
});

it("finds each link of a chat, past one that was cut", () => {
  const found = [...gameLinksIn(`Ann: ${LINK}\nBob: ${LINK.slice(0, -20)}\nAnn: again? ${LINK}!`)];
  expect(found).toEqual([GAME, expect.any(SaperError), GAME]);
});

it("gives a game that can be played back, or a refusal, for any numbers with a right check", () => {
  const valid = [4, 1, 0, 0, 5, 0, 1, 0, 1, 65, 1, 2, 0, 0, 700, 13, 800, 6];
  const number = fc.oneof(fc.nat(6), fc.nat(2000), fc.constantFrom(27, 0xd800, 0x110000, 2 ** 47, 2 ** 49));
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(valid.length), number), { maxLength: 3 }),
    (changes) => {
      const numbers = [...valid];
      for (const [at, value] of changes) numbers[at] = value;
      const digits = writeNumbers(numbers);
      const check = createHash("sha256").update(digits).digest("hex").slice(0, 8);
      const [linked] = gameLinksIn(`#game=1.${digits}.${check}`);
      if (changes.length > 0 && linked instanceof SaperError) return;
      expect(guestGameOf(linked).summary.player ?? "").not.toMatch(/\p{Cc}/u);
    },
  );
  fc.assert(property, { seed: 26, numRuns: 1000 });
});

it("names its limits", () => {
  expect(() => gameArgument({ ...GAME, name: "x".repeat(25) })).toThrow(/24 characters/);
  const moves = Array.from({ length: 40_000 }, (_, at) => ({ timeMs: at, action: "flag", cell: 2 }));
  expect(() => gameArgument({ ...GAME, replay: { ...GAME.replay, moves } })).toThrow(/64 KiB/);
  expect(() => parseGameLink(`#game=1.${"0".repeat(70_000)}`)).toThrow(/64 KiB/);
  expect(() => parseGameLink("#game=2.abc")).toThrow(/newer Saper/);
});

it.each([
  ["https://example.org", "https://example.org/"],
  [" https://example.org/saper#learn ", "https://example.org/saper/"],
  ["http://school.example/saper/index.html?embed", "http://school.example/saper/index.html"],
  ["javascript:alert(1)", undefined],
  ["example.org", undefined],
])("takes the site %j as %j", (text, address) => {
  expect(siteAddress(text)).toBe(address);
});

describeCorpus("real hard games", "collection", (folder) => {
  it("each fit in 1,800 characters, with the longest name, and come back the same", () => {
    for (const line of readFileSync(join(folder, "hard-games.jsonl"), "utf8").trim().split("\n")) {
      const { record } = gameOfFields(JSON.parse(line));
      const link = `https://someone.github.io/saper/#game=${gameArgument(linkedGameOf(record, "🚩".repeat(24)))}`;
      expect(link.length).toBeLessThanOrEqual(1800);
      expect(JSON.stringify(parseGameLink(link).replay)).toBe(JSON.stringify(record.replay));
    }
  });
});
