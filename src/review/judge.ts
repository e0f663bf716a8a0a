import type { Layout } from "../board/layout.js";
import { COVERED, type Position } from "../board/position.js";
import { type CellIndex, cellCount, cellsWithin, distanceBetween, toCell } from "../board/size.js";
import { Propagator } from "../solver/exact/propagator.js";
import { IncrementalAnalysis } from "../solver/incremental/analysis.js";
import { proveCell } from "../solver/proofs/explain.js";
import { GRADES, hardest, type Pattern } from "../solver/proofs/proof.js";
import { judgeUnproven } from "./opening-verdict.js";
import type { Verdict } from "./verdict.js";

/** A safe cell further than this from a guess was not where the player was looking. */
const SIGHT = 3;
/** On a larger board a proof is sought in windows of these reaches, so that its cost does not grow. */
const MAX_CELLS_PROVEN_WHOLE = 1000;
const PROOF_REACHES = [7, 14];

export interface Judgement {
  readonly verdict: Verdict;
  /** The chance of a mine under `subject`. */
  readonly risk: number;
  /** The cell that the verdict is about: of a chord's cells, the riskiest, or else the hardest to prove. */
  readonly subject: CellIndex;
  /** The hardest step that proves the move. Null if nothing does, as for a guess or the first move. */
  readonly pattern: Pattern | null;
  /** What a mistake overlooked: why its cell was a mine, or why a cell near it was safe. */
  readonly missed?: Pattern;
  /** For a needless guess, that safe cell. */
  readonly missedCell?: CellIndex;
  /** For a move that was not safe, whether any cell was. */
  readonly hadSafeCell?: boolean;
  /** The position was past the solver's budget, so a guess may in truth have been provable. */
  readonly isEstimate?: boolean;
  readonly isFiftyFifty?: boolean;
}

/** Follows a game, and judges each move from what the player could see just before it. */
export class Judge {
  private readonly layout: Layout;
  private readonly start: CellIndex | undefined;
  private readonly analysis: IncrementalAnalysis;
  /** What single clues prove. That is most moves, and they need no solver. */
  private readonly plain: Propagator;
  private hasBegun = false;

  /** `start` is the cell that the player was told is safe, if there was one. */
  constructor(layout: Layout, start?: CellIndex) {
    this.layout = layout;
    this.start = start;
    this.analysis = new IncrementalAnalysis(layout);
    this.plain = new Propagator(this.analysis.position);
  }

  /** Takes in the cells that a move opened. */
  reveal(cells: readonly CellIndex[]): void {
    for (const cell of cells) {
      this.plain.prove(cell, false);
      this.analysis.reveal(cell, this.layout.counts[cell]);
      this.plain.notice(cell);
      this.hasBegun = true;
    }
  }

  /** Judges opening these cells at once. */
  opening(targets: readonly CellIndex[]): Judgement {
    const { analysis, layout } = this;
    if (!this.hasBegun) return this.firstOpening(targets[0]);
    const hard = targets.filter((cell) => this.plain.isUndecided(cell) || layout.mined[cell]);
    if (hard.length === 0) return { verdict: "safe", risk: 0, subject: targets[0], pattern: "satisfied" };
    analysis.update();
    const unproven = hard.filter((cell) => !analysis.isSafe(cell));
    if (unproven.length > 0) return this.unsafeOpening(unproven);
    const worst = hard
      .map((subject) => ({ subject, pattern: this.patternOf(subject) }))
      .reduce((one, other) => (GRADES[other.pattern] > GRADES[one.pattern] ? other : one));
    return { verdict: "safe", risk: 0, ...worst };
  }

  /** The hardest step that proves a flag right, or null if nothing does. */
  flag(cell: CellIndex): Pattern | null {
    if (!this.layout.mined[cell] || !this.hasBegun) return null;
    if (!this.plain.isUndecided(cell)) return "full";
    this.analysis.update();
    return this.analysis.isMine(cell) ? this.patternOf(cell) : null;
  }

  /** The nearest covered cell within reach that single numbers prove safe. */
  easyMoveNear(from: CellIndex, reach: number): CellIndex | undefined {
    const { analysis, layout, plain } = this;
    const distanceTo = (cell: CellIndex) => distanceBetween(layout, from, cell);
    return cellsWithin(layout, from, Math.floor(reach))
      .filter((cell) => analysis.position.clues[cell] === COVERED && distanceTo(cell) <= reach)
      .filter((cell) => !plain.isUndecided(cell) && !layout.mined[cell])
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .at(0);
  }

  /** The rules keep the first cell safe. Only a layout fixed beforehand can have a mine there. */
  private firstOpening(subject: CellIndex): Judgement {
    const { layout, start } = this;
    if (!layout.mined[subject]) return { verdict: "safe", risk: 0, subject, pattern: null };
    const guess = { risk: layout.mines / cellCount(layout), subject, pattern: null };
    if (start === undefined) return { ...guess, verdict: "forced-guess" };
    return { ...guess, verdict: "needless-guess", missedCell: start };
  }

  private unsafeOpening(unproven: readonly CellIndex[]): Judgement {
    const { analysis } = this;
    const judged = { ...judgeUnproven(analysis, unproven), pattern: null, hadSafeCell: analysis.hasSafeCell };
    const { verdict, subject } = judged;
    if (verdict === "blunder") return { ...judged, missed: this.patternOf(subject) };
    if (verdict === "forced-guess") return judged;
    const missedCell = this.easiestNear(subject);
    const missed = missedCell === undefined ? undefined : this.patternOf(missedCell);
    return { ...judged, missed, missedCell };
  }

  /** A safe cell within sight: a plain one if there is one, or else the nearest. */
  private easiestNear(guess: CellIndex): CellIndex | undefined {
    const { analysis, layout } = this;
    const safe = cellsWithin(layout, guess, SIGHT)
      .filter((cell) => analysis.position.clues[cell] === COVERED && analysis.isSafe(cell))
      .sort((a, b) => distanceBetween(layout, a, guess) - distanceBetween(layout, b, guess));
    return safe.find((cell) => !this.plain.isUndecided(cell)) ?? safe.at(0);
  }

  /** For a cell that is known to be provable. */
  private patternOf(cell: CellIndex): Pattern {
    if (!this.plain.isUndecided(cell)) return this.layout.mined[cell] ? "full" : "satisfied";
    const { position, hasUsedTotal } = this.analysis;
    const isSmall = cellCount(position) <= MAX_CELLS_PROVEN_WHOLE;
    for (const reach of isSmall ? [undefined] : PROOF_REACHES) {
      const proofs = reach ? proveCell(...windowOn(position, cell, reach)) : proveCell(position, cell);
      if (proofs) return hardest(proofs).pattern;
    }
    return hasUsedTotal ? "mine-count" : "chain";
  }
}

/** The part of a position around a cell, and the cell's place in it. All that it proves holds on the whole. */
function windowOn(position: Position, centre: CellIndex, reach: number): [Position, CellIndex] {
  const cells = cellsWithin(position, centre, reach);
  const [top, left] = toCell(position, cells[0]);
  const [bottom, right] = toCell(position, cells[cells.length - 1]);
  // A clue on the rim counts cells outside, so it is left covered.
  const inner = new Set(cellsWithin(position, centre, reach - 1));
  const clues = Int8Array.from(cells, (cell) => (inner.has(cell) ? position.clues[cell] : COVERED));
  return [{ width: right - left + 1, height: bottom - top + 1, clues }, cells.indexOf(centre)];
}
