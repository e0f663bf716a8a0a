// What is said of a Rush that is over, and of the best scores so far.
import { utcDate } from "../../generator/daily-start.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { Pattern } from "../../solver/proofs/proof.js";
import {
  BEST_PERIODS,
  bestScores,
  countedRuns,
  isMiss,
  type Stumble,
  stumblesOf,
  tallyOf,
  weakestPattern,
} from "../../training/rush/rules.js";
import type { RushRun } from "../../training/rush/runs.js";
import type { App } from "../app.js";
import { tenths, topicTitle } from "../learn/words.js";

export interface RushFigure {
  readonly label: string;
  readonly value: string;
}

export interface RushResult {
  /** That time is up, or that the player ended the run. */
  readonly heading: string;
  readonly score: number;
  /** Whether it is a best, or how far from one it is, or why it cannot be one. */
  readonly standing: string;
  /** It has beaten an earlier score. */
  readonly isNewBest: boolean;
  readonly figures: readonly RushFigure[];
  readonly stumbles: readonly (Stumble & { readonly label: string; readonly detail: string })[];
  readonly weakest?: Pattern;
}

/** `runs` are all that there are, the oldest first, and this one among them. */
export function resultOf(app: App, run: RushRun, runs: readonly RushRun[]): RushResult {
  const words = CATALOGUES[app.language].rush;
  const { right, wrong, mostInARow } = tallyOf(run.answers);
  const stumbles = stumblesOf(run);
  const answered = right + wrong;
  // The clock starts at the first answer, so that one takes no time.
  const pace =
    answered > 1 ? words.seconds(tenths(app, run.answers[answered - 1].elapsedMs / (answered - 1))) : "-";
  return {
    heading: run.answers.length > answered ? words.ended : words.over,
    score: right,
    ...standingOf(app, run, runs),
    figures: [
      { label: words.figures.wrong, value: `${wrong}` },
      { label: words.figures.mostInARow, value: `${mostInARow}` },
      { label: words.figures.pace, value: pace },
    ],
    stumbles: stumbles.map((stumble) => ({
      ...stumble,
      label: topicTitle(app, stumble.pattern),
      detail: detailOf(app, stumble),
    })),
    weakest: weakestPattern(stumbles),
  };
}

function detailOf(app: App, stumble: Stumble): string {
  const words = CATALOGUES[app.language].rush;
  if (isMiss(stumble)) return words.missed;
  return stumble.isRight ? words.slow(tenths(app, stumble.timeMs)) : words.unanswered;
}

function standingOf(
  app: App,
  run: RushRun,
  runs: readonly RushRun[],
): Pick<RushResult, "standing" | "isNewBest"> {
  const words = CATALOGUES[app.language].rush;
  const date = utcDate(run.startedAt);
  const counted = countedRuns(runs);
  if (!counted.includes(run)) {
    return { standing: run.seed === date ? words.onlyFirstTry : words.givenSeed, isNewBest: false };
  }
  const score = tallyOf(run.answers).right;
  const before = bestScores(counted.slice(0, counted.indexOf(run)), date);
  if (before.allTime === undefined) return { standing: words.firstRun, isNewBest: false };
  const beaten = BEST_PERIODS.find((period) => score > (before[period] ?? Number.POSITIVE_INFINITY));
  if (beaten) return { standing: words.newBest[beaten], isNewBest: true };
  return { standing: words.toBeat(before.allTime, before.allTime - score + 1), isNewBest: false };
}

/** The best scores of today, this week and all time. It is empty before the first run that counts. */
export function bestFigures(app: App, runs: readonly RushRun[]): RushFigure[] {
  const words = CATALOGUES[app.language].rush;
  const bests = bestScores(countedRuns(runs), utcDate(app.services.clock.date()));
  if (bests.allTime === undefined) return [];
  return BEST_PERIODS.toReversed().map((period) => ({
    label: words.bests[period],
    value: `${bests[period] ?? "-"}`,
  }));
}
