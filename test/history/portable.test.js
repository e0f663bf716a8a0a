import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SaperError } from "../../src/base/error.js";
import { makeLayout } from "../../src/board/layout.js";
import { packReplay, unpackReplay } from "../../src/history/storage/packed-replay.js";
import { exportLine } from "../../src/history/transfer/export.js";
import { parseExportLine } from "../../src/history/transfer/portable.js";
import { layoutOf } from "../support/boards.js";
import { anyReplay, recordOf, SEEDED, smallWin } from "./games.js";

/** The result, or undefined for a SaperError. Any other error fails the test. */
function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    expect(error).toBeInstanceOf(SaperError);
    return undefined;
  }
}

describe("a packed replay", () => {
  it("unpacks to the same game", () => {
    const roundTrip = (replay) => {
      expect(unpackReplay(replay.layout, packReplay(replay))).toEqual(replay);
    };
    fc.assert(fc.property(anyReplay, roundTrip), SEEDED);
  });

  it("has the bytes that stored games rely on", () => {
    const { layout, moves } = packReplay(smallWin().replay);
    expect([...Buffer.from(layout, "base64")]).toEqual([0b0100]);
    expect([...Buffer.from(moves, "base64")]).toEqual([0, 3, 188, 5, 10, 160, 6, 12]);
  });

  it("holds the largest board in a bit a cell", () => {
    const size = { width: 1000, height: 1000 };
    const mined = new Uint8Array(1e6).map((_, cell) => (cell % 7 === 0 ? 1 : 0));
    const moves = [{ timeMs: 0, action: "chord", cell: 999_999 }];
    const packed = packReplay({ layout: makeLayout(size, mined), moves });
    expect(packed.layout.length).toBeLessThan(170_000);
    const unpacked = unpackReplay(size, packed);
    expect(Buffer.compare(unpacked.layout.mined, mined)).toBe(0);
    expect(unpacked.moves).toEqual(moves);
  });

  it.each([
    [{ width: 1001, height: 1 }, "BA==", "", /impossible size/],
    [{ width: 9, height: 1 }, "BA==", "", /do not fit/],
    [{ width: 4, height: 1 }, "!", "", /base64/],
    [{ width: 4, height: 1 }, "BA==", "AA==", /cut short/],
    [{ width: 4, height: 1 }, "BA==", "AA8=", /outside/],
  ])("is refused when damaged: %j %s %s", (size, layout, moves, cause) => {
    expect(() => unpackReplay(size, { layout, moves })).toThrow(cause);
  });

  it("never yields an impossible move from random bytes", () => {
    const check = (moves) => {
      const replay = unlessRefused(() => unpackReplay({ width: 4, height: 2 }, { layout: "BA==", moves }));
      return (replay?.moves ?? []).every(
        ({ cell, timeMs }) => cell >= -1 && cell < 8 && Number.isSafeInteger(timeMs),
      );
    };
    fc.assert(fc.property(fc.base64String(), check), { ...SEEDED, numRuns: 2000 });
  });
});

describe("an export line", () => {
  const findings = { lossCause: "blunder", missed: ["1-2-1"] };
  const fields = JSON.parse(exportLine(smallWin({ id: "0123456789" }), findings));
  const parseWith = (changes) => parseExportLine(JSON.stringify({ ...fields, ...changes }));

  it("reads back as the same game", () => {
    const roundTrip = (replay) => {
      const record = {
        ...recordOf(replay, { unranked: ["hint"], daily: "2026-12-25", player: "踩 ż" }),
        start: 0,
      };
      expect(parseExportLine(exportLine(record, findings))).toEqual({ record, findings });
    };
    fc.assert(fc.property(anyReplay, roundTrip), SEEDED);
  });

  it.each([
    [{ timeMs: 1 }, '"timeMs" is 1, but its replay shows 1500'],
    [{ result: "lost" }, '"result" is lost, but its replay shows won'],
    [{ bbbv: 99 }, '"bbbv" is 99'],
    [{ mines: 2 }, '"mines" is 2'],
    [{ replay: packReplay({ layout: layoutOf("..*."), moves: [] }) }, "shows abandoned"],
    [{ mines: 5, replay: undefined }, "more mines than cells"],
    [{ start: [2, 1] }, "start cell"],
    [{ start: [{ toString: 0 }, 1] }, "start cell"],
    [{ width: 1001 }, '"width"'],
    [{ id: "=1+1" }, '"id"'],
    [{ startedAt: "yesterday" }, '"startedAt"'],
    [{ player: "x".repeat(201) }, '"player"'],
    [{ startedAt: "2026-02-31T10:00:00.000Z" }, '"startedAt"'],
    [{ startedAt: "2025-02-29T10:00:00Z" }, '"startedAt"'],
    [{ daily: "2026-04-31" }, '"daily"'],
    [{ bbbv: 4, replay: undefined }, '"bbbv" is missing or impossible'],
    [{ bbbv: 0, replay: undefined }, '"bbbv" is missing or impossible'],
    [{ mode: "moving" }, '"mode" is "moving", which this Saper does not know'],
    [{ origin: "given" }, '"unranked"'],
    [{ grade: 2 }, '"grade"'],
    [{ findings: { missed: [], clicks: -1 } }, '"findings"'],
    [{ version: 2 }, "a newer Saper"],
    [{ version: undefined }, "not a game"],
  ])("is refused with %j", (changes, cause) => {
    expect(() => parseWith(changes)).toThrow(cause);
  });

  it("is refused by the field's name when a value is nested too deep to quote", () => {
    const deep = "[".repeat(50_000) + "]".repeat(50_000);
    const line = exportLine(smallWin()).replace(/"mode":"[^"]*"/, `"mode":${deep}`);
    expect(() => parseExportLine(line)).toThrow('"mode" is "…"');
  });

  it("lets an abandoned game's clock run on after its last move", () => {
    const { layout, moves } = smallWin().replay;
    const record = recordOf({ layout, moves: moves.slice(0, 2) }, { timeMs: 9000 });
    expect(parseExportLine(exportLine(record)).record.summary.timeMs).toBe(9000);
  });

  it("keeps no terminal escapes from a name", () => {
    expect(parseWith({ player: "\x1b[2J\x9b" }).record.summary.player).toBe("\ufffd[2J\ufffd");
  });

  it("with any field replaced is refused, or can be written and read again", () => {
    const check = (field, value) => {
      const game = unlessRefused(() => parseWith({ [field]: value }));
      if (game) expect(parseExportLine(exportLine(game.record, game.findings))).toEqual(game);
    };
    const anyField = fc.constantFrom(...Object.keys(fields), "player", "daily");
    fc.assert(fc.property(anyField, fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(9)), check), {
      ...SEEDED,
      numRuns: 2000,
    });
  });
});
