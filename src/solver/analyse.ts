import { COVERED, type Position } from "../board/position.js";
import type { CellIndex } from "../board/size.js";
import { Budget, DEFAULT_STEPS } from "./budget.js";
import { conflictWithTotal } from "./conflict.js";
import { provenBy } from "./deduce.js";
import { estimateChances } from "./estimate.js";
import { walkFrontier } from "./frontier.js";
import { Ledger } from "./ledger.js";
import { type Survey, weighTallies } from "./survey.js";
import { type Tally, tallyLayouts } from "./tally.js";
import type { Walk } from "./walk.js";

export interface Analysis {
  /** False if the budget ran out. Then `safe` and `mined` may lack cells, and `chances` are estimates. */
  readonly exact: boolean;
  /** The covered cells that are proven safe, in reading order. */
  readonly safe: CellIndex[];
  readonly mined: CellIndex[];
  /** Each cell's chance of a mine: NaN if it is open, and 0 or 1 only if proven. It needs the mine total. */
  readonly chances?: Float64Array;
}

/** An analysis with its workings. There is a survey if there is a mine total and the budget sufficed. */
export interface Study {
  readonly analysis: Analysis;
  readonly ledger: Ledger;
  readonly survey?: Survey;
}

/** What a position proves, and each covered cell's chance of a mine over all layouts that fit it. */
export function analyse(position: Position, steps: number = DEFAULT_STEPS): Analysis {
  return study(position, new Budget(steps)).analysis;
}

export function study(position: Position, budget: Budget): Study {
  const ledger = new Ledger(position);
  const { walks, isWhole } = walkFrontier(position, ledger, budget);
  if (position.mines === undefined) {
    for (const walk of walks) ledger.record(provenBy(walk));
    const [safe, mined] = [ledger.safe.toSorted(byPlace), ledger.mined.toSorted(byPlace)];
    return { analysis: { exact: isWhole, safe, mined }, ledger };
  }
  const survey = isWhole ? weighWalks(walks, ledger, position.mines, budget) : "over-budget";
  if (survey === "impossible") throw conflictWithTotal(position);
  if (survey !== "over-budget") {
    return {
      analysis: report(position, ledger, survey.exact, surveyedChances(position, survey)),
      ledger,
      survey,
    };
  }
  for (const walk of walks) ledger.record(provenBy(walk));
  return {
    analysis: report(position, ledger, false, estimatedChances(position, position.mines, ledger)),
    ledger,
  };
}

const byPlace = (a: CellIndex, b: CellIndex) => a - b;

function weighWalks(walks: readonly Walk[], ledger: Ledger, mines: number, budget: Budget) {
  const tallies: Tally[] = [];
  for (const walk of walks) {
    const tally = tallyLayouts(walk, budget);
    if (!tally) return "over-budget";
    tallies.push(tally);
  }
  return weighTallies(tallies, ledger.undecided, mines - ledger.mined.length, budget);
}

function surveyedChances({ clues }: Position, survey: Survey): Float64Array {
  const chances = new Float64Array(clues.length).fill(survey.interiorChance);
  for (const [t, { walk }] of survey.tallies.entries()) {
    for (const [g, { cells }] of walk.region.groups.entries()) {
      for (const cell of cells) chances[cell] = survey.chances[t][g];
    }
  }
  return chances;
}

function estimatedChances(position: Position, total: number, ledger: Ledger): Float64Array {
  const mines = total - ledger.mined.length;
  if (mines < 0 || mines > ledger.undecided) throw conflictWithTotal(position);
  const chances = new Float64Array(position.clues.length);
  const interiorChance = estimateChances(ledger.constraints(), ledger.undecided, mines, chances);
  return chances.map((chance) => chance || interiorChance);
}

/** Completes the undecided cells' chances with the ledger's, and lists the certainties. */
function report({ clues }: Position, ledger: Ledger, exact: boolean, chances: Float64Array): Analysis {
  for (const cell of ledger.safe) chances[cell] = 0;
  for (const cell of ledger.mined) chances[cell] = 1;
  const safe: CellIndex[] = [];
  const mined: CellIndex[] = [];
  for (let cell = 0; cell < clues.length; cell++) {
    if (clues[cell] !== COVERED) chances[cell] = Number.NaN;
    else if (chances[cell] === 0) safe.push(cell);
    else if (chances[cell] === 1) mined.push(cell);
  }
  return { exact, safe, mined, chances };
}
