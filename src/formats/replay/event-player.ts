import type { SaperError } from "../../base/error.js";
import type { Layout } from "../../board/layout.js";
import { type CellIndex, NO_CELL } from "../../board/size.js";
import { type Click, Game } from "../../game/game.js";
import { type ButtonEvent, Mouse } from "../../game/mouse.js";
import { cellUnder, type Move, type PointerSample, type Replay } from "../../game/replay.js";
import { replayError } from "../bytes.js";
import type { Details } from "./details.js";

/** What a reader makes of a replay file. */
export interface RecordedGame extends Details {
  readonly replay: Replay;
  /** Something that was skipped, which the reader of the file should be told. */
  readonly warning?: SaperError;
}

/** `both-down`: whichever of left and right was up went down. `switch-marks`: question marks on or off. */
export type RecordedEvent = ButtonEvent | "move" | "both-down" | "pre-flag" | "switch-marks";

interface Settings {
  /** Pixels to a cell's side. */
  readonly squareSize: number;
  readonly questionMarks?: boolean;
  readonly chordsOnNumber?: boolean;
}

/** The usual side of a cell, in pixels. */
export const SQUARE_SIZE = 16;

/** The codes that EVF and RMV share. */
export const MOUSE_CODES: Readonly<Partial<Record<number, RecordedEvent>>> = {
  1: "move",
  2: "left-down",
  3: "left-up",
  4: "right-down",
  5: "right-up",
  6: "middle-down",
  7: "middle-up",
};

/** Far past any real game, and keeps a file of nothing but clicks from filling the memory. */
const MAX_CLICKS = 1_000_000;
/** Hours of play. A longer pointer track is cut off there. */
const MAX_SAMPLES = 1_000_000;

/** Plays a file's mouse events on its layout as they are read, and keeps the clicks and the pointer. */
export class EventPlayer {
  private readonly game: Game;
  private readonly mouse: Mouse;
  private readonly squareSize: number;
  private readonly moves: Move[] = [];
  private readonly pointer: PointerSample[] = [];
  private hasPointerMoved = false;
  /** The rules know no question marks: to them these cells are just covered. */
  private readonly questioned = new Set<CellIndex>();
  private questionMarks: boolean;
  private firstOpeningMs: number | undefined;

  constructor(layout: Layout, { squareSize, questionMarks = false, chordsOnNumber = false }: Settings) {
    if (!(squareSize >= 1)) throw replayError("bad-input", (say) => say.badSquareSize);
    this.game = new Game(layout);
    if (this.isOver) throw replayError("bad-input", (say) => say.onlyMines);
    this.mouse = new Mouse({ chordsOnNumber });
    this.squareSize = squareSize;
    this.questionMarks = questionMarks;
  }

  get isOver(): boolean {
    return this.game.status !== "playing";
  }

  /** `x` and `y` are pixels from the board's top left corner. */
  play(event: RecordedEvent, timeMs: number, x: number, y: number): void {
    if (this.isOver) return;
    const place = { timeMs: this.elapsedAt(timeMs), x: x / this.squareSize, y: y / this.squareSize };
    if (event !== "pre-flag" && event !== "switch-marks") this.track(place);
    this.hasPointerMoved ||= event === "move";
    const click = event === "move" ? undefined : this.clickOf(event, cellUnder(this.game, place));
    if (!click) return;
    if (this.moves.length === MAX_CLICKS) throw replayError("over-limit", (say) => say.tooManyClicks);
    if (this.game.apply(click).length > 0) this.firstOpeningMs ??= timeMs;
    this.moves.push({ action: click.action, cell: click.cell, timeMs: place.timeMs });
  }

  /** The game. If the file says that it was won and the clicks disagree, they were not understood. */
  finish({ claimsWin = false } = {}): Replay {
    if (claimsWin && this.game.status !== "won") throw replayError("bad-input", (say) => say.falseWin);
    const replay = { layout: this.game.layout, moves: this.moves };
    return this.hasPointerMoved ? { ...replay, pointer: this.pointer } : replay;
  }

  /** Some programs' clocks step back a little, but a move is never before the last. */
  private elapsedAt(timeMs: number): number {
    return Math.max(timeMs - (this.firstOpeningMs ?? timeMs), this.moves.at(-1)?.timeMs ?? 0);
  }

  private track(place: PointerSample): void {
    const { pointer } = this;
    while ((pointer.at(-1)?.timeMs ?? 0) > place.timeMs) pointer.pop();
    const last = pointer.at(-1);
    const isRepeat = last?.timeMs === place.timeMs && last.x === place.x && last.y === place.y;
    if (!isRepeat && pointer.length < MAX_SAMPLES) pointer.push(place);
  }

  private clickOf(event: Exclude<RecordedEvent, "move">, cell: CellIndex): Click | undefined {
    switch (event) {
      case "switch-marks":
        this.questionMarks = !this.questionMarks;
        return undefined;
      case "pre-flag":
        this.questioned.delete(cell);
        return {
          action: "flag",
          cell: cell !== NO_CELL && this.game.face(cell) === "covered" ? cell : NO_CELL,
        };
      case "both-down":
        return this.clickOf(this.mouse.isLeftHeld ? "right-down" : "left-down", cell);
      default: {
        const click = this.mouse.handle(event, cell, this.game);
        return click?.action === "flag" && click.cell !== NO_CELL ? this.mark(click.cell) : click;
      }
    }
  }

  /** A flag may turn into a question mark. Wiping that off is a click that changes no flag. */
  private mark(cell: CellIndex): Click {
    if (this.questioned.delete(cell)) return { action: "flag", cell: NO_CELL };
    if (this.questionMarks && this.game.face(cell) === "flag") this.questioned.add(cell);
    return { action: "flag", cell };
  }
}
