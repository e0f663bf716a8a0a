import { SaperError } from "../base/error.js";
import { type Board, type Layout, playable } from "../board/layout.js";
import { type Cell, type CellIndex, inRows, NO_CELL, toCell, toIndex } from "../board/size.js";
import { readGameOrBoard } from "../formats/read.js";
import type { Action, GameStatus } from "../game/game.js";
import { MoveLog } from "../game/move-log.js";
import type { Replay } from "../game/replay.js";
import { UnlaidBoard } from "../game/unlaid.js";
import { type BoardView, faceText } from "../game/view.js";
import { requireDealable } from "../i18n/describe-refusal.js";
import { messages } from "../i18n/en/index.js";
import { Stopwatch, systemClock } from "../session/stopwatch.js";
import { BOARD_OPTIONS, type BoardOptions, orderOf } from "./board-options.js";
import { checkOptions } from "./checks.js";
import { dealBoard } from "./generate.js";

/** Which board to play: one that is dealt at the first opening, or a given one. */
export interface GameOptions extends BoardOptions {
  /** A board's code, or a layout as `fill` reads it. It takes no other option, and its first cell may be a mine. */
  readonly board?: string;
}

/** Each game's moves once its mines are laid. Kept out here so that `review` can read them and callers cannot. */
const logs = new WeakMap<Game, MoveLog>();

/** One game, played by a program. Nothing is stored, and `solve` takes it as a position. */
export class Game {
  /** The board's columns. */
  readonly width: number;
  /** The board's rows. */
  readonly height: number;
  /** The mines on the whole board. */
  readonly mines: number;
  /** The cell to open first, if the board came from a code that names one. */
  readonly start?: Cell;
  private readonly unlaid: UnlaidBoard;
  private readonly layMines: (first: Cell) => Layout;
  private readonly stopwatch = new Stopwatch(systemClock);

  /**
   * Begins a game. By default it is easy, and never needs a guess.
   *
   * @throws SaperError `bad-input`, or `impossible-board` saying what would work.
   */
  constructor(options: GameOptions = {}) {
    checkOptions(options, [...BOARD_OPTIONS, "board"], '{level: "hard"} or {board: code}');
    if (options.board === undefined) {
      const order = orderOf(options);
      requireDealable(messages, order.spec, order.mode);
      this.unlaid = new UnlaidBoard(order.spec);
      this.layMines = (start) => dealBoard(messages, { ...order, start }).layout;
    } else {
      const { layout, start } = playable(givenBoard(options));
      this.unlaid = new UnlaidBoard(layout);
      this.layMines = () => layout;
      this.start = start === undefined ? undefined : toCell(layout, start);
    }
    ({ width: this.width, height: this.height, mines: this.mines } = this.unlaid);
  }

  /** Whether the game goes on. Once it is over, moves do nothing. */
  get status(): GameStatus {
    return logs.get(this)?.game.status ?? "playing";
  }

  /** Mines less flags. */
  get minesLeft(): number {
    return this.view.minesLeft;
  }

  /** What the player sees: `#` covered, `_` empty, `1` to `8`, `F` a flag and, after a loss, `*` a mine. */
  get rows(): string[] {
    const { view } = this;
    return inRows(view, (cell) => faceText(view.face(cell))).map((row) => row.join(""));
  }

  /** Opens a cell, unless it is open or flagged. Returns the cells that opened, the flood included. */
  open(cell: Cell): Cell[] {
    return this.click("open", cell);
  }

  /** Opens around a number that has as many flags as it counts. Returns the cells that opened. */
  chord(cell: Cell): Cell[] {
    return this.click("chord", cell);
  }

  /** Puts a flag on a covered cell, or takes it off. */
  toggleFlag(cell: Cell): void {
    this.click("flag", cell);
  }

  private get view(): BoardView {
    return logs.get(this)?.game ?? this.unlaid;
  }

  private click(action: Action, cell: Cell): Cell[] {
    const click = { action, cell: this.indexOf(cell) };
    if (!logs.has(this) && this.unlaid.wouldOpen(click)) {
      const earlier = this.unlaid.clicks.map((made) => ({ ...made, timeMs: 0 }));
      logs.set(this, new MoveLog(this.layMines(cell), earlier));
    }
    const log = logs.get(this);
    if (!log) this.unlaid.apply(click);
    if (log?.game.status !== "playing") return [];
    const opened = log.make({ ...click, timeMs: this.stopwatch.elapsedMs });
    this.stopwatch.start();
    return opened.map((index) => toCell(this, index));
  }

  private indexOf(cell: Cell): CellIndex {
    const index = Array.isArray(cell) ? toIndex(this, cell) : NO_CELL;
    if (index !== NO_CELL) return index;
    const cells = `Cells go from [1, 1] to [${this.height}, ${this.width}], row first.`;
    throw new SaperError("bad-input", `${JSON.stringify(cell)} is not a cell of this board. ${cells}`);
  }
}

export function replayOf(game: Game): Replay | undefined {
  return logs.get(game)?.replay;
}

function givenBoard({ board, ...others }: GameOptions): Board {
  if (typeof board !== "string" || Object.values(others).some((value) => value !== undefined)) {
    throw new SaperError(
      "bad-input",
      "a board is text, such as generate().code or a layout, and takes no other option.",
    );
  }
  const reading = readGameOrBoard(new TextEncoder().encode(board));
  return reading.kind === "board" ? reading.board : { layout: reading.replay.layout };
}
