import { Game } from "../../src/game/game.js";
import { deal } from "../../src/generator/deal.js";
import { randomFrom } from "../../src/generator/seed.js";
import { findingsOf } from "../../src/review/findings.js";
import { judgeGame } from "../../src/review/review.js";
import { proveSafeMove } from "../../src/solver/proofs/explain.js";

/** Each has a time for any move, and a time for each cell travelled. */
export const DEVICES = {
  mouse: { baseMs: 150, cellMs: 110 },
  keys: { baseMs: 300, cellMs: 260 },
  typed: { baseMs: 2500, cellMs: 0 },
};

/**
 * The moves of a player who always opens the easiest safe cell, and among equals the nearest. With
 * `jumpsEvery`, every so many moves they look for it at the far end of the board instead.
 */
export function solveInOrder(spec, grade, seed, { jumpsEvery = Infinity } = {}) {
  const start = Math.floor((spec.width * spec.height + spec.width) / 2);
  const layout = deal({ spec, mode: "no-guess", grade, start, seed });
  const game = new Game(layout);
  const place = (cell) => [Math.floor(cell / spec.width), cell % spec.width];
  const apart = (a, b) => Math.hypot(place(a)[0] - place(b)[0], place(a)[1] - place(b)[1]);
  const opposite = (cell) => (cell + (spec.width * (spec.height + 1)) / 2) % (spec.width * spec.height);
  const steps = [{ cell: start }];
  game.apply({ action: "open", cell: start });
  while (game.status === "playing") {
    const from = steps.at(-1).cell;
    const proofs = proveSafeMove(game.position(), steps.length % jumpsEvery === 0 ? opposite(from) : from);
    const [cell] = proofs.at(-1).safe.toSorted((a, b) => apart(a, from) - apart(b, from));
    const { pattern } = proofs.reduce((hardest, proof) => (proof.grade >= hardest.grade ? proof : hardest));
    steps.push({ cell, pattern, distance: apart(cell, from) });
    game.apply({ action: "open", cell });
  }
  return { layout, steps };
}

/** The same moves, with every so many of them clicked twice. */
export function withIdleClicks({ layout, steps }, every) {
  const again = (step, at) =>
    at % every === 1 && at < steps.length - 1 ? { cell: step.cell, distance: 0 } : [];
  return { layout, steps: steps.flatMap((step, at) => [step, again(step, at)].flat()) };
}

/** Times those moves on a device, with `pausesMs` added for each pattern. */
export function timeMoves(device, { layout, steps }, pausesMs, seed) {
  const random = randomFrom(seed);
  const noise = () => 0.6 + (0.8 * (random.next() >>> 0)) / 2 ** 32;
  let timeMs = 0;
  const moves = steps.map(({ cell, pattern, distance }, at) => {
    const thoughtMs = (pausesMs[pattern] ?? 0) + (distance > 4.5 ? (device.searchMs ?? 0) : 0);
    if (at > 0) timeMs += Math.round((device.baseMs + device.cellMs * distance + thoughtMs) * noise());
    return { action: "open", cell, timeMs };
  });
  return { layout, moves };
}

/** The same game, reviewed. */
export function playOn(device, board, pausesMs, seed) {
  const replay = timeMoves(device, board, pausesMs, seed);
  return {
    game: { timeMs: replay.moves.at(-1).timeMs, unranked: [] },
    findings: findingsOf(judgeGame(replay)),
  };
}
