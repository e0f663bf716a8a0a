import { type CellIndex, distanceBetween, neighbours } from "../board/size.js";
import { Game } from "../game/game.js";
import { type Move, playBack, type Replay, type Score, score } from "../game/replay.js";
import { type Explanation, explanationFor, explanationOfFlag } from "./explanation.js";
import { Judge, type Judgement } from "./judge.js";
import { LONGEST_NEAR_MOVE } from "./time-parts.js";
import { type TimedStep, type TimeSpent, timeSpent } from "./time-spent.js";

export interface JudgedMove extends Move, Judgement {
  /** Its place among the replay's moves. */
  readonly index: number;
  /** The time since the last move that changed the board. */
  readonly pauseMs: number;
  readonly isFatal: boolean;
  /** For a move of a fair game that was not safe: whether its verdict decided it, or luck did. */
  readonly decidedBy?: "verdict" | "luck";
  readonly explanation?: Explanation;
}

/** The clicks that did nothing toward the win, as places among the replay's moves. */
export interface WastedClicks {
  /** Those that changed nothing. */
  readonly idle: readonly number[];
  /** Flags that no chord used, and the clicks that took flags off. */
  readonly flags: readonly number[];
}

export interface Review {
  readonly score: Score;
  /** The moves that opened cells. */
  readonly moves: readonly JudgedMove[];
  readonly time: TimeSpent;
  /** The move of each of the time's slow moments. Unlike `moves`, they may be flags. */
  readonly slowMoves: readonly JudgedMove[];
  readonly wasted: WastedClicks;
  readonly flagsPlaced: number;
}

export interface ReviewOptions {
  /** The game was played in fair mode. */
  readonly isFair?: boolean;
  /** The board's start cell, which was marked as safe. */
  readonly start?: CellIndex;
  readonly onProgress?: (fraction: number) => void;
}

/** Judges each move that opens cells, and accounts for the time and the clicks. It makes no explanations. */
export function judgeGame(replay: Replay, { isFair, start, onProgress }: ReviewOptions = {}): Review {
  const game = new Game(replay.layout);
  const judge = new Judge(replay.layout, start);
  const moves: JudgedMove[] = [];
  const steps: TimedStep[] = [];
  const idle: number[] = [];
  const unusedFlags = new Set<number>();
  /** For each flag, the move that placed it. */
  const placedBy = new Map<CellIndex, number>();
  let flagsPlaced = 0;
  let lastChange: Move | undefined;
  /** For each click that has changed nothing since `lastChange`, the time since the click before it. */
  let idleGapsMs: number[] = [];

  for (const [index, move] of replay.moves.entries()) {
    onProgress?.(index / replay.moves.length);
    const { action, cell, timeMs } = move;
    const targets = game.targets(move);
    const judgement = targets.length > 0 ? judge.opening(targets) : undefined;
    const { minesLeft } = game;
    const opened = game.apply(move);
    if (!judgement && game.minesLeft === minesLeft) {
      idle.push(index);
      if (moves.length > 0) idleGapsMs.push(timeMs - replay.moves[index - 1].timeMs);
      continue;
    }
    const pauseMs = timeMs - (lastChange?.timeMs ?? 0);
    const isFlagPlaced = !judgement && game.minesLeft < minesLeft;
    if (lastChange && moves.length > 0) {
      const pattern = isFlagPlaced ? judge.flag(cell) : (judgement?.pattern ?? null);
      const distance = distanceBetween(game, lastChange.cell, cell);
      const isGuess = pattern === null && (isFlagPlaced || judgement !== undefined);
      const from = lastChange.cell;
      const easy = distance > LONGEST_NEAR_MOVE ? judge.easyMoveNear(from, LONGEST_NEAR_MOVE) : undefined;
      const leftBehind =
        easy === undefined ? undefined : { cell: easy, distance: distanceBetween(game, from, easy) };
      steps.push({ index, action, pauseMs, distance, pattern, isGuess, idleGapsMs, leftBehind });
    }
    idleGapsMs = [];
    lastChange = move;

    if (judgement) {
      const judged = { timeMs, action, cell, ...judgement, index, pauseMs, isFatal: game.status === "lost" };
      moves.push(isFair && judged.verdict !== "safe" ? { ...judged, decidedBy: deciderOf(judged) } : judged);
    }
    if (game.status === "playing") judge.reveal(opened);
    if (action === "flag") unusedFlags.add(index);
    if (action === "chord")
      for (const near of neighbours(game, cell)) unusedFlags.delete(placedBy.get(near) ?? -1);
    if (isFlagPlaced) {
      placedBy.set(cell, index);
      flagsPlaced++;
    } else placedBy.delete(cell);
  }
  const figures = score(replay, game);
  const time = timeSpent(steps, idleGapsMs.length, figures.timeMs);
  const slowMoves = time.slowMoments.map(({ index, pattern }): JudgedMove => {
    const opening = moves.find((move) => move.index === index);
    if (opening) return opening;
    const flag = replay.moves[index];
    const pauseMs = steps.find((step) => step.index === index)?.pauseMs ?? 0;
    return { ...flag, index, pauseMs, pattern, subject: flag.cell, verdict: "safe", risk: 0, isFatal: false };
  });
  return { score: figures, moves, time, slowMoves, wasted: { idle, flags: [...unusedFlags] }, flagsPlaced };
}

/** Past the solver's budget, fair mode leaves the mines where they are, and the outcome may belie the verdict. */
function deciderOf({ verdict, action, isEstimate, isFatal }: JudgedMove): JudgedMove["decidedBy"] {
  // A forced chord loses if its cells cannot all be safe.
  const isAsJudged = verdict === "forced-guess" ? !isFatal || action === "chord" : isFatal;
  return isAsJudged && !isEstimate ? "verdict" : "luck";
}

export function wasLeftToLuck({ moves }: Review): boolean {
  return moves.some(({ decidedBy }) => decidedBy === "luck");
}

/** The move with what there was to see just before it. This solves the whole position, so ask for few. */
export function withExplanation(replay: Replay, move: JudgedMove): JudgedMove {
  const game = playBack(replay, move.index);
  const position = game.position();
  const { subject, verdict, missedCell, hadSafeCell = true } = move;
  if (position.clues.every((clue) => clue < 0)) {
    // With no cell open, all there was to see is the marked start.
    return missedCell === undefined
      ? move
      : { ...move, explanation: { safeCell: missedCell, wrongFlags: [] } };
  }
  if (move.action === "flag") return { ...move, explanation: explanationOfFlag(game, position, move.cell) };
  // The safe cell beside a guess teaches more than an easier one far away.
  const explanation =
    missedCell === undefined
      ? explanationFor(game, position, subject, verdict, hadSafeCell)
      : { ...explanationFor(game, position, missedCell, "safe", true), wrongFlags: wrongFlagsOf(game, move) };
  return { ...move, explanation };
}

function wrongFlagsOf(game: Game, { cell }: Move): CellIndex[] {
  return neighbours(game, cell).filter((near) => game.face(near) === "flag" && !game.layout.mined[near]);
}

/** The review with the explanation of the move that lost the game, which its verdict draws on. */
export function withLossExplained(replay: Replay, review: Review): Review {
  const last = review.moves.at(-1);
  return last?.isFatal ? { ...review, moves: review.moves.with(-1, withExplanation(replay, last)) } : review;
}
