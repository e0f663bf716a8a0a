import type { Position } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Study } from "../analyse.js";
import type { Budget, Failure } from "../budget.js";
import type { Ledger } from "../ledger.js";
import { shareMines } from "../mine-total.js";
import { integers } from "../pool.js";
import { type Constraint, splitIntoRegions } from "../regions.js";
import { interiorOf, type Survey, surveyConstraints, tallyRegions, weighTallies } from "../survey.js";
import type { Tally } from "../tally.js";

/** Chances that differ by less than this are the same but for rounding. */
export const HAIR = 1e-9;

const STEPS_PER_SURVEY = 300;
const STEPS_PER_TALLY = 100;

/** One number that a cell may show, and how things then stand. */
export interface Outcome {
  readonly chance: number;
  readonly survey: Survey;
}

/** A position that is solved exactly, and the questions of "what if" that guessing asks of it. */
export class Scene {
  readonly position: Position;
  /** Holds every proven mine. Safe cells that it does not hold have a chance of 0 in the survey. */
  readonly ledger: Ledger;
  readonly survey: Survey;
  readonly chances: Float64Array;
  readonly budget: Budget;
  /** For each frontier cell, its tally in the survey, counted from 1. */
  private readonly places: Int32Array;
  /** What it costs to weigh every region again. */
  private readonly stepsPerQuestion: number;

  private constructor(
    position: Position,
    ledger: Ledger,
    survey: Survey,
    chances: Float64Array,
    budget: Budget,
  ) {
    this.position = position;
    this.ledger = ledger;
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

  static of(position: Position, { analysis, ledger, survey }: Study, budget: Budget): Scene | undefined {
    if (!survey?.exact || !analysis.chances) return undefined;
    const { undecided } = ledger;
    for (const cell of analysis.mined) ledger.prove(cell, true);
    if (ledger.undecided === undecided) return new Scene(position, ledger, survey, analysis.chances, budget);
    // Without those mines, regions may fall apart.
    const mines = (position.mines ?? 0) - ledger.mined.length;
    const plainer = surveyConstraints(ledger.constraints(), ledger.undecided, mines, budget);
    return typeof plainer === "string"
      ? undefined
      : new Scene(position, ledger, plainer, analysis.chances, budget);
  }

  /** How things stand if these cells are mined and those safe. Undefined if they cannot be, or past the budget. */
  suppose(mined: readonly CellIndex[], safe: readonly CellIndex[]): Outcome | undefined {
    return this.outcomeOf(this.talliesIf(mined, safe));
  }

  /** Just the chance of that, which takes half the work. */
  chanceThat(mined: readonly CellIndex[], safe: readonly CellIndex[]): number {
    const { survey, ledger, budget } = this;
    const tallies = this.talliesIf(mined, safe);
    if (typeof tallies === "string") return 0;
    const sharing = shareMines(tallies, interiorOf(tallies, ledger.undecided), survey.mines, budget);
    return typeof sharing === "string" ? 0 : Math.exp(sharing.logLayouts - survey.logLayouts);
  }

  /** What may come of opening a cell and finding it safe. Undefined past the budget. */
  open(cell: CellIndex): Outcome[] | undefined {
    const around = this.ledger.undecidedAround(cell);
    const { touched, others } = this.partition([cell, ...around]);
    const blank: Constraint = { clue: cell, cells: around, mines: 0 };
    touched.push({ clue: NO_CELL, cells: [cell], mines: 0 }, blank);
    // The regions are the same whichever number the cell shows.
    const regions = splitIntoRegions(touched).filter(({ groups }) => groups.length > 0);
    const outcomes: Outcome[] = [];
    let unseen = 1 - this.chances[cell];
    for (let mines = 0; mines <= around.length && unseen > HAIR; mines++) {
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
    return unseen > Math.sqrt(HAIR) ? undefined : outcomes;
  }

  private talliesIf(mined: readonly CellIndex[], safe: readonly CellIndex[]): Tally[] | Failure {
    if (!this.budget.spend(this.stepsPerQuestion)) return "over-budget";
    const { touched, others } = this.partition([...mined, ...safe]);
    if (mined.length > 0) touched.push({ clue: NO_CELL, cells: mined, mines: mined.length });
    if (safe.length > 0) touched.push({ clue: NO_CELL, cells: safe, mines: 0 });
    return tallyRegions(splitIntoRegions(touched), this.budget, others);
  }

  /** The constraints of the regions that hold any of the cells, and the other regions' tallies as they are. */
  private partition(cells: readonly CellIndex[]) {
    const touched: Constraint[] = [];
    const others: Tally[] = [];
    const places = cells.map((cell) => this.places[cell]);
    for (const [t, tally] of this.survey.tallies.entries()) {
      if (!places.includes(t + 1)) others.push(tally);
      else for (const constraint of tally.walk.region.constraints) touched.push(constraint);
    }
    return { touched, others };
  }

  private outcomeOf(tallies: Tally[] | Failure): Outcome | undefined {
    if (typeof tallies === "string") return undefined;
    const survey = weighTallies(tallies, this.ledger.undecided, this.survey.mines, this.budget);
    if (typeof survey === "string" || !survey.exact) return undefined;
    return { chance: Math.exp(survey.logLayouts - this.survey.logLayouts), survey };
  }
}
