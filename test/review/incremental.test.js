import { describe, expect, it } from "vitest";
import { COVERED } from "../../src/board/position.js";
import { neighbours } from "../../src/board/size.js";
import { Game } from "../../src/game/game.js";
import { judgeGame } from "../../src/review/review.js";
import { analyse } from "../../src/solver/analyse.js";
import { isUnavoidableGuess } from "../../src/solver/guess/fifty-fifty.js";
import { GRADES } from "../../src/solver/proofs/proof.js";
import { luckyGame } from "./games.js";

/** The obvious slow review: the whole position is solved afresh before a move. */
function slowJudgement(position, cell) {
  const { safe, mined, chances } = analyse(position);
  const risk = chances[cell];
  if (safe.includes(cell)) return { verdict: "safe", risk };
  if (mined.includes(cell)) return { verdict: "blunder", risk };
  const isForced = safe.length === 0 || (Math.abs(risk - 0.5) < 1e-6 && isUnavoidableGuess(position, cell));
  return { verdict: isForced ? "forced-guess" : "needless-guess", risk };
}

function isSafeByOneClueAtATime(position, cell) {
  const known = new Map();
  for (let size = -1; size < known.size; ) {
    size = known.size;
    for (const [clue, number] of position.clues.entries()) {
      if (number === COVERED) continue;
      const covered = neighbours(position, clue).filter((near) => position.clues[near] === COVERED);
      const free = covered.filter((near) => !known.has(near));
      const needed = number - covered.filter((near) => known.get(near)).length;
      if (needed === 0 || needed === free.length) for (const near of free) known.set(near, needed > 0);
    }
  }
  return known.get(cell) === false;
}

function compare(replay, { every = 1, check } = {}) {
  const game = new Game(replay.layout);
  const { moves } = judgeGame(replay);
  for (const [at, move] of moves.entries()) {
    if (at > 0 && at % every === 0) {
      const { verdict, risk } = slowJudgement(game.position(), move.cell);
      expect([at, move.verdict, move.isEstimate ?? false]).toEqual([at, verdict, false]);
      expect(move.risk).toBeCloseTo(risk, 9);
      expect(move.pattern === null).toBe(verdict !== "safe");
      check?.(game.position(), move);
    }
    game.apply(move);
  }
  return moves;
}

describe("judging a game move by move", () => {
  it("agrees with the slow review on small boards, where the total and 50/50s matter", () => {
    const check = (position, { cell, pattern }) =>
      expect(GRADES[pattern] === 1).toBe(isSafeByOneClueAtATime(position, cell));
    const moves = Array.from({ length: 40 }, (_, seed) => {
      const spec = { width: 7, height: 6, mines: 6 + (seed % 10) };
      return compare(luckyGame(spec, `small ${seed}`, { scattered: seed % 3 > 0 }), { check });
    }).flat();
    expect(moves.filter((move) => move.isFiftyFifty).length).toBeGreaterThan(5);
    expect(moves.filter((move) => move.pattern === "mine-count").length).toBeGreaterThan(5);
  });

  it("agrees with it on a large board opened in reading order", () => {
    const moves = compare(luckyGame({ width: 41, height: 27, mines: 230 }, "large"));
    expect(moves.filter((move) => move.verdict !== "safe").length).toBeGreaterThan(10);
  });

  it.each([
    [{ width: 70, height: 70, mines: 1000 }, 600],
    [{ width: 60, height: 60, mines: 1800 }, 300],
    [{ width: 200, height: 4, mines: 170 }, Infinity],
  ])("agrees with it among many regions: %o", (spec, clicks) => {
    compare(luckyGame(spec, "scattered", { scattered: true, clicks }), { every: 7 });
  });
});
