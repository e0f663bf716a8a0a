import { SaperError } from "../base/error.js";
import { type Board, playable } from "../board/layout.js";
import { MODE_RULES, type Mode } from "../board/modes.js";
import { type Cell, type CellIndex, inRows, NO_CELL, toCell, toIndex } from "../board/size.js";
import { possibleGuess } from "../fair/guess.js";
import { settleGuess } from "../fair/referee.js";
import { makeCode } from "../formats/board/code.js";
import { readGameOrBoard } from "../formats/read.js";
import { type Action, type GameStatus, Game as Rules } from "../game/game.js";
import { type Move, playBack, type Replay } from "../game/replay.js";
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

/** What to deal at the first opening. */
type DealOrder = ReturnType<typeof orderOf> & { readonly seed: string };

type LoggedMove = Move & { readonly leftToLuck?: boolean };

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
  private source: Board | DealOrder;
  /** A fair game keeps its order, since the seed also lays the mines again. */
  private fairOrder: DealOrder | undefined;
  /** How the board is dealt, which a link to the game tells. It is not known for a given board. */
  private mode: Mode | undefined;
  private view: Rules | UnlaidBoard;
  private moves: LoggedMove[] = [];
  /** The places in `moves` of those that changed something. */
  private undoPoints: number[] = [];
  /** Whether a move has been taken back, which a link to the game tells. */
  private usedUndo = false;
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
      this.mode = order.mode;
      if (MODE_RULES[order.mode].isFair) this.fairOrder = this.source;
    } else {
      this.source = playable(givenBoard(options));
    }
    this.view = this.emptyView();
    this.width = this.view.width;
    this.height = this.view.height;
    this.mines = this.view.mines;
    replays.set(this, () => this.replay);
  }

  /**
   * Goes on with a game from what `JSON.stringify` made of it, as text or parsed.
   *
   * @throws SaperError `bad-input` naming the field at fault, or `unsupported` if a later release saved it.
   */
  static restore(saved: string | SavedGame): Game {
    const { code, moves, width, height, mines, mode, grade, seed, usedUndo } = readSavedGame(saved);
    const isOrdered = code === undefined || (mode !== undefined && MODE_RULES[mode].isFair);
    const game = new Game(isOrdered ? { width, height, mines, mode, grade, seed } : { board: code });
    const board = code === undefined ? undefined : playable(boardFrom(code));
    const { layout } = board ?? {};
    if (layout && (layout.width !== width || layout.height !== height || layout.mines !== mines)) {
      throw new SaperError("bad-input", "the saved game's code is not of its width, height and mines.");
    }
    const clicks = moves.map((move) => ({ ...move, cell: game.indexOf(move.cell) }));
    game.mode ??= mode;
    game.usedUndo = usedUndo ?? false;
    if (board) game.source = board;
    // A code's layout already explains every move. Without one, the moves are made for the first time.
    else for (const click of clicks) game.make(game.refereed(click));
    game.playAgain(board ? clicks : game.moves);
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

  /**
   * The board's code, which fixes its layout and start for good. A dealt board has none until the first opening,
   * and a fair one has none until the game ends.
   */
  get code(): string | undefined {
    const mayMove = this.fairOrder !== undefined && this.status === "playing";
    return "layout" in this.source && !mayMove ? makeCode(this.source) : undefined;
  }

  /** Whether a guess in this fair game was too hard for the solver to judge, so that the mines stayed put. */
  get leftToLuck(): boolean {
    return this.moves.some((move) => move.leftToLuck);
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
   * stay where they are, but fair mode goes on moving them. Returns false if there was no such move.
   */
  undo(): boolean {
    const point = this.undoPoints.at(-1);
    if (point === undefined) return false;
    this.usedUndo = true;
    this.playAgain(this.moves.slice(0, point));
    if (this.fairOrder && !this.replay) {
      // With no cell open, a fair board is dealt again, so that any first cell opens an area.
      this.source = this.fairOrder;
      this.playAgain(this.moves);
    }
    return true;
  }

  /** The same board and moves, as a game of its own. */
  copy(): Game {
    const copy = new Game();
    const { width, height, mines, source, fairOrder, mode, usedUndo } = this;
    Object.assign(copy, { width, height, mines, source, fairOrder, mode, usedUndo });
    copy.playAgain(this.moves);
    return copy;
  }

  /** What `JSON.stringify` writes, for `Game.restore`. It holds the layout, so keep it from the player. */
  toJSON(): SavedGame {
    const { width, height, mines, source, mode, usedUndo } = this;
    const order = "layout" in source ? this.fairOrder : source;
    const board = {
      ...("layout" in source && { code: makeCode(source) }),
      ...(mode && { mode }),
      ...(order && { grade: order.grade, seed: order.seed }),
    };
    const moves = this.moves.map((move) => ({ ...move, cell: toCell(this, move.cell) }));
    return {
      version: SAVED_GAME_VERSION,
      width,
      height,
      mines,
      ...board,
      moves,
      ...(usedUndo && { usedUndo }),
    };
  }

  private get replay(): Replay | undefined {
    const { view, moves } = this;
    const hasOpened = view instanceof Rules && moves.some(({ cell }) => view.isOpen(cell));
    return hasOpened ? { layout: view.layout, moves: [...moves] } : undefined;
  }

  private click(action: Action, cell: Cell): Cell[] {
    const move = { action, cell: this.indexOf(cell), timeMs: this.stopwatch.elapsedMs };
    return this.make(this.refereed(move)).map((index) => toCell(this, index));
  }

  /** In fair mode, lays the mines again if the move needs it. Returns the move as it is to be written down. */
  private refereed(move: Move): LoggedMove {
    const { view, fairOrder } = this;
    const guess = fairOrder && view instanceof Rules && possibleGuess(view, move, fairOrder.seed);
    if (!guess) return move;
    const { layout, isLeftToLuck } = settleGuess(guess);
    if (layout) {
      this.source = { ...this.source, layout };
      this.view = playBack({ layout, moves: this.moves });
    }
    return isLeftToLuck ? { ...move, leftToLuck: true } : move;
  }

  private make(move: LoggedMove): CellIndex[] {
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

  private playAgain(moves: readonly LoggedMove[]): void {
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
