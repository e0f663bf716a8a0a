import type { Layout } from "../board/layout.js";
import { type Metrics, measure } from "../board/metrics.js";
import { type CellIndex, type Size, toIndex } from "../board/size.js";
import { type Action, type Click, Game } from "./game.js";

export interface Move extends Click {
  /** Whole milliseconds since the first opening; 0 before it. */
  readonly timeMs: number;
}

/** A whole game: its layout and every click up to its end, those that changed nothing too. */
export interface Replay {
  readonly layout: Layout;
  readonly moves: readonly Move[];
  /** When the game ended, if that was after its last move, as when it was given up. */
  readonly endMs?: number;
  /** Where the pointer went, if it was recorded. The history loads it only when asked to. */
  readonly pointer?: readonly PointerSample[];
}

/** A place in cells from the board's top left corner, so the first cell's centre is (0.5, 0.5). */
export interface PointerSample {
  /** As a move's. */
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
}

/** `NO_CELL` off the board. */
export function cellUnder(size: Size, { x, y }: PointerSample): CellIndex {
  return toIndex(size, [Math.floor(y) + 1, Math.floor(x) + 1]);
}

/** How a game ended. */
export type GameResult = "won" | "lost" | "abandoned";

export interface Score extends Metrics {
  readonly result: GameResult;
  readonly timeMs: number;
  readonly leftClicks: number;
  readonly rightClicks: number;
  readonly chordClicks: number;
}

/** The game as it stood after its first `count` moves. */
export function playBack({ layout, moves }: Replay, count: number = moves.length): Game {
  const game = new Game(layout);
  for (let made = 0; made < count; made++) game.apply(moves[made]);
  return game;
}

/** How a game ends if no more moves are made. */
export function resultOf({ status }: Game): GameResult {
  return status === "playing" ? "abandoned" : status;
}

export function score(replay: Replay, game: Game = playBack(replay)): Score {
  const clicks: Record<Action, number> = { open: 0, flag: 0, chord: 0 };
  for (const { action } of replay.moves) clicks[action]++;
  return {
    result: resultOf(game),
    timeMs: Math.max(replay.moves.at(-1)?.timeMs ?? 0, replay.endMs ?? 0),
    ...measure(replay.layout, (cell) => game.isOpen(cell)),
    leftClicks: clicks.open,
    rightClicks: clicks.flag,
    chordClicks: clicks.chord,
  };
}

/** Solved 3BV a second; undefined for a game that took no time. */
export function bbbvPerSecond({
  solvedBbbv,
  timeMs,
}: Pick<Score, "solvedBbbv" | "timeMs">): number | undefined {
  return timeMs > 0 ? (solvedBbbv * 1000) / timeMs : undefined;
}

/** Solved 3BV a click, as a fraction. Chords can take it past 1. */
export function efficiency({ solvedBbbv, leftClicks, rightClicks, chordClicks }: Score): number {
  return solvedBbbv / Math.max(leftClicks + rightClicks + chordClicks, 1);
}

/** How long the whole board would have taken at this pace. */
export function estimatedTimeMs({ bbbv, solvedBbbv, timeMs }: Score): number | undefined {
  return solvedBbbv > 0 && timeMs > 0 ? Math.round((timeMs * bbbv) / solvedBbbv) : undefined;
}
