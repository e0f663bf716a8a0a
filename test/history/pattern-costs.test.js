import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { adviceFor } from "../../src/history/queries/advice.js";
import { timeCosts } from "../../src/history/queries/pattern-costs.js";
import { parseExportLine } from "../../src/history/transfer/portable.js";
import { findingsOf } from "../../src/review/findings.js";
import { judgeGame } from "../../src/review/review.js";
import { describeCorpus } from "../support/corpus.js";
import { DEVICES, playOn, solveInOrder, withIdleClicks } from "./simulated-player.js";

const BOARD = { width: 14, height: 12, mines: 32 };
const { mouse, keys, typed } = DEVICES;

describe("simulated players", () => {
  let boards;
  beforeAll(() => {
    boards = Array.from({ length: 40 }, (_, n) => solveInOrder(BOARD, n % 2 ? 3 : 2, `${n}`));
  });
  const play = (deviceFor, pausesMs, player = "") =>
    boards.map((board, n) => playOn(deviceFor(n), board, pausesMs, `${player} ${n}`));

  it.each([
    ["reduction", { reduction: 800, "1-1": 300 }],
    ["1-1", { "1-1": 1500, reduction: 100 }],
  ])("are told to work on %s, and the planted pauses are found within their errors", (pattern, pausesMs) => {
    const games = play(() => mouse, pausesMs);
    const costs = timeCosts(games);
    expect(costs[0].pattern).toBe(pattern);
    for (const { pattern, extraMs, standardError } of costs) {
      expect(Math.abs(extraMs - (pausesMs[pattern] ?? 0)), pattern).toBeLessThan(4 * standardError);
    }
    expect(costs[0].standardError).toBeLessThan(pausesMs[pattern] / 10);
    const advice = adviceFor(games);
    const times = boards.flatMap(({ steps }) => steps).filter((step) => step.pattern === pattern).length;
    expect(advice).toMatchObject({ kind: "time", pattern, games: 40 });
    expect(Math.abs(advice.msAGame - (times * pausesMs[pattern]) / 40)).toBeLessThan(2 * advice.errorMs);
  });

  it("who click on open cells are told so, and shown a typical game rather than the worst", () => {
    const games = boards.map((board, n) =>
      playOn(mouse, withIdleClicks(board, n === 25 ? 2 : 6), { reduction: 200 }, `${n}`),
    );
    const advice = adviceFor(games);
    expect(advice).toMatchObject({ kind: "habit", habit: "idle-clicks" });
    expect(games.filter((_, n) => n !== 25).map(({ game }) => game)).toContain(advice.example);
    expect(Math.abs(advice.msAGame / advice.perGame - mouse.baseMs)).toBeLessThan(mouse.baseMs / 4);
  });

  it("who jump away from easy moves are told so", () => {
    const restless = Array.from({ length: 20 }, (_, n) => solveInOrder(BOARD, 2, `${n}`, { jumpsEvery: 5 }));
    const games = restless.map((board, n) => playOn(mouse, board, { reduction: 200 }, `${n}`));
    expect(adviceFor(games)).toMatchObject({ kind: "habit", habit: "needless-jumps" });
  });

  it("who search before each jump are told so", () => {
    const games = play(() => ({ ...mouse, searchMs: 1500 }), { reduction: 200 });
    expect(adviceFor(games)).toMatchObject({ kind: "habit", habit: "slow-jumps" });
  });

  it("who have mended a fault are no longer told of it", () => {
    const before = play(() => mouse, { reduction: 5000 });
    const since = [..."abcdefgh"].flatMap((player) => play(() => mouse, {}, player));
    expect(adviceFor([...before, ...since]).kind).toBe("nothing");
  });

  it("with no pause planted are told nothing", () => {
    for (const player of "abc") expect(adviceFor(play(() => mouse, {}, player)).kind).toBe("nothing");
  });

  it("who meet reductions only on a slow device are not told that reductions are slow", () => {
    const games = play((n) => (n % 2 === 0 ? mouse : n % 4 === 1 ? keys : typed), {});
    expect(timeCosts(games).map(({ pattern }) => pattern)).toContain("reduction");
    expect(adviceFor(games).kind).toBe("nothing");
  });

  it("are told nothing on too few games, or on games with hints", () => {
    const games = play(() => mouse, { reduction: 5000 });
    const hinted = games.map(({ game, findings }) => ({ game: { ...game, unranked: ["hint"] }, findings }));
    expect(timeCosts(games.slice(0, 9))).toEqual([]);
    expect(adviceFor([...games.slice(0, 9), ...hinted])).toEqual({ kind: "too-few", games: 9 });
  });
});

it("weighs the games that a pattern lost against the time that another takes", () => {
  const games = (losses) =>
    Array.from({ length: 20 }, (_, n) => ({
      game: { timeMs: 10_000, unranked: [] },
      findings: {
        clicks: 9,
        lossPattern: n < losses ? "1-2" : undefined,
        patternTimes: { hole: [1, 2000 + n] },
      },
    }));
  expect(adviceFor(games(3))).toMatchObject({ kind: "time", pattern: "hole" });
  expect(adviceFor(games(5))).toMatchObject({ kind: "losses", pattern: "1-2", losses: 5, msAGame: 2500 });
});

it.each([
  ["steady", (n) => (n * 7919) % 500, 1],
  ["drifting", (n) => 500 - n * 6, 10],
])(
  "takes the error of a %s player between games or between periods, whichever is larger",
  (_, msOf, size) => {
    const costs = Array.from({ length: 80 }, (_, n) => msOf(n));
    const games = costs.map((ms) => ({
      game: { unranked: [] },
      findings: { patternTimes: { hole: [2, 2 * ms] } },
    }));
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const means = Array.from({ length: 80 / size }, (_, at) => mean(costs.slice(at * size, (at + 1) * size)));
    const error = Math.sqrt(mean(means.map((ms) => (ms - mean(costs)) ** 2)) / (means.length - 1));
    expect(timeCosts(games)).toEqual([
      {
        pattern: "hole",
        perGame: 2,
        extraMs: expect.closeTo(mean(costs)),
        standardError: expect.closeTo(error),
      },
    ]);
    expect(adviceFor(games).errorMs).toBeCloseTo(2 * error);
  },
);

describeCorpus("a real player's games", "collection", (folder) => {
  it("get the same advice from either half, and the halves' pattern costs agree within their errors", () => {
    const lines = readFileSync(`${folder}/hard-games.jsonl`, "utf8").trim().split("\n");
    const games = lines
      .filter((_, at) => at % 5 === 0)
      .map((line) => parseExportLine(line).record)
      .map(({ summary, replay }) => ({ game: summary, findings: findingsOf(judgeGame(replay)) }))
      .sort((a, b) => a.game.startedAt - b.game.startedAt);
    const [first, second] = [0, 1].map((half) => timeCosts(games.filter((_, at) => at % 2 === half)));
    expect([first[0].pattern, second[0].pattern]).toEqual(["reduction", "reduction"]);
    const middle = games.length >> 1;
    const halves = [games.slice(0, middle), games.slice(middle)];
    for (const half of [0, 1]) halves.push(games.filter((_, at) => at % 2 === half));
    expect(halves.map((half) => adviceFor(half).habit)).toEqual(Array(4).fill("idle-clicks"));
    for (const one of first) {
      const other = second.find(({ pattern }) => pattern === one.pattern);
      if (!other) continue;
      const error = Math.hypot(one.standardError, other.standardError);
      expect(Math.abs(one.extraMs - other.extraMs), one.pattern).toBeLessThan(2.5 * error);
    }
  });
});
