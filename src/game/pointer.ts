// A mouse reports its place about a hundred times a second, which is far more than the eye can follow and
// than is worth storing. This keeps only the samples that the path's shape and pace depend on.
import type { Move, PointerSample, Replay } from "./replay.js";

/** Places are kept in sixteenths of a cell, which are the pixels of the ranked programs. */
export const POINTER_STEPS_IN_A_CELL = 16;

/** How far, in cells, the thinned pointer may be from the real one at any time. */
const FINEST_ERROR = 1 / 8;
const COARSEST_ERROR = 4;
/** A path that needs more samples than these allow is thinned again, with twice the error. */
const USUAL_MOST_SAMPLES = 2000;
const MOST_SAMPLES_A_MOVE = 4;
/** The time to thin a stretch can grow with the square of its length, so a long one is cut into these. */
const LONGEST_STRETCH = 256;
/** Far more than any game of flesh and blood needs. A longer path is not kept. */
export const MAX_KEPT_SAMPLES = 100_000;

/** The replay with its pointer thinned for storing. Each click keeps the place where it was made. */
export function withThinPointer(replay: Replay): Replay {
  if (!replay.pointer) return replay;
  const samples = replay.pointer.map(({ timeMs, x, y }) => ({
    timeMs: Math.round(timeMs),
    x: onWholeStep(x),
    y: onWholeStep(y),
  }));
  const mostSamples = Math.max(USUAL_MOST_SAMPLES, MOST_SAMPLES_A_MOVE * replay.moves.length);
  let pointer = thinned(samples, replay.moves, FINEST_ERROR);
  for (let error = 2 * FINEST_ERROR; pointer.length > mostSamples && error <= COARSEST_ERROR; error *= 2) {
    pointer = thinned(pointer, replay.moves, error);
  }
  const isKept = pointer.length > 0 && pointer.length <= MAX_KEPT_SAMPLES;
  return { ...replay, pointer: isKept ? pointer : undefined };
}

/** Where the pointer is at a time between two samples, if it moves evenly from one to the other. */
export function pointerBetween(from: PointerSample, to: PointerSample, timeMs: number): PointerSample {
  const part = to.timeMs > from.timeMs ? (timeMs - from.timeMs) / (to.timeMs - from.timeMs) : 0;
  return { timeMs, x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** It rounds down, so that a place stays in its cell. */
function onWholeStep(cells: number): number {
  return Math.floor(cells * POINTER_STEPS_IN_A_CELL) / POINTER_STEPS_IN_A_CELL;
}

/** The Douglas-Peucker method, with each distance taken at the sample's own time, so that pauses are kept. */
function thinned(samples: readonly PointerSample[], moves: readonly Move[], error: number): PointerSample[] {
  const isKept = new Uint8Array(samples.length);
  const keepFarthestBetween = (first: number, last: number) => {
    let farthest: number | undefined;
    let greatestDistance = error;
    for (let at = first + 1; at < last; at++) {
      const { timeMs, x, y } = samples[at];
      const expected = pointerBetween(samples[first], samples[last], timeMs);
      const distance = Math.hypot(x - expected.x, y - expected.y);
      if (distance <= greatestDistance) continue;
      farthest = at;
      greatestDistance = distance;
    }
    if (farthest === undefined) return;
    isKept[farthest] = 1;
    keepFarthestBetween(first, farthest);
    keepFarthestBetween(farthest, last);
  };

  const clickTimes = new Set(moves.map(({ timeMs }) => Math.round(timeMs)));
  let stretchStart = 0;
  for (const [at, { timeMs }] of samples.entries()) {
    // Every sample before the first opening has the time 0, and only the last of them is the click's.
    const isAtClick = clickTimes.has(timeMs) && (timeMs > 0 || samples[at + 1]?.timeMs !== 0);
    const isEnd = at === 0 || at === samples.length - 1;
    if (!isAtClick && !isEnd && at - stretchStart < LONGEST_STRETCH) continue;
    isKept[at] = 1;
    keepFarthestBetween(stretchStart, at);
    stretchStart = at;
  }
  return samples.filter((_, at) => isKept[at] === 1);
}
