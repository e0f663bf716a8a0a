import { describe, expect, it } from "vitest";
import { statistics } from "../../src/history/stats.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { statsLines } from "../../src/terminal/reports/stats.js";
import { textWidth } from "../../src/terminal/text.js";
import { summaryOf } from "./games.js";

const LOST = { result: "lost" };
const inTurn = (changes) =>
  changes.map((change, index) => summaryOf({ id: `g${index}`, startedAt: index, ...change }));
const statsOf = (changes, findings = {}) => statistics(inTurn(changes), new Map(Object.entries(findings)));
const timed = (...seconds) => seconds.map((time) => ({ timeMs: time * 1000 }));

describe("statistics", () => {
  it("count streaks in the order played, and an abandoned game ends one", () => {
    const games = inTurn([{}, {}, {}, LOST, {}, { result: "abandoned" }, { unranked: ["hint"] }, {}]);
    expect(statistics(games.reverse(), new Map())).toMatchObject([
      { games: 8, wins: 6, winRate: 0.75, currentStreak: 2, bestStreak: 3 },
    ]);
  });

  it("leave retries out", () => {
    expect(statsOf([LOST, { unranked: ["retry"] }])).toMatchObject([
      { games: 1, wins: 0, bestTimeMs: undefined },
    ]);
  });

  it("take times from ranked and imported wins, and the win rate from games played here", () => {
    const [stats] = statsOf([
      { timeMs: 8000, bbbv: 8 },
      { timeMs: 1000, bbbv: 50, unranked: ["hint"] },
      { timeMs: 500, bbbv: 50, ...LOST },
      { timeMs: 3000, importedFrom: "history.txt" },
      { timeMs: 5000, bbbv: 10, importedFrom: "avf", unranked: ["imported"] },
      { timeMs: 20_000, bbbv: 10 },
    ]);
    expect(stats).toMatchObject({ games: 6, imported: 2, wins: 3, winRate: 0.75, currentStreak: 1 });
    expect(stats).toMatchObject({ bestTimeMs: 3000, medianTimeMs: 6500, bestBbbvPerSecond: 2 });
    expect(stats.recentTimesMs).toEqual([8000, 3000, 5000, 20_000]);
  });

  it("give no win rate for history.txt alone, and no 3BV/s for a win in no time", () => {
    expect(statsOf([{ importedFrom: "history.txt" }])[0].winRate).toBeUndefined();
    expect(statsOf([{ timeMs: 0, bbbv: 1 }])[0].bestBbbvPerSecond).toBeUndefined();
  });

  it("add up causes and missed patterns from the findings", () => {
    const [stats] = statsOf([LOST, LOST, LOST, {}], {
      g0: { lossCause: "blunder", missed: ["a", "b"] },
      g1: { lossCause: "forced-guess", missed: [] },
      g3: { missed: ["b", "b"] },
    });
    expect(stats.losses).toEqual({ "forced-guess": 1, "needless-guess": 0, blunder: 1, unreviewed: 1 });
    expect(stats.missed).toEqual([
      { pattern: "b", count: 3 },
      { pattern: "a", count: 1 },
    ]);
  });
});

describe("the report", () => {
  const report = (stats, look) => statsLines(CATALOGUES.en, stats, { width: 80, unicode: true, ...look });

  it("draws a taller bar for a slower game, in blocks or in ASCII", () => {
    const stats = statsOf(timed(24, 16, 12, 1));
    const chart = (unicode) =>
      report(stats, { unicode })
        .slice(-3)
        .map((line) => line.slice(18));
    expect(chart(true)).toEqual(["24.000 s  █", "          ██▄", " 1.000 s  ███▁"]);
    expect(chart(false)).toEqual(["24.000 s  #", "          ##:", " 1.000 s  ###."]);
  });

  it.each(Object.keys(CATALOGUES))("fits a narrow screen in %s", (language) => {
    const stats = statsOf(timed(...Array.from({ length: 60 }, (_, index) => 100 + index)));
    const lines = statsLines(CATALOGUES[language], stats, { width: 50, unicode: true });
    expect(Math.max(...lines.map(textWidth))).toBe(50);
  });

  it("words known patterns, and shows unknown ones as they were stored", () => {
    const [[pattern, name]] = Object.entries(CATALOGUES.pl.proofs.patterns);
    const stats = statsOf([{}], { g0: { missed: [pattern, pattern, "constructor"] } });
    const lines = statsLines(CATALOGUES.pl, stats, { width: 80, unicode: true });
    expect(lines.slice(-2).map((line) => line.slice(21))).toEqual([`2  ${name}`, "1  constructor"]);
  });
});
