import { Game } from "../../src/game/game.js";
import { dealAtRandom } from "../../src/generator/random-layout.js";
import { randomFrom } from "../../src/generator/seed.js";

/** Numbers from 0 up to 1, the same for the same seed. */
export function fractions(seed) {
  const random = randomFrom(seed);
  return () => (random.next() >>> 0) / 2 ** 32;
}

/** A lucky player opens safe cells with no thought: in reading order, or else scattered. */
export function luckyGame(spec, seed, { scattered = false, clicks = Infinity } = {}) {
  const layout = dealAtRandom({ spec, mode: "classic", start: 0, seed });
  const next = fractions(seed);
  const order = [...layout.mined.keys()].map((cell) => ({ cell, rank: scattered ? next() : cell }));
  const game = new Game(layout);
  const moves = [];
  for (const { cell } of order.sort((a, b) => a.rank - b.rank)) {
    const move = { action: "open", cell, timeMs: moves.length * 300 };
    if (moves.length < clicks && !layout.mined[cell] && game.apply(move).length > 0) moves.push(move);
  }
  return { layout, moves };
}
