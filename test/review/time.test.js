import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { distanceBetween } from "../../src/board/size.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { pathLength, rqp, stnb } from "../../src/review/figures.js";
import { findingsOf } from "../../src/review/findings.js";
import { judgeGame, withExplanation } from "../../src/review/review.js";
import { Report } from "../../src/wording/report.js";
import { layoutOf } from "../support/boards.js";
import { fractions, luckyGame } from "./games.js";

const GAME = luckyGame(LEVELS.hard, "timed 2");
const JUDGED = judgeGame(GAME).moves;

/** The same moves, each after the pause that `pauseOf` gives it. */
function timed(pauseOf) {
  let timeMs = 0;
  const moves = JUDGED.map((move, at) => {
    if (at > 0)
      timeMs += Math.round(pauseOf(move, distanceBetween(GAME.layout, JUDGED[at - 1].cell, move.cell)));
    return { action: move.action, cell: move.cell, timeMs };
  });
  return { layout: GAME.layout, moves };
}

const clicks = (layout, ...list) => ({
  layout,
  moves: list.map(([action, cell], at) => ({ action, cell, timeMs: at * 1000 })),
});

describe("where the time went", () => {
  it.each([
    ["a mouse", (distance) => 100 + 250 * Math.log1p(distance)],
    ["keys", (distance) => 200 + 180 * distance],
    ["typed moves", () => 2500],
  ])("finds a planted pause, and no other, for %s", (_, travel) => {
    const noise = fractions("noise");
    const planted = { reduction: 400, null: 700 };
    const replay = timed(
      ({ pattern }, distance) => travel(distance) + (planted[pattern] ?? 0) + 40 * noise(),
    );
    const { time, score } = judgeGame(replay);
    expect(time.patterns[0].pattern).toBe("reduction");
    for (const { pattern, count, extraMs } of time.patterns) {
      expect(count).toBe(JUDGED.filter((move) => move.pattern === pattern).length);
      expect(Math.abs(extraMs / count - (planted[pattern] ?? 0))).toBeLessThan(30);
    }
    const guesses = JUDGED.slice(1).filter((move) => move.pattern === null).length;
    expect(time.parts.guesses.count).toBe(guesses);
    expect(Object.values(time.parts).reduce((sum, { ms }) => sum + ms, 0)).toBe(score.timeMs);
  });

  it("stops at a slow move and not at a far one, and gives its reason", () => {
    const slow = JUDGED.find((move) => move.pattern === "reduction");
    const replay = timed((move, distance) => 200 + 150 * distance + (move === slow ? 3000 : 0));
    const { time, moves } = judgeGame(replay);
    expect(time.slowMoments).toEqual([{ index: slow.index, pattern: "reduction", extraMs: 3000 }]);
    expect(withExplanation(replay, moves[slow.index]).explanation.safeCell).toBe(slow.cell);
  });

  it("counts the far end of a very long pause as a break", () => {
    expect(judgeGame(timed(({ index }) => (index === 50 ? 630_000 : 300))).time.parts.breaks).toEqual({
      count: 1,
      ms: 600_000,
    });
  });

  it("charges a pattern once, with the thought that came before its flag", () => {
    const lastStep = (move) => withExplanation(GAME, move).explanation.safe.at(-1);
    const move = JUDGED.find((each) => each.pattern === "reduction" && lastStep(each).mined.length > 0);
    const { layout, moves } = timed(() => 300);
    const later = moves.slice(move.index).map((each) => ({ ...each, timeMs: each.timeMs + 2300 }));
    const flag = { action: "flag", cell: lastStep(move).mined[0], timeMs: later[0].timeMs - 300 };
    const { time } = judgeGame({ layout, moves: [...moves.slice(0, move.index), flag, ...later] });
    const count = JUDGED.filter(({ pattern }) => pattern === "reduction").length;
    expect(time.patterns[0]).toEqual({ pattern: "reduction", count, extraMs: 2000 });
  });

  it("gives each move's time to the part that its kind and distance say", () => {
    const partOf = ({ pattern }, distance) => {
      if (pattern !== "satisfied") return pattern ? "patterns" : "guesses";
      return distance < 2 ? "short-steps" : distance <= 4.5 ? "longer-moves" : "jumps";
    };
    const pauses = { "short-steps": 200, "longer-moves": 400, jumps: 900, patterns: 700, guesses: 1100 };
    const { parts } = judgeGame(timed((move, distance) => pauses[partOf(move, distance)])).time;
    for (const [part, ms] of Object.entries(pauses)) expect(parts[part].ms).toBe(parts[part].count * ms);
    expect(Object.values(parts).reduce((sum, { count }) => sum + count, 0)).toBe(JUDGED.length - 1);
  });

  /** The evenly timed game, with a click made after six seconds of thought, just before one of its moves. */
  function withThoughtBefore(index, click) {
    const { layout, moves } = timed(() => 300);
    const later = moves.slice(index).map((each) => ({ ...each, timeMs: each.timeMs + 6000 }));
    const thought = { ...click, timeMs: moves[index - 1].timeMs + 6000 };
    return { layout, moves: [...moves.slice(0, index), thought, ...later] };
  }

  it("stops at the flag that ended a long thought, though it is the game's only one", () => {
    const stepsOf = (move) => withExplanation(GAME, move).explanation.safe;
    const move = JUDGED.slice(20).find(
      (each) => each.pattern === "satisfied" && stepsOf(each)[0].mined.length,
    );
    const replay = withThoughtBefore(move.index, { action: "flag", cell: stepsOf(move)[0].mined[0] });
    const review = judgeGame(replay);
    const { time, slowMoves } = review;
    expect(new Report(CATALOGUES.en, replay, review).move(slowMoves[0])).toMatch(
      /was flagged.* 5.7 s slower/,
    );
    expect(time.slowMoments).toEqual([{ index: move.index, pattern: "full", extraMs: 5700 }]);
    expect(time.parts["idle-clicks"].ms).toBe(0);
    expect(withExplanation(replay, slowMoves[0]).explanation.mineSteps.length).toBeGreaterThan(0);
  });

  it("does not charge thought to a click that did nothing", () => {
    const { parts } = judgeGame(withThoughtBefore(40, { action: "open", cell: JUDGED[39].cell })).time;
    expect(parts["idle-clicks"]).toEqual({ count: 1, ms: 300, longest: 40 });
  });

  it("says nothing of a game with no real times", () => {
    expect(findingsOf(judgeGame(timed(() => 0))).patternTimes).toBeUndefined();
  });
});

