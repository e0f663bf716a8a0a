import { type CellIndex, cellCount } from "../board/size.js";
import { Game } from "../game/game.js";
import { type Move, type Replay, type Score, score } from "../game/replay.js";
import { analyse } from "../solver/analyse.js";
import { isUnavoidableGuess } from "../solver/guess/fifty-fifty.js";
import { type Lesson, lessonFor } from "./lesson.js";
import { safeNearby } from "./nearby.js";
import type { Verdict } from "./verdict.js";

/** Up to this many cells, a whole analysis costs no more than a look around the move. */
const MAX_ANALYSED_AT_ONCE = 1000;

interface Judgement {
  readonly verdict: Verdict;
  /** The chance of a mine under `subject`. */
  readonly risk: number;
  /** The cell that the verdict is about: of a chord's cells, the riskiest. */
  readonly subject: CellIndex;
  /** The position was past the solver's budget, so a guess may in truth have been provable. */
  readonly isEstimate?: boolean;
  readonly isFiftyFifty?: boolean;
  readonly lesson?: Lesson;
}

export interface JudgedMove extends Move, Judgement {
  /** Its place among the replay's moves. */
  readonly index: number;
  /** The time since the last move that changed the board. */
  readonly thoughtMs: number;
  readonly isFatal: boolean;
}

export interface Review {
  readonly score: Score;
  /** The moves that opened cells. */
  readonly moves: readonly JudgedMove[];
}

interface ReviewOptions {
  /** The first move to judge. */
  readonly from?: number;
  readonly onProgress?: (fraction: number) => void;
}

/** Judges each move that opens cells, from what the player could see then. */
export function reviewGame(replay: Replay, { from = 0, onProgress }: ReviewOptions = {}): Review {
  const game = new Game(replay.layout);
  // A cell once proven safe stays so, which spares most moves a call to the solver.
  const provenSafe = new Uint8Array(cellCount(game));
  const moves: JudgedMove[] = [];
  let isFirst = true;
  let lastChangeMs = 0;

  for (const [index, move] of replay.moves.entries()) {
    const targets = game.targets(move);
    const isJudged = targets.length > 0 && index >= from;
    const judgement = isJudged && (isFirst ? judgeFirst(game, targets[0]) : judge(game, targets, provenSafe));
    const { minesLeft } = game;
    game.apply(move);
    if (judgement) {
      moves.push({
        ...move,
        ...judgement,
        index,
        thoughtMs: move.timeMs - lastChangeMs,
        isFatal: game.status === "lost",
      });
    }
    if (targets.length > 0 || game.minesLeft !== minesLeft) lastChangeMs = move.timeMs;
    isFirst &&= targets.length === 0;
    onProgress?.(index / replay.moves.length);
  }
  return { score: score(replay, game), moves };
}

/** The rules keep the first cell safe. Only a layout fixed beforehand can have a mine there. */
function judgeFirst({ layout }: Game, subject: CellIndex): Judgement {
  if (!layout.mined[subject]) return { verdict: "safe", risk: 0, subject };
  return { verdict: "forced-guess", risk: layout.mines / cellCount(layout), subject };
}

function judge(game: Game, targets: readonly CellIndex[], provenSafe: Uint8Array): Judgement {
  const safeMove: Judgement = { verdict: "safe", risk: 0, subject: targets[0] };
  const areProven = () => targets.every((cell) => provenSafe[cell]);
  if (!areProven() && cellCount(game) > MAX_ANALYSED_AT_ONCE) {
    for (const cell of safeNearby(game, targets[0])) provenSafe[cell] = 1;
  }
  if (areProven()) return safeMove;

  const position = game.position();
  const { safe, mined, chances, exact } = analyse(position);
  for (const cell of safe) provenSafe[cell] = 1;
  const unproven = targets.filter((cell) => !provenSafe[cell]);
  if (unproven.length === 0) return safeMove;

  const riskOf = (cell: CellIndex) => chances?.[cell] ?? Number.NaN;
  const provenMine = unproven.find((cell) => mined.includes(cell));
  const subject =
    provenMine ?? unproven.reduce((worst, cell) => (riskOf(cell) > riskOf(worst) ? cell : worst));
  const isFiftyFifty =
    provenMine === undefined && unproven.every((cell) => isUnavoidableGuess(position, cell));
  const guess = safe.length === 0 || isFiftyFifty ? "forced-guess" : "needless-guess";
  const verdict = provenMine === undefined ? guess : "blunder";
  const lesson = lessonFor(game, position, subject, verdict, safe.length > 0);
  return {
    verdict,
    risk: riskOf(subject),
    subject,
    isEstimate: !exact && verdict !== "blunder",
    isFiftyFifty,
    lesson,
  };
}
