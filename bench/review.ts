import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { median } from "../src/base/median.js";
import { makeLayout } from "../src/board/layout.js";
import { type BoardSpec, LEVELS } from "../src/board/levels.js";
import { makeRawvf } from "../src/formats/replay/rawvf-writer.js";
import { Game } from "../src/game/game.js";
import type { Move, Replay } from "../src/game/replay.js";
import { dealAtRandom } from "../src/generator/random-layout.js";
import { randomFrom } from "../src/generator/seed.js";
import { clickFigures } from "../src/review/par.js";
import { cpuMs, processCost, type Row, SAPER } from "./measure.js";

const HARD_GAMES = 10;

/** A game that is hard to review: a lucky player opens safe cells with no thought, in reading order or not. */
function luckyGame(spec: BoardSpec, seed: string, scatteredClicks?: number): Replay {
  const layout = dealAtRandom({ spec, mode: "classic", start: 0, seed });
  const random = randomFrom(seed);
  const game = new Game(layout);
  const moves: Move[] = [];
  for (let next = 0; game.status === "playing" && moves.length !== scatteredClicks; next++) {
    const cell = scatteredClicks ? uniformInt(random, 0, layout.mined.length - 1) : next;
    const move: Move = { action: "open", cell, timeMs: moves.length * 300 };
    if (!layout.mined[cell] && game.apply(move).length > 0) moves.push(move);
  }
  return { layout, moves };
}

const square = (side: number): BoardSpec => ({ width: side, height: side, mines: side ** 2 / 5 });

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "saper-bench-"));
  const file = join(folder, "game.rawvf");
  const reviewCost = (replay: Replay, ...flags: string[]) => {
    writeFileSync(file, makeRawvf(replay));
    return processCost([process.execPath, SAPER, "review", file, ...flags]);
  };
  const growth = (work: string, small: Replay, large: Replay): Row => {
    const [before, after] = [small, large].map((replay) => reviewCost(replay, "--json").cpuMs);
    const moves = large.moves.length / small.moves.length;
    return {
      work: `CPU of review --json, ${work}`,
      ours: `${large.moves.length} moves: ${after.toFixed(0)} ms`,
      baseline: `${small.moves.length} moves: ${before.toFixed(0)} ms`,
      ratio: `${(after / before).toFixed(1)}x for ${moves.toFixed(1)}x the moves`,
      target: "15x for 9x",
      met: after / before <= (15 / 9) * moves,
    };
  };
  const hard = Array.from({ length: HARD_GAMES }, (_, seed) => luckyGame(LEVELS.hard, `review ${seed}`));
  const slowest = Math.max(...hard.map((replay) => reviewCost(replay).wallMs));
  const bare = median(hard.map(() => processCost([process.execPath, "-e", "0"]).wallMs));
  const rows = [
    {
      work: `saper review, slowest of ${HARD_GAMES} hard games full of guesses`,
      ours: `${slowest.toFixed(0)} ms`,
      baseline: `node -e 0: ${bare.toFixed(0)} ms`,
      ratio: `${(slowest / bare).toFixed(1)}x`,
      target: "within 1 s",
      met: slowest <= 1000,
    },
    growth("300x300 and 100x100 in reading order", luckyGame(square(100), "a"), luckyGame(square(300), "a")),
    growth(
      "lucky clicks on 1000x1000",
      luckyGame(square(1000), "b", 200),
      luckyGame(square(1000), "b", 1800),
    ),
    growth(
      "lucky clicks on 300x300 and 100x100",
      luckyGame(square(100), "c", 1000),
      luckyGame(square(300), "c", 9000),
    ),
    parRow(),
  ];
  rmSync(folder, { recursive: true });
  return rows;
}

/** The boards come with the best known figures, from LlamaSweeper's DeepChain. */
function parRow(): Row {
  const boards = readFileSync("test/fixtures/clicks.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line): { rows: string[]; deepChain?: number } => JSON.parse(line))
    .filter(({ deepChain }) => deepChain !== undefined);
  let [ours, theirs] = [0, 0];
  const totalMs = cpuMs(() => {
    for (const { rows, deepChain = 0 } of boards) {
      const mined = Uint8Array.from(rows.join(""), (cell) => Number(cell === "*"));
      ours += clickFigures(makeLayout(LEVELS.hard, mined)).par ?? Number.NaN;
      theirs += deepChain;
    }
  });
  const each = (total: number) => total / boards.length;
  return {
    work: `Mean par of ${boards.length} hard boards`,
    ours: `${each(ours).toFixed(2)} clicks, in ${each(totalMs).toFixed(0)} ms a board`,
    baseline: `DeepChain: ${each(theirs).toFixed(2)}`,
    ratio: `${(ours / theirs).toFixed(3)}x`,
    target: "1x, within 300 ms",
    met: ours <= theirs && each(totalMs) <= 300,
  };
}
