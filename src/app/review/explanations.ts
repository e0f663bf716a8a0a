import type { Replay } from "../../game/replay.js";
import type { Caption } from "../../i18n/caption.js";
import { describeExplanation } from "../../i18n/describe-explanation.js";
import type { Running } from "../../jobs/runner.js";
import type { JudgedMove } from "../../review/review.js";
import type { App } from "../app.js";

/** A game's explanations. Each solves a whole position, so it is made when it is first wanted. */
export class ReviewExplanations {
  private readonly app: App;
  private readonly replay: Replay;
  private readonly made = new Map<number, readonly Caption[]>();
  private wanted: JudgedMove | undefined;
  private job: Running<JudgedMove> | undefined;

  constructor(app: App, { layout, moves }: Replay) {
    this.app = app;
    this.replay = { layout, moves };
  }

  get isThinking(): boolean {
    return this.job !== undefined;
  }

  /** Undefined until it has been made. */
  of(move: JudgedMove | undefined): readonly Caption[] | undefined {
    return move && this.made.get(move.index);
  }

  /** One is made at a time, so the moves that the player only passes over cost nothing. */
  async make(move: JudgedMove): Promise<void> {
    const { app, replay, made } = this;
    this.wanted = move;
    if (move.explanation && !this.of(move))
      made.set(move.index, describeExplanation(app.messages, replay, move));
    while (this.wanted && !this.of(this.wanted) && !this.job) {
      this.job = app.services.jobs.run("explanation", { replay, move: this.wanted });
      const taught = await this.job.result.finally(() => {
        this.job = undefined;
      });
      if (taught) made.set(taught.index, describeExplanation(app.messages, replay, taught));
    }
  }

  stop(): void {
    this.wanted = undefined;
    this.job?.cancel();
  }
}
