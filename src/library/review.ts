import { SaperError } from "../base/error.js";
import { layoutRows } from "../board/layout.js";
import { type Cell, toCell } from "../board/size.js";
import { readGameOrBoard } from "../formats/read.js";
import type { GameResult, Replay } from "../game/replay.js";
import type { Review } from "../review/review.js";
import { reviewGame } from "../review/review.js";
import type { Verdict } from "../review/verdict.js";
import { type Lesson, publishLesson } from "./argument.js";
import { Game, replayOf } from "./game.js";

/**
 * Judges each move of a game, or of the bytes of an AVF, EVF, RMV or RAWVF file.
 * A game that is still going on counts as abandoned, and its layout is given away.
 *
 * @throws SaperError `bad-input` or `unsupported`, naming the format and the cause.
 */
export function review(source: Game | Uint8Array): GameReview {
  const replay = replayFrom(source);
  return publishReview(replay, reviewGame(replay));
}

function replayFrom(source: Game | Uint8Array): Replay {
  if (source instanceof Game) {
    const replay = replayOf(source);
    if (replay) return replay;
    throw new SaperError("bad-input", "no cell has been opened yet, so there is nothing to review.");
  }
  const reading = source instanceof Uint8Array ? readGameOrBoard(source) : undefined;
  if (reading?.kind === "game") return reading.replay;
  throw new SaperError("bad-input", "review takes a Game, or the bytes of a replay file.");
}

/** A move that opened cells, judged from what the player could see then. */
export interface ReviewedMove {
  /** Milliseconds since the first opening. */
  readonly timeMs: number;
  /** How the cells were opened. */
  readonly action: "open" | "chord";
  /** The cell that was clicked. */
  readonly cell: Cell;
  /** What kind of move it was. */
  readonly verdict: Verdict;
  /** The chance of a mine; for a chord, under the riskiest of its cells. */
  readonly risk: number;
  /** False if the position was past the solver's budget, so that the risk is an estimate. */
  readonly exact: boolean;
  /** What there was to see, or null if the move was safe. */
  readonly lesson: Lesson | null;
}

/** A judged game. `saper review --json` prints the same. */
export interface GameReview {
  /** How it ended. */
  readonly result: GameResult;
  /** The board's columns. */
  readonly width: number;
  /** The board's rows. */
  readonly height: number;
  /** The mines on the whole board. */
  readonly mines: number;
  /** From the first opening to the last move. */
  readonly timeMs: number;
  /** 3BV: the fewest left clicks that clear the board. */
  readonly bbbv: number;
  /** The part of the 3BV that was done. */
  readonly solvedBbbv: number;
  /** Clicks to open, those that changed nothing too. */
  readonly leftClicks: number;
  /** Clicks to flag, counted likewise. */
  readonly rightClicks: number;
  /** Chords, counted likewise. */
  readonly chordClicks: number;
  /** Groups of zeros. */
  readonly openings: number;
  /** Groups of numbers that touch no zero. */
  readonly islands: number;
  /** The layout: `*` is a mine and `.` is not. */
  readonly rows: string[];
  /** The moves that opened cells, in order. */
  readonly moves: ReviewedMove[];
}

export function publishReview(replay: Replay, { score, moves }: Review): GameReview {
  const { layout } = replay;
  const { width, height, mines } = layout;
  return {
    width,
    height,
    mines,
    ...score,
    rows: layoutRows(layout),
    moves: moves.map((move) => ({
      timeMs: move.timeMs,
      action: move.action === "chord" ? "chord" : "open",
      cell: toCell(layout, move.cell),
      verdict: move.verdict,
      risk: move.risk,
      exact: !move.isEstimate,
      lesson: publishLesson(replay, move),
    })),
  };
}
