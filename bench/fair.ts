import { advance, untouched } from "../src/autoplay/play-out.js";
import { boardOf } from "../src/autoplay/series.js";
import { median } from "../src/base/median.js";
import { type BoardSpec, LEVELS } from "../src/board/levels.js";
import { settleGuess } from "../src/fair/referee.js";
import { analyse } from "../src/solver/analyse.js";
import { cpuMs, type Row } from "./measure.js";

const THREE_FRAMES_MS = 50;
const GAMES = 300;

export async function run(): Promise<Row[]> {
  const { guesses, odds } = timeGuesses(LEVELS.hard, GAMES);
  const slow = percentile99(guesses);
  return [
    {
      work: `Settling a guess on hard, 99th percentile of ${guesses.length}`,
      ours: `${slow.toPrecision(2)} ms (median ${median(guesses).toPrecision(2)})`,
      baseline: `the same positions' odds, ${percentile99(odds).toPrecision(2)} ms`,
      ratio: `${(slow / THREE_FRAMES_MS).toFixed(2)} of three frames`,
      target: `within three frames, ${THREE_FRAMES_MS} ms`,
      met: slow <= THREE_FRAMES_MS,
    },
  ];
}

/**
 * Plays every safe cell, and then guesses at a cell that holds a mine. That is the slowest kind of guess,
 * since the mines have to be laid again. The first guesses count too, though the code is not yet warm.
 */
function timeGuesses(spec: BoardSpec, games: number): { guesses: number[]; odds: number[] } {
  const guesses: number[] = [];
  const odds: number[] = [];
  for (let game = 1; game <= games; game++) {
    const board = boardOf({ spec, mode: "fair", seed: "bench" }, game);
    let { layout } = board;
    let position = advance(untouched(spec), layout, board.start);
    while (position) {
      const { safe, mined } = analyse(position);
      const seen = position;
      const mines = [...layout.mined.keys()].filter((cell) => layout.mined[cell] && !mined.includes(cell));
      const cell = safe.at(0) ?? mines[(game * 31 + guesses.length) % mines.length];
      if (safe.length === 0) {
        const guess = { layout, position, targets: [cell], seed: `${game}` };
        guesses.push(
          cpuMs(() => {
            layout = settleGuess(guess).layout ?? layout;
          }),
        );
        odds.push(cpuMs(() => analyse(seen)));
        if (layout.mined[cell]) throw new Error("a forced guess was not made safe");
      }
      position = advance(position, layout, cell);
    }
  }
  return { guesses, odds };
}

function percentile99(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];
}
