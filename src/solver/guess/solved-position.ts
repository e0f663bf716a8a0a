import type { Position } from "../../board/position.js";
import type { CellIndex } from "../../board/size.js";
import type { Study } from "../analyse.js";
import type { Budget } from "../budget.js";
import { type CellChances, interiorOf, surveyConstraints, weighTallies } from "../exact/cell-chances.js";
import { shareMines } from "../exact/mine-total.js";
import type { Propagator } from "../exact/propagator.js";
import { type RegionCounts, tallyLayouts } from "../exact/region-counts.js";
import { mapOf } from "./frontier.js";
import { JoinedWalk, type Supposition } from "./joined-walk.js";

/** Chances that differ by less than this are the same but for rounding. */
export const EPSILON = 1e-9;

const STEPS_PER_SURVEY = 300;
const STEPS_PER_TALLY = 100;

/** Something that may turn out true, such as the number that a cell shows, and how things then stand. */
export interface Outcome {
  readonly chance: number;
  readonly survey: CellChances;
}

/** The regions that a supposition touches, joined, and the others as they are. */
interface Question {
  readonly joined: JoinedWalk;
  readonly others: readonly RegionCounts[];
}

/** A position that is solved exactly, and the questions of "what if" that guessing asks of it. */
export class SolvedPosition {
  readonly position: Position;
  /** Holds every proven mine. Safe cells that it does not hold have a chance of 0 in the survey. */
  readonly propagator: Propagator;
  readonly survey: CellChances;
  readonly chances: Float64Array;
  readonly budget: Budget;
  /** What it costs to weigh every region again. */
  private readonly stepsPerQuestion: number;

  private constructor(
    position: Position,
    propagator: Propagator,
    survey: CellChances,
    chances: Float64Array,
    budget: Budget,
  ) {
    this.position = position;
    this.propagator = propagator;
    this.survey = survey;
    this.chances = chances;
    this.budget = budget;
    this.stepsPerQuestion = survey.tallies.reduce(
      (steps, { walk, counts }) => steps + STEPS_PER_TALLY + 2 * (counts.length + walk.moves.length),
      STEPS_PER_SURVEY,
    );
  }

  static of(
    position: Position,
    { analysis, propagator, survey }: Study,
    budget: Budget,
  ): SolvedPosition | undefined {
    if (!survey?.exact || !analysis.chances) return undefined;
    const { undecided } = propagator;
    for (const cell of analysis.mined) propagator.prove(cell, true);
    if (propagator.undecided === undecided)
      return new SolvedPosition(position, propagator, survey, analysis.chances, budget);
    // Without those mines, regions may fall apart.
    const mines = (position.mines ?? 0) - propagator.mined.length;
    const plainer = surveyConstraints(propagator.constraints(), propagator.undecided, mines, budget);
    return typeof plainer === "string"
      ? undefined
      : new SolvedPosition(position, propagator, plainer, analysis.chances, budget);
  }

  /** How things stand if these cells are mined and those safe. Undefined if they cannot be, or past the budget. */
  suppose(mined: readonly CellIndex[], safe: readonly CellIndex[]): Outcome | undefined {
    const { survey } = this;
    return this.outcomeOf(survey, this.talliesIf(this.ask(survey, { safe, counted: mined }), mined.length));
  }

  /** Just the chance of that, which takes half the work. */
  chanceThat(mined: readonly CellIndex[], safe: readonly CellIndex[]): number {
    const { survey, propagator, budget } = this;
    const tallies = this.talliesIf(this.ask(survey, { safe, counted: mined }), mined.length);
    if (!tallies) return 0;
    const sharing = shareMines(tallies, interiorOf(tallies, propagator.undecided), survey.mines, budget);
    return typeof sharing === "string" ? 0 : Math.exp(sharing.logLayouts - survey.logLayouts);
  }

  /**
   * The numbers that a cell may show, here or `from` an earlier outcome. Their chances add up to the chance that
   * it is safe. Undefined past the budget.
   */
  open(cell: CellIndex, from: CellChances = this.survey): Outcome[] | undefined {
    const counted = this.propagator.undecidedAround(cell);
    const question = this.ask(from, { safe: [cell], counted });
    let unseen = 1 - this.riskIn(from, cell);
    const outcomes: Outcome[] = [];
    for (let mines = 0; mines <= counted.length && unseen > EPSILON; mines++) {
      const outcome = this.outcomeOf(from, this.talliesIf(question, mines));
      if (!outcome) continue;
      outcomes.push(outcome);
      unseen -= outcome.chance;
    }
    return unseen > Math.sqrt(EPSILON) ? undefined : outcomes;
  }

  /** An undecided cell's chance of a mine in an outcome. */
  riskIn(survey: CellChances, cell: CellIndex): number {
    const { places, risks } = mapOf(survey, this.propagator);
    return places[cell] === 0 ? survey.interiorChance : risks[cell];
  }

  private ask(from: CellChances, supposition: Supposition): Question | undefined {
    if (!this.budget.spend(this.stepsPerQuestion)) return undefined;
    const { places } = mapOf(from, this.propagator);
    const touched = supposition.safe.concat(supposition.counted).map((cell) => places[cell] - 1);
    const walks = from.tallies.filter((_, t) => touched.includes(t)).map(({ walk }) => walk);
    const interior = supposition.counted.filter((cell) => places[cell] === 0);
    return {
      joined: new JoinedWalk(walks, interior, supposition),
      others: from.tallies.filter((_, t) => !touched.includes(t)),
    };
  }

  private talliesIf(question: Question | undefined, mines: number): RegionCounts[] | undefined {
    const { budget } = this;
    if (!question?.joined.canHold(mines) || !budget.spend(this.stepsPerQuestion)) return undefined;
    const walk = question.joined.holding(mines, budget);
    const tally = walk && tallyLayouts(walk, budget);
    return tally && [...question.others, tally];
  }

  private outcomeOf(from: CellChances, tallies: RegionCounts[] | undefined): Outcome | undefined {
    if (!tallies) return undefined;
    const survey = weighTallies(tallies, this.propagator.undecided, from.mines, this.budget);
    if (typeof survey === "string" || !survey.exact) return undefined;
    return { chance: Math.exp(survey.logLayouts - from.logLayouts), survey };
  }
}
