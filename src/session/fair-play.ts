import { type PossibleGuess, possibleGuess } from "../fair/guess.js";
import type { MoveLog } from "../game/move-log.js";
import type { Move } from "../game/replay.js";
import type { JobRunner } from "../jobs/runner.js";
import { JobSlot } from "../jobs/slot.js";

/**
 * Passes a fair game's moves through the referee. A move that may be a guess waits for the ruling, and the
 * moves after it wait their turn with their own times, so that a fast player loses none.
 */
export class FairPlay {
  private readonly refereeing: JobSlot;
  private readonly seed: string;
  private waiting: Move[] = [];

  constructor(jobs: JobRunner, seed: string) {
    this.refereeing = new JobSlot(jobs);
    this.seed = seed;
  }

  get hasMovesWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Calls `make` with the move once the mines lie as they should for it. For most moves that is at once. */
  async play(log: MoveLog, move: Move, make: (move: Move) => void): Promise<void> {
    const { waiting } = this;
    waiting.push(move);
    // An earlier call is waiting for a ruling, and will come to this move.
    if (waiting.length > 1) return;
    try {
      while (waiting.length > 0 && log.game.status === "playing") {
        const guess = possibleGuess(log.game, waiting[0], this.seed);
        if (guess) await this.settle(guess, log);
        const next = waiting.shift();
        if (next) make(next);
      }
    } finally {
      waiting.length = 0;
    }
  }

  /** Forgets the moves that have not been made yet. */
  dropWaitingMoves(): void {
    this.refereeing.cancel();
    // The call that was waiting keeps the old list, and so cannot take a later move from the new one.
    this.waiting.length = 0;
    this.waiting = [];
  }

  private async settle(guess: PossibleGuess, log: MoveLog): Promise<void> {
    const ruling = await this.refereeing.run("settleGuess", guess);
    if (ruling?.layout) log.layMinesAgain(ruling.layout);
  }
}
