import type { Layout } from "../board/layout.js";
import type { CellIndex } from "../board/size.js";
import type { Click } from "../game/game.js";
import type { Move, Replay } from "../game/replay.js";
import { UnlaidBoard } from "../game/unlaid.js";
import { freshSeed } from "../generator/seed.js";
import { JobSlot } from "../jobs/slot.js";
import type { Services } from "./services.js";
import type { BoardChoice, GameSetup } from "./setup.js";

/** A board whose mines have just been laid, with the clicks that were waiting for them. */
export interface Dealt extends Replay {
  readonly start?: CellIndex;
  readonly isDailyAgain: boolean;
}

/** The time between the first click and the board's being ready. */
interface Wait {
  readonly since: number;
  /** Clicks made meanwhile, so that a fast player loses none and gains no time. */
  readonly moves: Move[];
}

/** A game until its first cell opens. */
export class Dealer {
  readonly board: UnlaidBoard;
  private readonly choice: BoardChoice;
  private readonly start: CellIndex | undefined;
  private readonly services: Services;
  private readonly dealing: JobSlot;
  private onProgress: () => void = () => {};
  private wait: Wait | undefined;
  /** Kept, so that cancelling and clicking again is still the first try. */
  private dailyClaim: Promise<boolean> | undefined;

  constructor(choice: BoardChoice, { spec, start }: GameSetup, services: Services) {
    this.board = new UnlaidBoard(spec);
    this.choice = choice;
    this.start = start;
    this.services = services;
    this.dealing = new JobSlot(services.jobs, () => this.onProgress());
  }

  /** How far dealing has come, from 0 to 1. */
  get progress(): number {
    return this.dealing.progress;
  }

  get isDealing(): boolean {
    return this.wait !== undefined;
  }

  /** If the click is the first to open a cell, the mines are laid and `begin` is called, unless that is cancelled. */
  async click(click: Click, begin: (dealt: Dealt) => void, onProgress: () => void): Promise<void> {
    const { choice, services } = this;
    if (this.wait) {
      this.wait.moves.push({ ...click, timeMs: Math.floor(services.clock.now() - this.wait.since) });
      return;
    }
    if (!this.board.wouldOpen(click)) return this.board.apply(click);

    // Everyone plays a daily board or a race from the same cell, wherever they click.
    const isContest = choice.kind === "daily" || (choice.kind === "given" && choice.rivalId !== undefined);
    const first = isContest ? (this.start ?? click.cell) : click.cell;
    const wait: Wait = { since: services.clock.now(), moves: [] };
    this.wait = wait;
    this.onProgress = onProgress;
    try {
      const layout = await this.layMines(first);
      if (!layout || this.wait !== wait) return;
      if (choice.kind === "daily") this.dailyClaim ??= services.claimDaily(choice.date, choice.level);
      const isDailyAgain = (await this.dailyClaim) === false;
      const start = this.start ?? (layout.mined[first] ? undefined : first);
      const moves = [...this.movesToOpen(first), ...wait.moves];
      // The player may have cancelled while the daily board was being claimed.
      if (this.wait === wait) begin({ layout, moves, start, isDailyAgain });
    } finally {
      if (this.wait === wait) this.wait = undefined;
    }
  }

  cancel(): void {
    this.dealing.cancel();
    this.wait = undefined;
  }

  /** Gives undefined if dealing is cancelled. */
  private layMines(start: CellIndex): Promise<Layout | undefined> {
    const { choice, dealing } = this;
    if (choice.kind === "given") return Promise.resolve(choice.board.layout);
    if (choice.kind === "daily") return dealing.run("daily", choice);
    const { spec, mode, grade, seed = freshSeed() } = choice;
    return dealing.run("deal", { spec, mode, grade, start, seed });
  }

  /** The flags set before the first opening, and then that opening, all at the start of the clock. */
  private movesToOpen(cell: CellIndex): Move[] {
    const unflag: Click[] = this.board.face(cell) === "flag" ? [{ action: "flag", cell }] : [];
    const clicks: Click[] = [...this.board.clicks, ...unflag, { action: "open", cell }];
    return clicks.map((click) => ({ ...click, timeMs: 0 }));
  }
}
