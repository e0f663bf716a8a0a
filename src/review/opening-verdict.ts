import type { CellIndex } from "../board/size.js";
import { EPSILON } from "../solver/guess/solved-position.js";
import type { IncrementalAnalysis } from "../solver/incremental/analysis.js";
import type { LossCause } from "./verdict.js";

interface UnsafeOpening {
  readonly verdict: LossCause;
  /** The riskiest of the cells, and its chance of a mine. */
  readonly subject: CellIndex;
  readonly risk: number;
  readonly isEstimate: boolean;
  readonly isFiftyFifty?: boolean;
}

/**
 * The verdict on opening cells that are not proven safe, by an analysis that is up to date.
 * The review reports it, and fair mode makes it the outcome.
 */
export function judgeUnproven(analysis: IncrementalAnalysis, unproven: readonly CellIndex[]): UnsafeOpening {
  const mine = unproven.find((cell) => analysis.isMine(cell));
  if (mine !== undefined) return { verdict: "blunder", subject: mine, risk: 1, isEstimate: false };
  // Equal risks can differ in their last bits, which must not decide the cell that is named.
  const riskiest = unproven
    .map((subject) => ({ subject, ...analysis.riskAt(subject) }))
    .reduce((worst, next) => (next.risk > worst.risk + EPSILON ? next : worst));
  const isFiftyFifty = unproven.every((cell) => analysis.isFiftyFifty(cell));
  if (isFiftyFifty || !analysis.hasSafeCell) return { ...riskiest, verdict: "forced-guess", isFiftyFifty };
  return { ...riskiest, verdict: "needless-guess" };
}
