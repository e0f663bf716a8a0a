import { SaperError } from "../base/error.js";
import { layoutRows } from "../board/layout.js";
import { isFairMode, type Mode } from "../board/modes.js";
import { type Cell, type CellIndex, cellCount, toCell, toIndex } from "../board/size.js";
import { readGameOrBoard } from "../formats/read.js";
import type { GameResult, Replay } from "../game/replay.js";
import { type ClickFigures, clickFigures } from "../review/par.js";
import { type JudgedMove, judgeGame, type Review, withExplanation } from "../review/review.js";
import type { Verdict } from "../review/verdict.js";
import type { Pattern } from "../solver/proofs/proof.js";
import { type Lesson, publishLesson } from "./argument.js";
import { Game, replayOf } from "./game.js";

/** A lesson solves the whole board, so a game gets as many as fit in this many cells, and at least one. */
const CELLS_FOR_LESSONS = 50_000;

/**
 * Judges each move of a game, or of the bytes of an AVF, EVF, MVF, RMV or RAWVF file.
 * A game that is still going on counts as abandoned, and its layout is given away.
 *
 * @throws SaperError `bad-input` or `unsupported`, naming the format and the cause.
 */
export function review(source: Game | Uint8Array): GameReview {
  const { replay, mode, start } = gameFrom(source);
  return publishReview(replay, judgeGame(replay, { isFair: isFairMode(mode), start }));
}

function gameFrom(source: Game | Uint8Array): { replay: Replay; mode?: Mode; start?: CellIndex } {
  if (source instanceof Game) {
    const replay = replayOf(source);
    const start = source.start && toIndex(source, source.start);
    if (replay) return { replay, mode: source.toJSON().mode, start };
    throw new SaperError("bad-input", "no cell has been opened yet, so there is nothing to review.");
  }
  const reading = source instanceof Uint8Array ? readGameOrBoard(source) : undefined;
  if (reading?.kind === "game") return reading;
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
  /** The chance of a mine; for a chord, under the riskiest of its cells. In fair mode it decided nothing. */
  readonly risk: number;
  /** False if the position was past the solver's budget, so that the risk is an estimate. */
  readonly exact: boolean;
  /** Milliseconds since the last move that changed the board, a flag included. */
  readonly pauseMs: number;
  /** The hardest step that proves the move safe. Null if nothing does, as for a guess or the first move. */
  readonly pattern: Pattern | null;
  /** What there was to see, or null if the move was safe. On a large board only the last few have one. */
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
  /** From the first opening to the end. */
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
  /** The community's greedy estimate of the fewest clicks, flags and chords included. Null past 10,000 cells. */
  readonly zini: number | null;
  /** The fewest clicks that a search finds, or null likewise. It is worked out when first read. */
  readonly par: number | null;
  /** The layout: `*` is a mine and `.` is not. */
  readonly rows: string[];
  /** The moves that opened cells, in order. */
  readonly moves: ReviewedMove[];
}

export function publishReview(replay: Replay, { score, moves }: Review): GameReview {
  const { layout } = replay;
  const { width, height, mines } = layout;
  const lessons = Math.ceil(CELLS_FOR_LESSONS / cellCount(layout));
  const taught = new Set(moves.filter(({ verdict }) => verdict !== "safe").slice(-lessons));
  const lessonOf = (move: JudgedMove) =>
    publishLesson(replay, move.explanation ? move : withExplanation(replay, move));
  let figures: ClickFigures | undefined;
  const counted = () => {
    figures ??= clickFigures(layout);
    return figures;
  };
  return {
    width,
    height,
    mines,
    ...score,
    get zini() {
      return counted().zini;
    },
    get par() {
      return counted().par;
    },
    rows: layoutRows(layout),
    moves: moves.map((move) => ({
      timeMs: move.timeMs,
      action: move.action === "chord" ? "chord" : "open",
      cell: toCell(layout, move.cell),
      verdict: move.verdict,
      risk: move.risk,
      exact: !move.isEstimate,
      pauseMs: move.pauseMs,
      pattern: move.pattern,
      lesson: taught.has(move) ? lessonOf(move) : null,
    })),
  };
}
