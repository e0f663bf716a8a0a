// The figures that competitive players compare, besides 3BV/s and efficiency.
import { type BoardSpec, type Level, levelOf } from "../board/levels.js";
import { distanceBetween, NO_CELL, type Size } from "../board/size.js";
import type { PointerSample, Replay, Score } from "../game/replay.js";

/** They make a strong player's STNB about the same on each level. */
const STNB_FACTORS: Readonly<Partial<Record<Level | "custom", number>>> = {
  easy: 36,
  normal: 162,
  hard: 435,
};

type Timed = Pick<Score, "result" | "timeMs" | "bbbv">;

export function clickCount({ leftClicks, rightClicks, chordClicks }: Score): number {
  return leftClicks + rightClicks + chordClicks;
}

/** Only a win that took some time has one. */
export function rqp({ result, timeMs, bbbv }: Timed): number | undefined {
  return result === "won" && timeMs > 0 ? (timeMs / 1000) ** 2 / bbbv : undefined;
}

/** Only such a win on one of the three ranked levels has one. */
export function stnb({ layout }: { layout: BoardSpec }, { result, timeMs, bbbv }: Timed): number | undefined {
  const factor = STNB_FACTORS[levelOf(layout)];
  return factor && result === "won" && timeMs > 0 ? (factor * bbbv) / (timeMs / 1000) ** 1.7 : undefined;
}

/** How far the pointer went over the board, in cells. If it was not recorded, straight from click to click. */
export function pathLength({ layout, moves, pointer }: Replay): number {
  if (pointer) {
    return sumOfLegs(pointer, (from, to) =>
      to.timeMs > 0 && isOver(layout, from) && isOver(layout, to)
        ? Math.hypot(to.x - from.x, to.y - from.y)
        : 0,
    );
  }
  const clicks = moves.filter(({ cell }) => cell !== NO_CELL);
  return sumOfLegs(clicks, (from, to) => distanceBetween(layout, from.cell, to.cell));
}

/** Some programs record any place off the board as its far corner. */
export function isOver({ width, height }: Size, { x, y }: PointerSample): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

function sumOfLegs<Point>(points: readonly Point[], length: (from: Point, to: Point) => number): number {
  return points.reduce((sum, point, at) => (at > 0 ? sum + length(points[at - 1], point) : 0), 0);
}
