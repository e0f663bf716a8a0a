import { SaperError } from "../base/error.js";
import { type Layout, makeLayout } from "../board/layout.js";
import { type BoardSpec, levelOf } from "../board/levels.js";
import { MODE_RULES } from "../board/modes.js";
import { type CellIndex, cellCount } from "../board/size.js";
import { growClearing } from "./clearing.js";
import { dealGraded } from "./graded.js";
import { isStrip } from "./limits.js";
import { type DealRequest, Deck, dealAtRandom } from "./random-layout.js";
import { repair } from "./repair.js";
import { Trial } from "./trial.js";
import { hasTwins } from "./twins.js";

/** Each way of dealing has a budget in cells played, so that a seed gives the same board on any machine. */
const DRAWING_CELLS = 20_000;
const REPAIRING_CELLS = 2_000_000;
const MAX_TRIES = 2000;

type OnProgress = (fraction: number) => void;

/** Lays the mines. A request that cannot be met throws; it never gets a board of another kind. */
export function deal(request: DealRequest, onProgress?: OnProgress): Layout {
  if (!MODE_RULES[request.mode].isNoGuess) return dealAtRandom(request);
  const { spec, start, grade } = request;
  const deck = new Deck(request);
  const trial = new Trial(spec, start);
  const isDealt = grade
    ? dealGraded(spec, grade, trial, deck)
    : drawUntilFair(spec, trial, deck) ||
      repairUntilFair(spec, trial, deck, onProgress) ||
      clearUntilFair(spec, trial, deck, start);
  if (isDealt) return makeLayout(spec, trial.mined);
  throw new SaperError(
    "impossible-board",
    "no fair board was found. Ask for fewer mines, or for modern mode.",
  );
}

/** Every layout that logic can clear is equally likely. The four levels are dealt in no other way. */
function drawUntilFair(spec: BoardSpec, trial: Trial, deck: Deck): boolean {
  const tries = levelOf(spec) === "custom" ? triesWithin(DRAWING_CELLS, spec) : Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < tries; tried++) {
    deck.scatter(trial.mined);
    if (!hasTwins(spec, trial.mined) && trial.playExactly()) return true;
  }
  return false;
}

function repairUntilFair(spec: BoardSpec, trial: Trial, deck: Deck, onProgress?: OnProgress): boolean {
  if (isStrip(spec)) return false;
  deck.scatter(trial.mined);
  let [most, fewest] = [0, Number.POSITIVE_INFINITY];
  for (let tried = 0; tried < triesWithin(REPAIRING_CELLS, spec); tried++) {
    const changes = repair(trial, deck);
    if (changes === 0) return true;
    [most, fewest] = [Math.max(most, changes), Math.min(fewest, changes)];
    onProgress?.(1 - fewest / most);
  }
  return false;
}

function clearUntilFair(spec: BoardSpec, trial: Trial, deck: Deck, start: CellIndex): boolean {
  for (let tried = 0; tried < triesWithin(DRAWING_CELLS, spec); tried++) {
    growClearing(trial.mined, spec, start, deck.random);
    if (trial.playExactly()) return true;
  }
  return false;
}

function triesWithin(cells: number, spec: BoardSpec): number {
  return Math.min(Math.floor(cells / cellCount(spec)), MAX_TRIES);
}
