import { type CellIndex, cellCount } from "../board/size.js";
import type { Game } from "../game/game.js";
import type { JobRunner, Running } from "../jobs/runner.js";
import type { Analysis } from "../solver/analyse.js";
import { type Hint, nextStep } from "./hint.js";

/** The solver's help in one game: the hint on show, and the odds. */
export class Coach {
  hint: Hint | undefined;
  /** Undefined while the overlay is off or its figures are on their way. */
  odds: Analysis | undefined;
  showsOdds = false;
  private readonly jobs: JobRunner;
  private advising: Running<unknown> | undefined;
  private counting: Running<unknown> | undefined;
  /** Steps asked for while the advice was still on its way. */
  private stepsAhead = 0;
  private isCountStale = false;

  constructor(jobs: JobRunner) {
    this.jobs = jobs;
  }

  get isThinking(): boolean {
    return this.advising !== undefined || this.counting !== undefined;
  }

  async askForHint(game: Game, near: CellIndex): Promise<void> {
    if (this.hint) this.hint = nextStep(this.hint);
    this.stepsAhead = this.advising ? this.stepsAhead + 1 : 0;
    if (this.hint || this.advising) return;
    const position = game.position();
    const flags: CellIndex[] = [];
    for (let cell = 0; cell < cellCount(game); cell++) if (game.face(cell) === "flag") flags.push(cell);
    const job = this.jobs.run("advise", { position, flags, near });
    this.advising = job;
    try {
      const advice = await job.result;
      if (!advice || this.advising !== job) return;
      this.hint = { position, advice, step: 0 };
      for (; this.stepsAhead > 0; this.stepsAhead--) this.hint = nextStep(this.hint);
    } finally {
      if (this.advising === job) this.advising = undefined;
    }
  }

  /** Brings the odds up to date. One count runs at a time, and starts again if the game has moved on. */
  async countOdds(current: () => Game | undefined): Promise<void> {
    this.odds = undefined;
    this.isCountStale = true;
    while (this.isCountStale && !this.counting) {
      const game = current();
      if (!game || !this.showsOdds) return;
      this.isCountStale = false;
      const job = this.jobs.run("odds", game.position());
      this.counting = job;
      const odds = await job.result.finally(() => {
        this.counting = undefined;
      });
      if (!this.isCountStale && this.showsOdds) this.odds = odds;
    }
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
    this.advising?.cancel();
    this.hint = this.advising = undefined;
  }

  stop(): void {
    this.dropHint();
    this.counting?.cancel();
    this.showsOdds = false;
    this.odds = undefined;
  }
}
