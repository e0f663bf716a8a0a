import type { Position } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Study } from "../analyse.js";
import type { Budget, Failure } from "../budget.js";
import {
  type CellChances,
  interiorOf,
  surveyConstraints,
  tallyRegions,
  weighTallies,
} from "../exact/cell-chances.js";
import { shareMines } from "../exact/mine-total.js";
import { integers } from "../exact/pool.js";
import type { Propagator } from "../exact/propagator.js";
import type { RegionCounts } from "../exact/region-counts.js";
import { type Constraint, splitIntoRegions } from "../exact/regions.js";

/** Chances that differ by less than this are the same but for rounding. */
export const EPSILON = 1e-9;

const STEPS_PER_SURVEY = 300;
const STEPS_PER_TALLY = 100;

/** One number that a cell may show, and how things then stand. */
export interface RevealedNumber {
  readonly chance: number;
  readonly survey: CellChances;
}

/** A position that is solved exactly, and the questions of "what if" that guessing asks of it. */
export class SolvedPosition {
  readonly position: Position;
  /** Holds every proven mine. Safe cells that it does not hold have a chance of 0 in the survey. */
  readonly propagator: Propagator;
  readonly survey: CellChances;
  readonly chances: Float64Array;
  readonly budget: Budget;
  /** For each frontier cell, its tally in the survey, counted from 1. */
  private readonly places: Int32Array;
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
    this.places = integers(chances.length);
    this.stepsPerQuestion = STEPS_PER_SURVEY;
    for (const [t, { walk, counts }] of survey.tallies.entries()) {
      for (const { cells } of walk.region.groups) for (const cell of cells) this.places[cell] = t + 1;
      this.stepsPerQuestion += STEPS_PER_TALLY + 2 * (counts.length + walk.moves.length);
    }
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
  suppose(mined: readonly CellIndex[], safe: readonly CellIndex[]): RevealedNumber | undefined {
    return this.outcomeOf(this.talliesIf(mined, safe));
  }

  /** Just the chance of that, which takes half the work. */
  chanceThat(mined: readonly CellIndex[], safe: readonly CellIndex[]): number {
    const { survey, propagator, budget } = this;
    const tallies = this.talliesIf(mined, safe);
    if (typeof tallies === "string") return 0;
    const sharing = shareMines(tallies, interiorOf(tallies, propagator.undecided), survey.mines, budget);
    return typeof sharing === "string" ? 0 : Math.exp(sharing.logLayouts - survey.logLayouts);
  }

  /** What may come of opening a cell and finding it safe. Undefined past the budget. */
  open(cell: CellIndex): RevealedNumber[] | undefined {
    const around = this.propagator.undecidedAround(cell);
    const { touched, others } = this.partition([cell, ...around]);
    const blank: Constraint = { clue: cell, cells: around, mines: 0 };
    touched.push({ clue: NO_CELL, cells: [cell], mines: 0 }, blank);
    // The regions are the same whichever number the cell shows.
    const regions = splitIntoRegions(touched).filter(({ groups }) => groups.length > 0);
    const outcomes: RevealedNumber[] = [];
    let unseen = 1 - this.chances[cell];
    for (let mines = 0; mines <= around.length && unseen > EPSILON; mines++) {
      if (!this.budget.spend(this.stepsPerQuestion)) return undefined;
      const shown = { clue: cell, cells: around, mines };
      const filledIn = regions.map(({ constraints, groups }) => ({
        constraints: constraints.map((constraint) => (constraint === blank ? shown : constraint)),
        groups,
      }));
      const outcome = this.outcomeOf(tallyRegions(filledIn, this.budget, others.slice()));
      if (!outcome) continue;
      outcomes.push(outcome);
      unseen -= outcome.chance;
    }
    return unseen > Math.sqrt(EPSILON) ? undefined : outcomes;
  }

  private talliesIf(mined: readonly CellIndex[], safe: readonly CellIndex[]): RegionCounts[] | Failure {
    if (!this.budget.spend(this.stepsPerQuestion)) return "over-budget";
    const { touched, others } = this.partition([...mined, ...safe]);
    if (mined.length > 0) touched.push({ clue: NO_CELL, cells: mined, mines: mined.length });
    if (safe.length > 0) touched.push({ clue: NO_CELL, cells: safe, mines: 0 });
    return tallyRegions(splitIntoRegions(touched), this.budget, others);
  }

  /** The constraints of the regions that hold any of the cells, and the other regions' tallies as they are. */
  private partition(cells: readonly CellIndex[]) {
    const touched: Constraint[] = [];
    const others: RegionCounts[] = [];
    const places = cells.map((cell) => this.places[cell]);
    for (const [t, tally] of this.survey.tallies.entries()) {
      if (!places.includes(t + 1)) others.push(tally);
      else for (const constraint of tally.walk.region.constraints) touched.push(constraint);
    }
    return { touched, others };
  }

  private outcomeOf(tallies: RegionCounts[] | Failure): RevealedNumber | undefined {
    if (typeof tallies === "string") return undefined;
    const survey = weighTallies(tallies, this.propagator.undecided, this.survey.mines, this.budget);
    if (typeof survey === "string" || !survey.exact) return undefined;
    return { chance: Math.exp(survey.logLayouts - this.survey.logLayouts), survey };
  }
}
