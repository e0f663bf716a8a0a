import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { DailyRecord } from "../../src/history/queries/daily.js";

const DAY_MS = 86_400_000;
/** Five days before a leap day. */
const START = Date.UTC(2028, 1, 24);
const dateOf = (day) => new Date(START + day * DAY_MS).toISOString().slice(0, 10);

function daily(day, { level = "easy", result = "won", atMs = 1000, unranked = [], ...rest } = {}) {
  const startedAt = START + day * DAY_MS + atMs;
  const id = `${day}-${level}-${atMs}`;
  return { id, ...LEVELS[level], mode: "no-guess", daily: dateOf(day), startedAt, result, unranked, ...rest };
}

describe("the daily record", () => {
  it("has the streaks that counting day by day gives, in whatever order the games were stored", () => {
    const game = fc.record({
      day: fc.integer({ min: 0, max: 11 }),
      level: fc.constantFrom("easy", "hard"),
      result: fc.constantFrom("won", "won", "lost"),
      atMs: fc.constantFrom(0, 1000, DAY_MS - 1, DAY_MS),
      unranked: fc.constantFrom([], [], ["daily-again"], ["hint"], ["guest"]),
    });
    const check = (specs) => {
      const record = new DailyRecord(specs.map(({ day, ...rest }) => daily(day, rest)));
      const counts = ({ result, atMs, unranked }) =>
        result === "won" && atMs < DAY_MS && unranked[0] !== "guest";
      const days = Array.from({ length: 12 }, (_, day) =>
        specs.some((spec) => spec.day === day && counts(spec)) ? "W" : " ",
      ).join("");
      expect(record.streak(dateOf(11))).toBe(/(W*) ?$/.exec(days)[1].length);
      expect(record.bestStreak).toBe(Math.max(...days.split(" ").map((wins) => wins.length)));
    };
    fc.assert(fc.property(fc.array(game, { maxLength: 40, size: "max" }), check), { seed: 1 });
  });

  it("lists one first try at each board, oldest first, also after two devices have each made one", () => {
    const games = [
      daily(1, { atMs: 9000 }),
      daily(1, { atMs: 5000, result: "lost" }),
      daily(1, { level: "hard", atMs: 2000, unranked: ["daily-again"] }),
      daily(0, { level: "evil" }),
      daily(2, { atMs: DAY_MS }),
      daily(3, { unranked: ["guest"] }),
    ];
    const record = new DailyRecord(games);
    expect(record.firstTries.map(({ game }) => game)).toEqual([games[3], games[1]]);
    expect([0, 1, 2, 3].map((day) => record.resultOn(dateOf(day)))).toEqual([
      "won",
      "won",
      "won-later",
      undefined,
    ]);
  });
});
