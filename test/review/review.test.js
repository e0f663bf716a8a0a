import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { neighbours } from "../../src/board/size.js";
import { playBack } from "../../src/game/replay.js";
import { CATALOGUES } from "../../src/i18n/catalogues.js";
import { findingsOf } from "../../src/review/findings.js";
import { judgeGame, withExplanation } from "../../src/review/review.js";
import { describeExplanation } from "../../src/wording/explanation.js";
import { describeVerdict } from "../../src/wording/review.js";
import { layoutOf } from "../support/boards.js";

function reviewGame(replay) {
  const review = judgeGame(replay);
  const taught = (move) => (move.verdict === "safe" ? move : withExplanation(replay, move));
  return { ...review, moves: review.moves.map(taught) };
}

function replayOf(rows, ...clicks) {
  const moves = clicks.map((click, index) => {
    const [action, cell] = typeof click === "number" ? ["open", click] : click;
    return { action, cell, timeMs: index * index * 100 };
  });
  return { layout: layoutOf(...rows), moves };
}

/** Each cell's chance of a mine, by trying every layout. */
function bruteForce(position) {
  const cells = [...position.clues.keys()];
  const covered = cells.filter((cell) => position.clues[cell] < 0);
  const choose = (from, count) =>
    count === 0
      ? [[]]
      : from.flatMap((cell, at) => choose(from.slice(at + 1), count - 1).map((rest) => [cell, ...rest]));
  const clues = cells.filter((cell) => position.clues[cell] >= 0);
  const fits = choose(covered, position.mines).filter((mines) =>
    clues.every(
      (clue) =>
        neighbours(position, clue).filter((near) => mines.includes(near)).length === position.clues[clue],
    ),
  );
  return new Map(
    covered.map((cell) => [cell, fits.filter((mines) => mines.includes(cell)).length / fits.length]),
  );
}

describe("a review", () => {
  it("agrees with brute force on random small games", () => {
    const cells = [...Array(16).keys()];
    const seen = new Set();
    const agrees = (order) => {
      const marks = cells.map((cell) => (order.indexOf(cell) >= 13 ? "*" : ".")).join("");
      const replay = replayOf(marks.match(/..../g), ...order.slice(0, 5), order[15]);
      for (const move of reviewGame(replay).moves.slice(1)) {
        const chances = bruteForce(playBack(replay, move.index).position());
        const risk = chances.get(move.cell);
        const isForced = ![...chances.values()].includes(0) || (move.isFiftyFifty && risk === 0.5);
        const verdict = { 0: "safe", 1: "blunder" }[risk] ?? (isForced ? "forced-guess" : "needless-guess");
        expect(move.verdict).toBe(verdict);
        expect(move.risk).toBeCloseTo(risk, 9);
        for (const messages of Object.values(CATALOGUES)) {
          expect(describeExplanation(messages, replay, move).length > 0).toBe(verdict !== "safe");
        }
        seen.add(verdict);
      }
    };
    fc.assert(fc.property(fc.shuffledSubarray(cells, { minLength: 16 }), agrees), { seed: 5, numRuns: 150 });
    expect(seen.size).toBe(4);
  });

  it("counts a sealed 50/50 as forced while safe cells remain elsewhere", () => {
    const replay = replayOf(["*.*..*.", "..*....", ".......", "......."], 21, 10, 0);
    const before = bruteForce(playBack(replay, 2).position());
    expect([before.get(0), before.get(1)]).toEqual([0.5, 0.5]);
    expect([...before.values()]).toContain(0);
    expect(reviewGame(replay).moves.at(-1)).toMatchObject({
      verdict: "forced-guess",
      risk: 0.5,
      isFatal: true,
    });
  });

  it("judges a chord on a wrong flag by the cells that it opens", () => {
    const replay = replayOf([".*.*.", ".....", "....."], 12, ["flag", 0], ["chord", 5]);
    const review = reviewGame(replay);
    expect(review.moves.at(-1)).toMatchObject({
      action: "chord",
      cell: 5,
      subject: 1,
      verdict: "blunder",
      risk: 1,
    });
    expect(describeVerdict(CATALOGUES.en, replay.layout, review)).toBe(
      "The cells around (2,1) were opened, but the flag at (1,1) was wrong. The numbers showed that (1,2) was a mine.",
    );
    expect(findingsOf(review)).toMatchObject({
      lossCause: "blunder",
      lossPattern: "1-2-1",
      missed: ["1-2-1"],
    });
  });

  it("lists only moves that open cells, and measures thought from the last change", () => {
    const review = reviewGame(replayOf([".*.*.", ".....", "....."], 12, ["flag", 1], 12, 0, 2));
    expect(review.moves.map((move) => move.index)).toEqual([0, 3, 4]);
    expect(review.moves.map((move) => move.pauseMs)).toEqual([0, 800, 700]);
  });
});
