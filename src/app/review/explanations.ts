import type { Replay } from "../../game/replay.js";
import { JobSlot } from "../../jobs/slot.js";
import type { JudgedMove } from "../../review/review.js";
import type { Caption } from "../../wording/caption.js";
import { describeExplanation } from "../../wording/explanation.js";
import type { App } from "../app.js";

/** A game's explanations. Each solves a whole position, so it is made when it is first wanted. */
export class ReviewExplanations {
  private readonly app: App;
  private readonly replay: Replay;
  private readonly explaining: JobSlot;
  /** By the index of the move. */
  private readonly made = new Map<number, readonly Caption[]>();
  private lastAsked: JudgedMove | undefined;

  constructor(app: App, { layout, moves }: Replay) {
    this.app = app;
    this.replay = { layout, moves };
    this.explaining = new JobSlot(app.services.jobs);
  }

  get isThinking(): boolean {
    return this.explaining.isBusy;
  }

  /** Undefined until it has been made. */
  of(move: JudgedMove | undefined): readonly Caption[] | undefined {
    return move && this.made.get(move.index);
  }

  /** One is made at a time, so the moves that the player only passes over cost nothing. */
  async make(move: JudgedMove): Promise<void> {
    const { app, replay } = this;
    const isOnItsWay = this.isThinking && move === this.lastAsked;
    if (isOnItsWay || this.of(move)) return;

    // The review comes with the losing move explained already.
    let explained: JudgedMove | undefined = move;
    if (!move.explanation) {
      this.lastAsked = move;
      explained = await this.explaining.runNext("explanation", { replay, move });
    }
    if (explained) this.made.set(move.index, describeExplanation(app.messages, replay, explained));
  }

  stop(): void {
    this.explaining.cancel();
  }
}
