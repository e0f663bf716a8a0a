import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { Workings } from "../analyse.js";
import type { Budget } from "../budget.js";
import { shareMines } from "../exact/mine-total.js";
import { interiorOf, type Odds, oddsOfConstraints, oddsOfRegions } from "../exact/odds.js";
import type { Propagator } from "../exact/propagator.js";
import { countLayouts, type RegionCounts } from "../exact/region-counts.js";
import { mapOf } from "./frontier.js";
import { JoinedWalk, type SupposedCells } from "./joined-walk.js";

/** Chances that differ by less than this are the same but for rounding. */
export const EPSILON = 1e-9;

const STEPS_PER_QUESTION = 300;
const STEPS_PER_REGION = 100;

/** Something that may turn out true, such as the number that a cell shows, and how things then stand. */
export interface Outcome {
  readonly chance: number;
  readonly odds: Odds;
}

/** The regions that a supposition touches, joined, and the others as they are. */
interface Question {
  readonly joined: JoinedWalk;
  readonly others: readonly RegionCounts[];
}

/** A position that is solved exactly, and the questions of "what if" that guessing asks of it. */
export class SolvedPosition {
  readonly position: Position;
  /** Holds every proven mine. Safe cells that it does not hold have a chance of 0 in `odds`. */
  readonly propagator: Propagator;
  readonly odds: Odds;
  readonly chances: Float64Array;
  readonly budget: Budget;
  /** What it costs to weigh every region again. */
  private readonly stepsPerQuestion: number;

  private constructor(
    position: Position,
    propagator: Propagator,
    odds: Odds,
    chances: Float64Array,
    budget: Budget,
  ) {
    this.position = position;
    this.propagator = propagator;
    this.odds = odds;
    this.chances = chances;
    this.budget = budget;
    this.stepsPerQuestion = odds.regions.reduce(
      (steps, { walk, counts }) => steps + STEPS_PER_REGION + 2 * (counts.length + walk.moves.length),
      STEPS_PER_QUESTION,
    );
  }

  static of(
    position: Position,
    { analysis, propagator, odds }: Workings,
    budget: Budget,
  ): SolvedPosition | undefined {
    if (!odds?.exact || !analysis.chances) return undefined;
    const { undecided } = propagator;
    for (const cell of analysis.mined) propagator.prove(cell, true);
    if (propagator.undecided === undecided)
      return new SolvedPosition(position, propagator, odds, analysis.chances, budget);
    // The newly proven mines may have been all that joined two regions, so the regions are found again.
    const mines = (position.mines ?? 0) - propagator.mined.length;
    const simpler = oddsOfConstraints(propagator.constraints(), propagator.undecided, mines, budget);
    return typeof simpler === "string"
      ? undefined
      : new SolvedPosition(position, propagator, simpler, analysis.chances, budget);
  }

  /** How things stand if these cells are mined and those safe. Undefined if they cannot be, or past the budget. */
  suppose(mined: readonly CellIndex[], safe: readonly CellIndex[]): Outcome | undefined {
    const { odds } = this;
    return this.outcomeOf(odds, this.regionsIf(this.ask(odds, { safe, counted: mined }), mined.length));
  }

  /** Just the chance of that, which takes half the work. */
  chanceThat(mined: readonly CellIndex[], safe: readonly CellIndex[]): number {
    const { odds, propagator, budget } = this;
    const regions = this.regionsIf(this.ask(odds, { safe, counted: mined }), mined.length);
    if (!regions) return 0;
    const sharing = shareMines(regions, interiorOf(regions, propagator.undecided), odds.mines, budget);
    return typeof sharing === "string" ? 0 : Math.exp(sharing.logLayouts - odds.logLayouts);
  }

  /**
   * The numbers that a cell may show, here or `from` an earlier outcome. Their chances add up to the chance that
   * it is safe. Undefined past the budget.
   */
  open(cell: CellIndex, from: Odds = this.odds): Outcome[] | undefined {
    const counted = this.propagator.undecidedAround(cell);
    const question = this.ask(from, { safe: [cell], counted });
    let unseen = 1 - this.riskIn(from, cell);
    const outcomes: Outcome[] = [];
    for (let mines = 0; mines <= counted.length && unseen > EPSILON; mines++) {
      const outcome = this.outcomeOf(from, this.regionsIf(question, mines));
      if (!outcome) continue;
      outcomes.push(outcome);
      unseen -= outcome.chance;
    }
    return unseen > Math.sqrt(EPSILON) ? undefined : outcomes;
  }

  /** An undecided cell's chance of a mine in an outcome. */
  riskIn(odds: Odds, cell: CellIndex): number {
    const { places, risks } = mapOf(odds, this.propagator);
    return places[cell] === 0 ? odds.interiorChance : risks[cell];
  }

  private ask(from: Odds, supposition: SupposedCells): Question | undefined {
    if (!this.budget.spend(this.stepsPerQuestion)) return undefined;
    const { places } = mapOf(from, this.propagator);
    const touched = supposition.safe.concat(supposition.counted).map((cell) => places[cell] - 1);
    const walks = from.regions.filter((_, t) => touched.includes(t)).map(({ walk }) => walk);
    const interior = supposition.counted.filter((cell) => places[cell] === 0);
    return {
      joined: new JoinedWalk(walks, interior, supposition),
      others: from.regions.filter((_, t) => !touched.includes(t)),
    };
  }

  private regionsIf(question: Question | undefined, mines: number): RegionCounts[] | undefined {
    const { budget } = this;
    if (!question?.joined.canHold(mines) || !budget.spend(this.stepsPerQuestion)) return undefined;
    const walk = question.joined.holding(mines, budget);
    const regionCounts = walk && countLayouts(walk, budget);
    return regionCounts && [...question.others, regionCounts];
  }

  private outcomeOf(from: Odds, regions: RegionCounts[] | undefined): Outcome | undefined {
    if (!regions) return undefined;
    const odds = oddsOfRegions(regions, this.propagator.undecided, from.mines, this.budget);
    if (typeof odds === "string" || !odds.exact) return undefined;
    return { chance: Math.exp(odds.logLayouts - from.logLayouts), odds };
  }
}