it("does not call a guess far from any safe cell a missed pattern", () => {
  const layout = layoutOf("..*.........*.", "............*.", ".....*........");
  const judged = (cell) => judgeGame(clicks(layout, ["open", 0], ["open", cell])).moves[1];
  expect(judged(13)).toMatchObject({ verdict: "needless-guess", missed: undefined });
  expect(judged(6)).toMatchObject({ verdict: "needless-guess", missed: "satisfied" });
});

it("marks the clicks that changed nothing, and the flags that no chord used", () => {
  const layout = layoutOf(".*.*.", ".....", ".....");
  const list = [
    ["open", 12],
    ["open", 12],
    ["flag", 1],
    ["flag", 0],
    ["flag", 0],
    ["chord", 5],
    ["flag", 3],
    ["chord", 5],
    ["open", -1],
  ];
  const { wasted, flagsPlaced } = judgeGame(clicks(layout, ...list));
  expect({ ...wasted, flagsPlaced }).toEqual({ idle: [1, 7, 8], flags: [3, 4, 6], flagsPlaced: 3 });
});

it("gives the community's figures", () => {
  const score = { result: "won", timeMs: 50_000, bbbv: 125 };
  expect([rqp(score), stnb({ layout: LEVELS.hard }, score).toFixed(1)]).toEqual([20, "70.3"]);
  expect([rqp({ ...score, result: "lost" }), stnb({ layout: LEVELS.evil }, score)]).toEqual([
    undefined,
    undefined,
  ]);
  const replay = clicks(
    layoutOf(".....", ".....", ".....", "....*"),
    ["open", 0],
    ["flag", -1],
    ["flag", 19],
  );
  const pointer = [
    [0, 0],
    [3, 0],
    [3, 2],
    [5, 4],
  ].map(([x, y], at) => ({ timeMs: at, x, y }));
  expect([pathLength(replay), pathLength({ ...replay, pointer })]).toEqual([5, 5]);
});
