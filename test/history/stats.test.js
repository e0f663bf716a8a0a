import { describe, expect, it } from "vitest";
import { reportOnDay, statistics } from "../../src/history/queries/stats.js";
import { periodsOf } from "../../src/history/queries/time-breakdown.js";
import { trendsOf } from "../../src/history/queries/trend.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { statsLines } from "../../src/terminal/reports/stats.js";
import { textWidth } from "../../src/terminal/text.js";
import { summaryOf } from "./games.js";

const LOST = { result: "lost" };
const inTurn = (changes) =>
  changes.map((change, index) => summaryOf({ id: `g${index}`, startedAt: index, ...change }));
const overall = (changes, findings = {}) => statistics(inTurn(changes), new Map(Object.entries(findings)));
const statsOf = (changes, findings) => overall(changes, findings).groups.map(({ stats }) => stats);
const timed = (...seconds) => seconds.map((time) => ({ timeMs: time * 1000 }));

describe("statistics", () => {
  it("count streaks in the order played, and an abandoned game ends one", () => {
    const games = inTurn([{}, {}, {}, LOST, {}, { result: "abandoned" }, { unranked: ["hint"] }, {}]);
    expect(statistics(games.reverse(), new Map()).groups).toMatchObject([
      { stats: { games: 8, wins: 6, winRate: 0.75, currentStreak: 2, bestStreak: 3 } },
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

  it("count no given board in the win rate, and no known board or cheat in a best or a median", () => {
    const replay = (reason) => ({ timeMs: 1, importedFrom: "evf", unranked: ["imported", reason] });
    const given = { ...LOST, origin: "given", unranked: ["given-board"] };
    const [stats] = statsOf([
      { timeMs: 9000, bbbv: 9 },
      given,
      ...["known-board", "cheat", "guest"].map(replay),
    ]);
    expect(stats).toMatchObject({ games: 4, imported: 2, winRate: 1, currentStreak: 1 });
    expect(stats).toMatchObject({ bestTimeMs: 9000, medianTimeMs: 9000, bestBbbvPerSecond: 1 });
  });

  it("add up causes and missed patterns, but not what release 1 called missed", () => {
    const [stats] = statsOf([LOST, LOST, LOST, {}], {
      g0: { lossCause: "blunder", missed: ["a", "b"], clicks: 5 },
      g1: { lossCause: "forced-guess", missed: ["satisfied"] },
      g3: { missed: ["b", "b"], clicks: 5 },
    });
    expect(stats.losses).toEqual({ "forced-guess": 1, "needless-guess": 0, blunder: 1, unreviewed: 1 });
    expect(stats.missed).toEqual([
      { pattern: "b", count: 3 },
      { pattern: "a", count: 1 },
    ]);
  });
});

it.each([10, 700])("a trend of %i wins has the medians and the bests that sorting gives", (count) => {
  const times = Array.from({ length: count }, (_, at) => 20_000 + ((at * 7919) % 101) * 100 - at * 10);
  const trends = trendsOf(times.map((timeMs) => ({ game: summaryOf({ timeMs, bbbv: 50 }) })));
  expect(trends.map(({ figure }) => figure)).toEqual(["time", "speed"]);
  const [{ points, window }, speed] = trends;
  const expected = times.map((value, at) => {
    const last = times.slice(Math.max(at + 1 - window, 0), at + 1).sort((a, b) => a - b);
    const median = (last[Math.floor((last.length - 1) / 2)] + last[Math.ceil((last.length - 1) / 2)]) / 2;
    return { value, median, isBest: value < Math.min(...times.slice(0, at)) };
  });
  expect(points).toMatchObject(expected);
  expect(speed.points.map(({ isBest }) => isBest)).toEqual(expected.map(({ isBest }) => isBest));
});

describe("the report", () => {
  const report = (all, language = "en", width = 80) =>
    statsLines(CATALOGUES[language], all, { width, hasCharts: true });

  it("opens with the one thing to work on, and repeats it where the terminal has scrolled it away", () => {
    const adviceAt = (height) =>
      statsLines(CATALOGUES.en, overall(timed(60, 10)), { width: 80, height, hasCharts: true }).flatMap(
        (line, at) => (line.startsWith("One thing to work on") ? at : []),
      );
    const { length } = report(overall(timed(60, 10)));
    expect(adviceAt(undefined)).toEqual([0]);
    expect(adviceAt(length + 1)).toEqual([0]);
    expect(adviceAt(length)).toEqual([0, length + 1]);
  });

  it("draws wins over their dates, with the median and each new best", () => {
    const days = [0, 1, 2, 3, 24];
    const games = timed(60, 10, 50, 20, 40).map((game, at) => ({
      ...game,
      bbbv: undefined,
      startedAt: new Date(2026, 0, 1 + days[at], 12).getTime(),
    }));
    const lines = report(overall(games), "en", 44);
    const top = lines.findIndex((line) => line.includes("|"));
    expect(lines.slice(top, top + 7).map((line) => line.slice(10))).toEqual([
      "60.000 s |*",
      "         |  o",
      "         |                       o",
      "         | o o",
      "         |   .",
      "10.000 s | *",
      "         2026-01-01     2026-01-25",
    ]);
  });

  it.each(Object.keys(CATALOGUES))("fits a narrow screen in %s", (language) => {
    const games = timed(...Array.from({ length: 60 }, (_, index) => 100 + index));
    const found = { missed: ["hole"], clicks: 9, solvedBbbv: 5, patternTimes: { reduction: [2, 900] } };
    const findings = Object.fromEntries(games.map((_, at) => [`g${at}`, found]));
    expect(Math.max(...report(overall(games, findings), language, 50).map(textWidth))).toBe(50);
  });

  it("names a missed one-clue move only where it lost the game, and an unknown pattern as it was stored", () => {
    const missed = ["satisfied", "satisfied", "satisfied", "hole", "hole", "full", "constructor"];
    const lines = report(
      overall([LOST], { g0: { missed, lossCause: "blunder", lossPattern: "full", clicks: 9 } }),
      "pl",
    );
    expect(lines.slice(-3).map((line) => line.slice(23))).toEqual([
      "2 razy  Wzorzec Dziura",
      " 1 raz  constructor",
      " 1 raz  Wzorzec Na styk",
    ]);
  });

  it("says why its counts and its best differ from the history's", () => {
    const games = [
      { timeMs: 9000 },
      { timeMs: 5000, importedFrom: "avf", unranked: ["imported"] },
      { timeMs: 1000, unranked: ["hint"] },
      { unranked: ["retry"] },
      { importedFrom: "avf", unranked: ["imported", "guest"] },
    ];
    expect(report(overall(games)).slice(-5)).toEqual([
      "  Imported games and shared boards don't count for games won or wins in a row.",
      "  Your best time here is from an imported game.",
      "  Times and charts leave out 1 win (reason: hint or odds).",
      "",
      "History also lists 1 retry and 1 game by other players, not counted here.",
    ]);
  });

  it("keeps one-off custom boards from crowding the levels out", () => {
    const oneOffs = Array.from({ length: 40 }, (_, at) => ({ width: 31 + at }));
    const lines = report(overall([{}, ...oneOffs, ...Array(10).fill({ width: 12 })]));
    const headings = lines.filter((line) => /^\w/.test(line));
    expect(headings).toEqual([
      expect.any(String),
      expect.stringMatching(/^Easy/),
      expect.stringMatching(/12x8/),
      "Other custom boards",
    ]);
    expect(lines.length - lines.indexOf("Other custom boards")).toBe(7);
  });
});

it("counts the wins in the last hundred games that were dealt here", () => {
  const games = [
    ...Array(50).fill({}),
    ...Array(70).fill(LOST),
    { importedFrom: "avf", unranked: ["imported"] },
  ];
  expect(overall(games).groups[0].last).toEqual({ games: 100, wins: 30 });
});

it("sums up one local day", () => {
  const at = (day, hour) => ({ startedAt: new Date(2026, 2, day, hour).getTime() });
  const games = [
    { ...at(4, 23), timeMs: 7000 },
    { ...at(5, 0), timeMs: 9000 },
    { ...at(5, 9), timeMs: 1000, unranked: ["hint"] },
    { ...at(5, 23), timeMs: 2000, ...LOST },
    { ...at(6, 0), timeMs: 8000 },
  ];
  expect(reportOnDay(overall(games), at(5, 12).startedAt)).toMatchObject([
    { games: 3, wins: 2, playedMs: 12_000, best: { timeMs: 9000, isPersonalBest: false } },
  ]);
});

describe("the parts of the time", () => {
  /** Each unit of 3BV takes 100 ms of short steps, and three games in four lose 5 s more in a jump. */
  function player(count) {
    const games = [];
    const findings = {};
    for (let at = 0; at < count; at++) {
      const bbbv = 100 + 100 * (Math.floor(at / 4) % 2);
      const jumpsMs = at % 4 === 0 ? 0 : 5000;
      games.push({
        bbbv,
        timeMs: bbbv * 100 + jumpsMs,
        startedAt: new Date(2026, at >> 3, 1 + (at % 8)).getTime(),
      });
      const timeParts = [bbbv, bbbv * 100, 0, 0, Math.sign(jumpsMs), jumpsMs, ...Array(8).fill(0)];
      findings[`g${at}`] = { missed: [], clicks: bbbv, timeParts };
    }
    return overall(games, findings);
  }

  it("are means for one win, beside those of the games that were the best for their 3BV", () => {
    expect(player(16).groups[0].stats.timeParts.filter(({ ms }) => ms > 0)).toEqual([
      { part: "short-steps", count: 150, ms: 15_000, bestMs: 15_000 },
      { part: "jumps", count: 0.75, ms: 3750, bestMs: 0 },
    ]);
    expect(player(9).groups[0].stats.timeParts).toEqual([]);
  });

  it("give no column to a month with few wins, and no trend to fewer than ten wins", () => {
    const text = (statistics) => statsLines(CATALOGUES.en, statistics, { width: 200 }).join("\n");
    const { countedWins } = player(16).groups[0];
    expect(periodsOf(countedWins.slice(0, 12), 6).map(({ wins }) => wins)).toEqual([8]);
    expect(text(player(10))).toContain("in your first 5 wins");
    expect(text(player(9))).toContain("The best was");
    expect(text(player(9))).not.toContain("in your first");
  });

  it("are shown by month, and a summary has neither months nor charts", () => {
    const text = (look) =>
      statsLines(CATALOGUES.en, player(16), { width: 80, hasCharts: true, ...look }).join("\n");
    expect(text({})).toMatch(/2026-01 +2026-02\n +Wins +8 +8\n +One-cell moves +15.0 s +15.0 s/);
    expect(text({ isSummary: true })).toMatch(/Whole game +18.8 s +15.0 s/);
    expect(text({ isSummary: true })).not.toMatch(/2026-02|\|/);
  });
});
