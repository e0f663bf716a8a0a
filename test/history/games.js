import fc from "fast-check";
import { makeLayout } from "../../src/board/layout.js";
import { LEVELS } from "../../src/board/levels.js";
import { MODES } from "../../src/board/modes.js";
import { score } from "../../src/game/replay.js";
import { newGameId } from "../../src/history/storage/id.js";
import { layoutOf } from "../support/boards.js";

export const SEEDED = { seed: 20_230_525 };

/** A ranked easy classic win, but for what `changes` says. */
export function summaryOf(changes = {}) {
  const usual = { startedAt: Date.UTC(2024, 0, 2, 3, 4), mode: "classic", result: "won", timeMs: 10_000 };
  return { id: newGameId(), ...LEVELS.easy, ...usual, origin: "dealt", unranked: [], ...changes };
}

/** A record whose summary says what its replay shows. */
export function recordOf(replay, changes = {}) {
  const { width, height, mines } = replay.layout;
  const { result, timeMs, bbbv } = score(replay);
  return { summary: summaryOf({ width, height, mines, result, timeMs, bbbv, ...changes }), replay };
}

export function smallWin(changes = {}) {
  const moves = [
    { timeMs: 0, action: "open", cell: 0 },
    { timeMs: 700, action: "flag", cell: 2 },
    { timeMs: 1500, action: "open", cell: 3 },
  ];
  return { ...recordOf({ layout: layoutOf("..*."), moves }, changes), start: 0 };
}

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const side = fc.integer({ min: 1, max: 12 });

export const anyReplay = fc.record({ width: side, height: side }).chain((size) => {
  const cells = size.width * size.height;
  const move = fc.record({
    wait: fc.oneof(fc.nat(300), fc.nat(2 ** 31 - 1)),
    action: fc.constantFrom("open", "flag", "chord"),
    cell: fc.integer({ min: -1, max: cells - 1 }),
  });
  return fc
    .tuple(fc.uint8Array({ minLength: cells, maxLength: cells, max: 1 }), fc.array(move))
    .map(([mined, steps]) => {
      let clock = 0;
      const moves = steps.map(({ wait, action, cell }) => {
        clock += wait;
        return { timeMs: clock, action, cell };
      });
      return { layout: makeLayout(size, mined), moves };
    });
});

const anySummary = fc
  .tuple(
    fc.constantFrom(
      LEVELS.easy,
      LEVELS.hard,
      { width: 1000, height: 1000, mines: 999_999 },
      { width: 8, height: 8, mines: 0 },
    ),
    fc.record({
      id: fc.oneof(fc.stringMatching(/^[0-9a-z]{10}$/), fc.stringMatching(/^[0-9a-zA-Z][\w-]{0,20}$/)),
      startedAt: fc.integer({ min: 0, max: 4e12 }),
      mode: fc.constantFrom(...MODES),
      result: fc.constantFrom("won", "won", "lost", "abandoned"),
      timeMs: fc.oneof(fc.nat(5), fc.integer({ min: 0, max: 2 ** 40 })),
      unranked: fc.oneof(fc.constant([]), fc.subarray(["hint", "undo", "retry", "imported"])),
      origin: fc.constantFrom("dealt", "daily", "given", "retry", "imported"),
      retryOf: optional(fc.constant("given")),
      grade: optional(fc.constantFrom(1, 4)),
      bbbv: optional(fc.nat(500)),
      daily: optional(fc.constant("2026-12-25")),
      importedFrom: optional(fc.constantFrom("avf", "history.txt")),
      player: optional(fc.string({ unit: fc.constantFrom(...'a"\\{}],\n踩😀ż') })),
    }),
  )
  .map(([spec, fields]) => ({ ...spec, ...fields }));

export const anySummaries = fc.uniqueArray(anySummary, {
  selector: ({ id }) => id,
  maxLength: 60,
  size: "max",
});
