import { SaperError } from "../base/error.js";
import { type Board, playable } from "../board/layout.js";
import { type Cell, type CellIndex, inRows, NO_CELL, toCell, toIndex } from "../board/size.js";
import { makeCode } from "../formats/board/code.js";
import { readGameOrBoard } from "../formats/read.js";
import { type Action, type GameStatus, Game as Rules } from "../game/game.js";
import type { Move, Replay } from "../game/replay.js";
import { UnlaidBoard } from "../game/unlaid.js";
import { faceText } from "../game/view.js";
import { freshSeed } from "../generator/seed.js";
import { messages } from "../i18n/en/index.js";
import { Stopwatch, systemClock } from "../session/stopwatch.js";
import { requireDealable } from "../wording/refusal.js";
import { BOARD_OPTIONS, type BoardOptions, orderOf } from "./board-options.js";
import { checkOptions } from "./checks.js";
import { dealBoard, type GeneratedBoard } from "./generate.js";
import { readSavedGame, SAVED_GAME_VERSION, type SavedGame } from "./saved-game.js";

/** Which board to play: one that is dealt at the first opening, or a given one. */
export interface GameOptions extends BoardOptions {
  /**
   * A board's code, a layout as `fill` reads it, what `generate` gives, or the bytes of a board or replay file.
   * It takes no other option, and its first cell may be a mine.
   */
  readonly board?: string | Uint8Array | GeneratedBoard;
}

/** Each game's replay, once a cell is open. Kept out here so that `review` can read it and callers cannot. */
const replays = new WeakMap<Game, () => Replay | undefined>();

/** One game, played by a program. Nothing is stored, and `solve` takes it as a position. */
export class Game {
  /** The board's columns. */
  readonly width: number;
  /** The board's rows. */
  readonly height: number;
  /** The mines on the whole board. */
  readonly mines: number;
  /** The board, or else the order for it until the first opening. */
  private source: Board | ReturnType<typeof orderOf>;
  private view: Rules | UnlaidBoard;
  private moves: Move[] = [];
  /** The places in `moves` of those that changed something. */
  private undoPoints: number[] = [];
  private readonly stopwatch = new Stopwatch(systemClock);

  /**
   * Begins a game, from options or on a board from `generate`. By default it is easy, and never needs a guess.
   *
   * @throws SaperError `bad-input`, or `impossible-board` saying what would work.
   */
  constructor(given: GameOptions | GeneratedBoard = {}) {
    const options: GameOptions = isGenerated(given) ? { board: given } : given;
    checkOptions(options, [...BOARD_OPTIONS, "board"], '{level: "hard"} or {board: code}');
    if (options.board === undefined) {
      const order = orderOf(options);
      requireDealable(messages, order.spec, order.mode, order.grade);
      // The seed is chosen now, so that a copy is dealt the same board.
      this.source = { ...order, seed: order.seed ?? freshSeed() };
    } else {
      this.source = playable(givenBoard(options));
    }
    this.view = this.emptyView();
    ({ width: this.width, height: this.height, mines: this.mines } = this.view);
    replays.set(this, () => this.replay);
  }

  /**
   * Goes on with a game from what `JSON.stringify` made of it, as text or parsed.
   *
   * @throws SaperError `bad-input` naming the field at fault, or `unsupported` if a later release saved it.
   */
  static restore(saved: string | SavedGame): Game {
    const { code, moves, width, height, mines, mode, grade, seed } = readSavedGame(saved);
    const game = new Game(code === undefined ? { width, height, mines, mode, grade, seed } : { board: code });
    if (game.width !== width || game.height !== height || game.mines !== mines) {
      throw new SaperError("bad-input", "the saved game's code is not of its width, height and mines.");
    }
    game.playAgain(moves.map((move) => ({ ...move, cell: game.indexOf(move.cell) })));
    return game;
  }

