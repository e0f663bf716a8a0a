import type { Position } from "../../board/position.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Study } from "../analyse.js";
import type { Budget, Failure } from "../budget.js";
import type { Ledger } from "../ledger.js";
import { shareMines } from "../mine-total.js";
import { type Constraint, splitIntoRegions } from "../regions.js";
import { interiorOf, type Survey, surveyConstraints, tallyRegions, weighTallies } from "../survey.js";
import type { Tally } from "../tally.js";

/** Chances that differ by less than this are the same but for rounding. */
export const HAIR = 1e-9;

const STEPS_PER_SURVEY = 300;
const STEPS_PER_TALLY = 50;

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
  private readonly marks: Uint8Array;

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
    this.marks = new Uint8Array(chances.length);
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
    return this.outcome(this.survey, this.talliesIf(mined, safe));
  }

  /** Just the chance of that, which takes half the work. */
  chanceThat(mined: readonly CellIndex[], safe: readonly CellIndex[]): number {
    const { survey, ledger, budget } = this;
    const tallies = this.talliesIf(mined, safe);
    if (typeof tallies === "string" || !this.pay(tallies)) return 0;
    const sharing = shareMines(tallies, interiorOf(tallies, ledger.undecided), survey.mines, budget);
    return typeof sharing === "string" ? 0 : Math.exp(sharing.logLayouts - survey.logLayouts);
  }

  private talliesIf(mined: readonly CellIndex[], safe: readonly CellIndex[]): Tally[] | Failure {
    const { touched, others } = this.partition(this.survey, [...mined, ...safe]);
    if (mined.length > 0) touched.push({ clue: NO_CELL, cells: mined, mines: mined.length });
    if (safe.length > 0) touched.push({ clue: NO_CELL, cells: safe, mines: 0 });
    return tallyRegions(splitIntoRegions(touched), this.budget, others);
  }

  /** What may come of opening a cell and finding it safe. Undefined past the budget. */
  open(cell: CellIndex, survey: Survey, safety: number): Outcome[] | undefined {
    const around = this.ledger.undecidedAround(cell);
    const { touched, others } = this.partition(survey, [cell, ...around]);
    const shown = { clue: cell, cells: around, mines: 0 };
    touched.push({ clue: cell, cells: [cell], mines: 0 });
    if (around.length > 0) touched.push(shown);
    const regions = splitIntoRegions(touched);
    const outcomes: Outcome[] = [];
    let unseen = safety;
    for (let mines = 0; mines <= around.length && unseen > HAIR; mines++) {
      const own = { clue: cell, cells: around, mines };
      const outcome = this.outcome(
        survey,
        tallyRegions(
          regions.map(({ constraints, groups }) => ({
            constraints: constraints.map((constraint) => (constraint === shown ? own : constraint)),
            groups,
          })),
          this.budget,
          others.slice(),
        ),
      );
      if (!outcome) continue;
      outcomes.push(outcome);
      unseen -= outcome.chance;
    }
    return unseen > 1e-6 ? undefined : outcomes;
  }

  /** The constraints of the regions that hold any of the cells, and the other regions' tallies as they are. */
  private partition(survey: Survey, cells: readonly CellIndex[]) {
    const { marks } = this;
    for (const cell of cells) marks[cell] = 1;
    const touched: Constraint[] = [];
    const others: Tally[] = [];
    for (const tally of survey.tallies) {
      const { groups, constraints } = tally.walk.region;
      let isTouched = false;
      for (const group of groups) for (const cell of group.cells) if (marks[cell]) isTouched = true;
      if (isTouched) for (const constraint of constraints) touched.push(constraint);
      else others.push(tally);
    }
    for (const cell of cells) marks[cell] = 0;
    return { touched, others };
  }

  private outcome(before: Survey, tallies: Tally[] | Failure): Outcome | undefined {
    if (typeof tallies === "string" || !this.pay(tallies)) return undefined;
    const survey = weighTallies(tallies, this.ledger.undecided, before.mines, this.budget);
    if (typeof survey === "string") return undefined;
    return { chance: Math.exp(survey.logLayouts - before.logLayouts), survey };
  }

  /** Pays for weighing tallies again. A question that cannot be paid for ends the thinking. */
  private pay(tallies: readonly Tally[]): boolean {
    let steps = STEPS_PER_SURVEY;
    for (const { counts, walk } of tallies)
      steps += STEPS_PER_TALLY + 2 * (counts.length + walk.moves.length);
    if (this.budget.spend(steps)) return true;
    this.budget.left = 0;
    return false;
  }
}
