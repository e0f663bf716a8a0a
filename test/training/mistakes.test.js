import { describe, expect, it } from "vitest";
import { LEVELS } from "../../src/board/levels.js";
import { Game } from "../../src/game/game.js";
import { playBack } from "../../src/game/replay.js";
import { deal } from "../../src/generator/deal.js";
import { analyse } from "../../src/solver/analyse.js";
import { proveSafeMove } from "../../src/solver/proofs/explain.js";
import { hardest } from "../../src/solver/proofs/proof.js";
import { crop, TURNS } from "../../src/training/crop.js";
import { mistakeExercises } from "../../src/training/mistakes.js";
import { layoutOf } from "../support/boards.js";
import { around } from "../support/logic.js";
import { expectSound } from "./brute-force.js";

const GAMES = Number(process.env.SAPER_EXERCISES ?? 8);

const opening = (...cells) => cells.map((cell, at) => ({ action: "open", cell, timeMs: at * 1000 }));

/** Plays well, but for a lucky guess now and then, and ends on a proven mine. */
function carelessGame(seed) {
  const layout = deal({ spec: LEVELS.hard, mode: "no-guess", start: 255, seed });
  const game = new Game(layout);
  const cells = [];
  for (let cell = 255; game.status === "playing" && cell !== undefined; ) {
    cells.push(cell);
    game.apply({ action: "open", cell });
    const { safe, mined } = analyse(game.position());
    const beside = safe.flatMap((each) => around(layout, each)).filter((near) => !game.isOpen(near));
    const lucky = beside.find((near) => !layout.mined[near] && !safe.includes(near));
    const blunder = cells.length > 40 ? beside.find((near) => mined.includes(near)) : undefined;
    cell = blunder ?? (cells.length % 12 === 0 ? lucky : undefined) ?? safe[0];
  }
  return { layout, moves: opening(...cells) };
}

describe("own mistakes", () => {
  it("become exercises that are right by brute force, and keep the mistake", {
    timeout: GAMES * 5000,
  }, () => {
    let count = 0;
    for (let seed = 0; seed < GAMES; seed++) {
      const replay = carelessGame(`${seed}`);
      for (const exercise of mistakeExercises({ game: "g", replay, seed: `${seed}` }).exercises) {
        const { position, safe, mined, mistake, topic, find } = exercise;
        const before = analyse(playBack(replay, mistake.move).position());
        expectSound(exercise);
        expect(position.clues[mistake.cell]).toBe(-1);
        expect(safe).not.toContain(mistake.cell);
        expect(mined.includes(mistake.cell)).toBe(before.mined.includes(replay.moves[mistake.move].cell));
        if (find === "safe") expect(hardest(proveSafeMove(position)).pattern).toBe(topic);
        count++;
      }
    }
    expect(count).toBeGreaterThan(GAMES);
  });

  it("leave out a guess whose safe move was on the far side of the board", () => {
    const layout = layoutOf(
      "..*.............*...",
      "..........*.......*.",
      "...*............*..*",
      "*...*...............",
    );
    const played = (guess) =>
      mistakeExercises({ game: "g", replay: { layout, moves: opening(0, guess) }, seed: "" }).exercises;
    expect(played(17)).toEqual([]);
    expect(played(3)).toMatchObject([{ mistake: { game: "g", move: 1 } }]);
  });

  it("are turned in eight ways, each a board of its own", () => {
    const layout = layoutOf("*....", "..*.*", ".....", "*...*");
    const seen = Int8Array.from(layout.counts, (count, cell) => (layout.mined[cell] ? -1 : count));
    const frame = { top: 0, left: 0, width: 4, height: 3 };
    const crops = Array.from({ length: TURNS }, (_, turn) => crop(layout, seen, frame, turn).position);
    expect([...crops[0].clues]).toEqual([-1, 2, 1, 1, 1, 2, -1, 1, 0, 1, 1, 1]);
    expect(new Set(crops.map(({ width, clues }) => `${width} ${clues}`)).size).toBe(8);
  });
});
