import type { Layout } from "../board/layout.js";
import type { CellIndex } from "../board/size.js";
import type { Click } from "../game/game.js";
import type { Move, Replay } from "../game/replay.js";
import { UnlaidBoard } from "../game/unlaid.js";
import { freshSeed } from "../generator/seed.js";
import type { Running } from "../jobs/runner.js";
import type { Services } from "./services.js";
import type { BoardChoice, GameSetup } from "./setup.js";

/** A board whose mines have just been laid, with the clicks that were waiting for them. */
export interface Dealt extends Replay {
  readonly start?: CellIndex;
  readonly isDailyAgain: boolean;
}

interface Wait {
  readonly job: Running<Layout>;
  readonly since: number;
  /** Clicks made meanwhile, so that a fast player loses none and gains no time. */
  readonly moves: Move[];
}

/** A game until its first cell opens. */
export class Dealer {
  readonly board: UnlaidBoard;
  /** How far dealing has come, from 0 to 1. */
  progress = 0;
  private readonly choice: BoardChoice;
  private readonly start: CellIndex | undefined;
  private readonly services: Services;
  private wait: Wait | undefined;
  /** Kept, so that cancelling and clicking again is still the first try. */
  private dailyClaim: Promise<boolean> | undefined;

  constructor(choice: BoardChoice, { spec, start }: GameSetup, services: Services) {
    this.board = new UnlaidBoard(spec);
    this.choice = choice;
    this.start = start;
    this.services = services;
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

    // Everyone plays the same daily board from the same cell, wherever they click.
    const first = choice.kind === "daily" ? (this.start ?? click.cell) : click.cell;
    const wait: Wait = { job: this.layMines(first, onProgress), since: services.clock.now(), moves: [] };
    this.wait = wait;
    try {
      const layout = await wait.job.result;
      if (!layout || this.wait !== wait) return;
      if (choice.kind === "daily") this.dailyClaim ??= services.claimDaily(choice.date, choice.level);
      const isDailyAgain = (await this.dailyClaim) === false;
      const start = this.start ?? (layout.mined[first] ? undefined : first);
      const moves = [...this.movesToOpen(first), ...wait.moves];
      if (this.wait === wait) begin({ layout, moves, start, isDailyAgain });
    } finally {
      if (this.wait === wait) this.wait = undefined;
    }
  }

  cancel(): void {
    this.wait?.job.cancel();
    this.wait = undefined;
  }

  private layMines(start: CellIndex, onProgress: () => void): Running<Layout> {
    const { choice, services } = this;
    this.progress = 0;
    if (choice.kind === "given") return { result: Promise.resolve(choice.board.layout), cancel() {} };
    if (choice.kind === "daily") return services.jobs.run("daily", choice);
    const { spec, mode, grade, seed = freshSeed() } = choice;
    return services.jobs.run("deal", { spec, mode, grade, start, seed }, (fraction) => {
      this.progress = fraction;
      onProgress();
    });
  }

  private movesToOpen(cell: CellIndex): Move[] {
    const unflag: Click[] = this.board.face(cell) === "flag" ? [{ action: "flag", cell }] : [];
    const clicks: Click[] = [...this.board.clicks, ...unflag, { action: "open", cell }];
    return clicks.map((click) => ({ ...click, timeMs: 0 }));
  }
}
