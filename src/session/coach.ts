import { type CellIndex, cellCount } from "../board/size.js";
import type { Game } from "../game/game.js";
import type { JobRunner } from "../jobs/runner.js";
import { JobSlot } from "../jobs/slot.js";
import type { Analysis } from "../solver/analyse.js";
import { type Hint, nextStep } from "./hint.js";

/** The solver's help in one game: the hint on show, and the odds. */
export class Coach {
  hint: Hint | undefined;
  /** Undefined while the overlay is off or its figures are on their way. */
  odds: Analysis | undefined;
  showsOdds = false;
  private readonly advising: JobSlot;
  private readonly counting: JobSlot;
  /** Steps asked for while the advice was still on its way. */
  private stepsAhead = 0;

  constructor(jobs: JobRunner) {
    this.advising = new JobSlot(jobs);
    this.counting = new JobSlot(jobs);
  }

  get isThinking(): boolean {
    return this.advising.isBusy || this.counting.isBusy;
  }

  /** Shows a hint, or the next step of the one on show. */
  async askForHint(game: Game, near: CellIndex): Promise<void> {
    if (this.hint) {
      this.hint = nextStep(this.hint);
      return;
    }
    if (this.advising.isBusy) {
      this.stepsAhead++;
      return;
    }
    this.stepsAhead = 0;
    const position = game.position();
    const flags: CellIndex[] = [];
    for (let cell = 0; cell < cellCount(game); cell++) if (game.face(cell) === "flag") flags.push(cell);
    const advice = await this.advising.run("advise", { position, flags, near });
    if (!advice) return;
    let hint: Hint = { position, advice, step: 0 };
    for (let step = 0; step < this.stepsAhead; step++) hint = nextStep(hint);
    this.hint = hint;
  }

  /** Brings the odds up to date with the game. There are none without a game in play. */
  async countOdds(game: Game | undefined): Promise<void> {
    this.odds = undefined;
    if (!game || !this.showsOdds) {
      this.counting.cancel();
      return;
    }
    const odds = await this.counting.runNext("odds", game.position());
    if (odds) this.odds = odds;
  }

  /** A hint must not go on about a flag that the player has taken off. */
  forgetLiftedFlags(game: Game): void {
    if (!this.hint) return;
    const { advice } = this.hint;
    const standing = (flags: readonly CellIndex[]) => flags.filter((cell) => game.face(cell) === "flag");
    const doubts = { wrongFlags: standing(advice.wrongFlags), unprovenFlags: standing(advice.unprovenFlags) };
    this.hint = { ...this.hint, advice: { ...advice, ...doubts } };
  }

  dropHint(): void {
    this.advising.cancel();
    this.hint = undefined;
  }

  stop(): void {
    this.dropHint();
    this.counting.cancel();
    this.showsOdds = false;
    this.odds = undefined;
  }
}
