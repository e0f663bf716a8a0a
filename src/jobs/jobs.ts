import { type ErrorCode, messageOf, SaperError, TranslatedError, type Translations } from "../base/error.js";
import type { Board } from "../board/layout.js";
import type { Level } from "../board/levels.js";
import type { Position } from "../board/position.js";
import type { PossibleGuess } from "../fair/guess.js";
import { settleGuess } from "../fair/referee.js";
import type { Replay } from "../game/replay.js";
import { dailyBoard, deal } from "../generator/deal.js";
import { gradeBoard } from "../generator/grade.js";
import { readReplay } from "../history/transfer/from-replay.js";
import { findingsOf } from "../review/findings.js";
import { clickFigures } from "../review/par.js";
import {
  type JudgedMove,
  judgeGame,
  type ReviewOptions,
  withExplanation,
  withLossExplained,
} from "../review/review.js";
import { analyse } from "../solver/analyse.js";
import { explainCell } from "../solver/proofs/explain-cell.js";
import { makeExercise } from "../training/make-exercise.js";
import { mistakeExercises } from "../training/mistakes.js";
import { makePuzzle } from "../training/puzzle.js";
import { rushExercise } from "../training/rush/exercises.js";
import { advise } from "./advice.js";
import { examine } from "./examine.js";
import { gameReport } from "./game-report.js";

/** A thread always passes `onProgress`, so a function whose second parameter is anything else must be wrapped. */
type Job = (input: never, onProgress?: OnProgress) => unknown;

type GameToJudge = Replay & Pick<ReviewOptions, "isFair" | "start">;

/** All the work that needs the solver. Inputs and outputs are plain data, so that they cross threads. */
export const JOBS = {
  deal,
  daily: ({ level, date }: { level: Level; date: string }) => dailyBoard(level, date).layout,
  grade: ({ layout, start }: Required<Board>) => gradeBoard(layout, start),
  settleGuess: (guess: PossibleGuess) => settleGuess(guess),
  advise: (question: Parameters<typeof advise>[0]) => advise(question),
  examine,
  explainCell,
  odds: (position: Position) => analyse(position),
  gameReport,
  findings: (games: GameToJudge[]) =>
    games.map(({ start, ...replay }) => findingsOf(judgeGame(replay, { start }))),
  readReplay,
  exercise: makeExercise,
  puzzle: makePuzzle,
  mistakes: mistakeExercises,
  rushExercise,
  review: ({ isFair, start, ...replay }: GameToJudge, onProgress?: OnProgress) =>
    withLossExplained(replay, judgeGame(replay, { isFair, start, onProgress })),
  explanation: ({ replay, move }: { replay: Replay; move: JudgedMove }) => withExplanation(replay, move),
  par: clickFigures,
} satisfies Record<string, Job>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
export type OnProgress = (fraction: number) => void;

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
}

export type JobReply =
  | { readonly kind: "progress"; readonly fraction: number }
  | { readonly kind: "done"; readonly output: unknown }
  | {
      readonly kind: "failed";
      readonly message: string;
      readonly stack?: string;
      readonly code?: ErrorCode;
      readonly translations?: Translations;
    };

export function runJob({ name, input }: JobRequest, onProgress?: OnProgress): unknown {
  return (JOBS[name] as (input: unknown, onProgress?: OnProgress) => unknown)(input, onProgress);
}

/** A worker's whole life: call this with each request. */
export function answerJob(request: JobRequest, send: (reply: JobReply) => void): void {
  let shown = 0;
  try {
    const output = runJob(request, (fraction) => {
      if (Math.abs(fraction - shown) < 0.01) return;
      shown = fraction;
      send({ kind: "progress", fraction });
    });
    send({ kind: "done", output });
  } catch (error) {
    send({
      kind: "failed",
      message: messageOf(error),
      stack: error instanceof Error ? error.stack : undefined,
      code: error instanceof SaperError ? error.code : undefined,
      translations: error instanceof TranslatedError ? error.translations : undefined,
    });
  }
}
