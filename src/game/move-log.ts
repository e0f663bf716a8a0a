import type { Layout } from "../board/layout.js";
import type { CellIndex } from "../board/size.js";
import { Game } from "./game.js";
import { type Move, playBack, type Replay } from "./replay.js";

/** A game with its mines laid and its moves written down. Playing, resuming and retrying all go through it. */
export class MoveLog {
  game: Game;
  private readonly moves: Move[] = [];
  /** Where the moves that changed something stand in `moves`. */
  private readonly undoPoints: number[] = [];
  private firstOpening = -1;

  constructor(layout: Layout, moves: readonly Move[]) {
    this.game = new Game(layout);
    for (const move of moves) this.make(move);
  }

  get replay(): Replay {
    return { layout: this.game.layout, moves: [...this.moves] };
  }

  get hasOpening(): boolean {
    return this.firstOpening >= 0;
  }

  get lastMoveMs(): number {
    return this.moves.at(-1)?.timeMs ?? 0;
  }

  /** The first opening stays, since the board was dealt for it, unless it was a fixed layout's mine. */
  get canUndo(): boolean {
    const { status } = this.game;
    return status === "lost" || (status === "playing" && (this.undoPoints.at(-1) ?? -1) > this.firstOpening);
  }

  /** Makes a move, and returns the cells that it opened. */
  make(move: Move): CellIndex[] {
    const { minesLeft } = this.game;
    const opened = this.game.apply(move);
    const index = this.moves.push(move) - 1;
    if (opened.length > 0 || this.game.minesLeft !== minesLeft) this.undoPoints.push(index);
    if (opened.length > 0 && this.firstOpening < 0) this.firstOpening = index;
    return opened;
  }

  /** Moves the hidden mines. The new layout must fit all that is open, so that the moves so far do the same. */
  layMinesAgain(layout: Layout): void {
    this.game = playBack({ layout, moves: this.moves });
  }

  undo(): void {
    this.moves.length = this.undoPoints.pop() ?? 0;
    if (this.moves.length <= this.firstOpening) this.firstOpening = -1;
    this.game = playBack(this.replay);
  }
}
