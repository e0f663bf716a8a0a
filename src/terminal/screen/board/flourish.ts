import { arrivalTimes, type WavePace } from "../../../app/board/wave.js";
import { type CellIndex, cellCount } from "../../../board/size.js";
import type { Happening } from "../../../game/happening.js";
import type { BoardView } from "../../../game/view.js";
import type { Palette } from "../look/themes.js";

export const FLOURISH_TICK_MS = 40;

type Tint = keyof Palette["tints"];

const PACES: Readonly<Record<Tint, WavePace>> = {
  opening: { msPerCell: 20, longestMs: 160 },
  lost: { msPerCell: 50, longestMs: 500 },
  won: { msPerCell: 35, longestMs: 400 },
  best: { msPerCell: 35, longestMs: 400 },
};
/** How long a cell keeps its tint as the wave of a result passes. */
const GLOW_MS = 140;
/** The gold of a personal best follows the green of the win. */
const BEST_AFTER_MS = 300;
/** A smaller opening is over too soon to be seen spreading. */
const FEWEST_OPENED = 9;
/** On a larger board, most of a wave would be out of sight and working it out would be felt. */
const MOST_CELLS = 10_000;

interface Glow {
  readonly cell: CellIndex;
  readonly tint: Tint;
  readonly from: number;
  readonly until: number;
}

/**
 * The terminal's animations: a wave of colour for a large opening, a loss or a win. It changes only the
 * backgrounds of cells, so the board reads the same in every frame.
 */
export class Flourish {
  private glows: Glow[] = [];

  get isRunning(): boolean {
    return this.glows.length > 0;
  }

  start({ kind, cell: origin, opened = [] }: Happening, board: BoardView, now: number): void {
    if (origin === undefined || cellCount(board) > MOST_CELLS) return;
    if (kind === "lost" || kind === "won" || kind === "best") {
      const all = Array.from({ length: cellCount(board) }, (_, cell) => cell);
      const cells = kind === "lost" ? all.filter((cell) => board.face(cell) === "mine") : all;
      const startsAt = now + (kind === "best" ? BEST_AFTER_MS : 0);
      for (const [cell, delayMs] of arrivalTimes(board, origin, cells, PACES[kind])) {
        this.glows.push({ cell, tint: kind, from: startsAt + delayMs, until: startsAt + delayMs + GLOW_MS });
      }
    } else if (opened.length >= FEWEST_OPENED) {
      const empty = opened.filter((cell) => board.face(cell) === 0);
      for (const [cell, delayMs] of arrivalTimes(board, origin, empty, PACES.opening)) {
        this.glows.push({ cell, tint: "opening", from: now, until: now + delayMs });
      }
    }
  }

  stop(): void {
    this.glows = [];
  }

  /** Moves on to this moment, and gives the background colours that cells have in it. */
  advance(now: number, palette: Palette | undefined): Map<CellIndex, number> {
    if (!palette) {
      this.stop();
      return new Map();
    }
    this.glows = this.glows.filter(({ until }) => now < until);
    const begun = this.glows.filter(({ from }) => from <= now);
    return new Map(begun.map(({ cell, tint }) => [cell, palette.tints[tint]]));
  }
}