  /** Whether the game goes on. Once it is over, moves do nothing. */
  get status(): GameStatus {
    return this.view instanceof Rules ? this.view.status : "playing";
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

  /** The cell to open first: the one that the board's code names, or that the board was dealt for. */
  get start(): Cell | undefined {
    const start = "layout" in this.source ? this.source.start : undefined;
    return start === undefined ? undefined : toCell(this, start);
  }

  /** The board's code, which fixes its layout and start for good. A dealt board has none until the first opening. */
  get code(): string | undefined {
    return "layout" in this.source ? makeCode(this.source) : undefined;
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

  /**
   * Takes back the last move that changed something, even one that ended the game. Mines that have been laid
   * stay where they are. Returns false if there was no such move.
   */
  undo(): boolean {
    const point = this.undoPoints.at(-1);
    if (point !== undefined) this.playAgain(this.moves.slice(0, point));
    return point !== undefined;
  }

  /** The same board and moves, as a game of its own. */
  copy(): Game {
    const copy = new Game();
    Object.assign(copy, { width: this.width, height: this.height, mines: this.mines, source: this.source });
    copy.playAgain(this.moves);
    return copy;
  }

  /** What `JSON.stringify` writes, for `Game.restore`. It holds the layout, so keep it from the player. */
  toJSON(): SavedGame {
    const { width, height, mines, source } = this;
    const board =
      "layout" in source
        ? { code: this.code }
        : { mode: source.mode, grade: source.grade, seed: source.seed };
    const moves = this.moves.map((move) => ({ ...move, cell: toCell(this, move.cell) }));
    return { version: SAVED_GAME_VERSION, width, height, mines, ...board, moves };
  }

  private get replay(): Replay | undefined {
    const { view, moves } = this;
    const hasOpened = view instanceof Rules && moves.some(({ cell }) => view.isOpen(cell));
    return hasOpened ? { layout: view.layout, moves: [...moves] } : undefined;
  }

  private click(action: Action, cell: Cell): Cell[] {
    const opened = this.make({ action, cell: this.indexOf(cell), timeMs: this.stopwatch.elapsedMs });
    return opened.map((index) => toCell(this, index));
  }

  private make(move: Move): CellIndex[] {
    if (this.status !== "playing") return [];
    if (this.view instanceof UnlaidBoard && this.view.wouldOpen(move) && "spec" in this.source) {
      this.source = dealBoard(messages, { ...this.source, start: toCell(this, move.cell) });
      this.playAgain(this.moves);
    }
    const { minesLeft } = this;
    let opened: CellIndex[] = [];
    if (this.view instanceof Rules) opened = this.view.apply(move);
    else this.view.apply(move);
    if (opened.length > 0 || this.minesLeft !== minesLeft) this.undoPoints.push(this.moves.length);
    this.moves.push(move);
    if (opened.length > 0) this.stopwatch.start();
    return opened;
  }

  private playAgain(moves: readonly Move[]): void {
    this.view = this.emptyView();
    this.moves = [];
    this.undoPoints = [];
    this.stopwatch.stop(moves.at(-1)?.timeMs ?? 0);
    for (const move of moves) this.make(move);
  }

  private emptyView(): Rules | UnlaidBoard {
    return "layout" in this.source ? new Rules(this.source.layout) : new UnlaidBoard(this.source.spec);
  }

  private indexOf(cell: Cell): CellIndex {
    const index = Array.isArray(cell) ? toIndex(this, cell) : NO_CELL;
    if (index !== NO_CELL) return index;
    const cells = `Cells go from [1, 1] to [${this.height}, ${this.width}], row first.`;
    throw new SaperError("bad-input", `${JSON.stringify(cell)} is not a cell of this board. ${cells}`);
  }
}

export function replayOf(game: Game): Replay | undefined {
  return replays.get(game)?.();
}

function givenBoard({ board, ...others }: GameOptions): Board {
  if (Object.values(others).every((value) => value === undefined)) return boardFrom(board);
  throw new SaperError("bad-input", "a board takes no other option.");
}

/** The board in a text or a file. Callers in plain JavaScript can pass anything. */
export function boardFrom(source: unknown): Board {
  const text = isGenerated(source) ? source.code : source;
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  if (!(bytes instanceof Uint8Array)) {
    throw new SaperError(
      "bad-input",
      "a board is text, such as generate().code or a layout, or a file's bytes.",
    );
  }
  const reading = readGameOrBoard(bytes);
  return reading.kind === "board" ? reading.board : { layout: reading.replay.layout };
}

function isGenerated(value: unknown): value is GeneratedBoard {
  return typeof value === "object" && value !== null && "rows" in value;
}
