import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LEVELS } from "../src/board/levels.js";
import { makeRawvf } from "../src/formats/replay/rawvf-writer.js";
import { Game } from "../src/game/game.js";
import type { Move, Replay } from "../src/game/replay.js";
import { dealAtRandom } from "../src/generator/random-layout.js";
import { median, processCost, type Row, SAPER } from "./measure.js";

const GAMES = 10;

/** A game that is hard to review: a lucky player opens the safe cells in reading order, with no thought. */
function luckyGame(seed: string): Replay {
  const layout = dealAtRandom({ spec: LEVELS.hard, mode: "classic", start: 0, seed });
  const game = new Game(layout);
  const moves: Move[] = [];
  layout.mined.forEach((isMine, cell) => {
    const move: Move = { action: "open", cell, timeMs: moves.length * 300 };
    if (!isMine && game.apply(move).length > 0) moves.push(move);
  });
  return { layout, moves };
}

export async function run(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "saper-bench-"));
  const file = join(folder, "game.rawvf");
  const times = Array.from({ length: GAMES }, (_, seed) => {
    writeFileSync(file, makeRawvf(luckyGame(`review ${seed}`)));
    return processCost([process.execPath, SAPER, "review", file]).wallMs;
  });
  rmSync(folder, { recursive: true });
  const slowest = Math.max(...times);
  const bare = median(times.map(() => processCost([process.execPath, "-e", "0"]).wallMs));
  return [
    {
      work: `saper review, slowest of ${GAMES} hard games full of guesses`,
      ours: `${slowest.toFixed(0)} ms`,
      baseline: `node -e 0: ${bare.toFixed(0)} ms`,
      ratio: `${(slowest / bare).toFixed(1)}x`,
      target: "within 1 s",
      met: slowest <= 1000,
    },
  ];
}
