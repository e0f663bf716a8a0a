import { SaperError } from "../../base/error.js";
import type { Layout } from "../../board/layout.js";
import { type CellIndex, NO_CELL, toIndex } from "../../board/size.js";
import { type Click, Game } from "../../game/game.js";
import { type ButtonEvent, Mouse } from "../../game/mouse.js";
import type { Move, Replay } from "../../game/replay.js";
import { badInput, unsupported } from "../checks.js";
import type { Details } from "./details.js";

/** What a reader makes of a replay file. */
export interface RecordedGame extends Details {
  readonly replay: Replay;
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
/** EVF and RMV number their modes alike. From this one on, chords or flags set off further moves. */
const FIRST_RULE_VARIANT = 11;

export function checkMode(mode: number): void {
  if (mode < FIRST_RULE_VARIANT) return;
  throw unsupported(`mode ${mode} is a rule variant, and only games with the standard rules can be read.`);
}

/** Plays a file's mouse events on its layout as they are read, and keeps the clicks that they make. */
export class EventPlayer {
  private readonly game: Game;
  private readonly mouse: Mouse;
  private readonly squareSize: number;
  private readonly moves: Move[] = [];
  /** The rules know no question marks: to them these cells are just covered. */
  private readonly questioned = new Set<CellIndex>();
  private questionMarks: boolean;
  private firstOpeningMs: number | undefined;

  constructor(layout: Layout, { squareSize, questionMarks = false, chordsOnNumber = false }: Settings) {
    if (!(squareSize >= 1)) throw badInput("the size of its squares is not a number of pixels.");
    this.game = new Game(layout);
    if (this.isOver) throw badInput("every cell is a mine, so there is no game.");
    this.mouse = new Mouse({ chordsOnNumber });
    this.squareSize = squareSize;
    this.questionMarks = questionMarks;
  }

  get isOver(): boolean {
    return this.game.status !== "playing";
  }

  /** `x` and `y` are pixels from the board's top left corner. */
  play(event: RecordedEvent, timeMs: number, x: number, y: number): void {
    if (event === "move" || this.isOver) return;
    const cell = toIndex(this.game, [
      Math.floor(y / this.squareSize) + 1,
      Math.floor(x / this.squareSize) + 1,
    ]);
    const click = this.clickOf(event, cell);
    if (!click) return;
    if (this.moves.length === MAX_CLICKS) {
      throw new SaperError("over-limit", "it has over 1,000,000 clicks, the most that a replay may have.");
    }
    if (this.game.apply(click).length > 0) this.firstOpeningMs ??= timeMs;
    const elapsed = timeMs - (this.firstOpeningMs ?? timeMs);
    // Some programs' clocks step back a little.
    this.moves.push({ action: click.action, cell: click.cell, timeMs: Math.max(elapsed, this.lastTimeMs) });
  }

  /** The game. If the file says that it was won and the clicks disagree, they were not understood. */
  finish({ claimsWin = false } = {}): Replay {
    if (claimsWin && this.game.status !== "won") {
      throw badInput(
        "it claims a win, but its clicks do not win. It is damaged, or was played by other rules.",
      );
    }
    return { layout: this.game.layout, moves: this.moves };
  }

  private get lastTimeMs(): number {
    return this.moves.at(-1)?.timeMs ?? 0;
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
