import { PendingWork } from "../base/pending-work.js";
import { MODE_RULES } from "../board/modes.js";
import type { CellIndex } from "../board/size.js";
import type { MarkedPosition } from "../formats/position/position-rows.js";
import type { Click, Game } from "../game/game.js";
import { type Happening, happeningOf } from "../game/happening.js";
import { MoveLog } from "../game/move-log.js";
import type { Move } from "../game/replay.js";
import { type BoardView, markedPosition } from "../game/view.js";
import { utcDate } from "../generator/daily-start.js";
import { freshSeed } from "../generator/seed.js";
import type { UnrankedReason } from "../history/record.js";
import type { Analysis } from "../solver/analyse.js";
import { Coach } from "./coach.js";
import { Dealer, type Dealt } from "./dealer.js";
import { FairPlay } from "./fair-play.js";
import {
  type FinishedGame,
  finishedGameOf,
  freshIdentity,
  type Identity,
  recordOf,
  setupOfRecord,
} from "./game-record.js";
import { GameRecorder } from "./game-recorder.js";
import type { Hint } from "./hint.js";
import { PointerTrack } from "./pointer-track.js";
import type { PlayedGame, Services } from "./services.js";
import { asRetry, type BoardChoice, type GameSetup, setupOf } from "./setup.js";
import { Stopwatch } from "./stopwatch.js";

export type Phase = "ready" | "dealing" | "playing" | "paused" | "won" | "lost" | "abandoned";

/** Something to tell the player until their next move. */
export type Notice =
  | { readonly kind: "unranked"; readonly reason: UnrankedReason }
  | { readonly kind: "first-move" | "nothing-to-undo" }
  | { readonly kind: "failed"; readonly error: unknown };

type Stage = { readonly kind: "unlaid"; readonly dealer: Dealer } | Laid;
type Laid = { readonly kind: "laid"; readonly log: MoveLog; identity: Identity };

/** One game, from before its first move to its place in the history. Every front end plays through this. */
export class Session {
  setup: GameSetup;
  /** Called after every change, those that arrive later too. */
  onChange: () => void = () => {};
  /** Told what each move came to as it is made, and so never of a game that is only being taken up again. */
  onHappening: (happening: Happening) => void = () => {};
  notice: Notice | undefined;
  outcome: FinishedGame | undefined;
  /** A retry with no move of its own is neither saved nor added to the history. */
  isUntouchedRetry = false;
  /** The player's own notes. They are saved with a game in progress, and are no part of its replay. */
  readonly questionMarks = new Set<CellIndex>();
  private readonly services: Services;
  private readonly stopwatch: Stopwatch;
  private readonly recorder: GameRecorder;
  private readonly coach: Coach;
  /** Only in fair mode. */
  private readonly fairPlay: FairPlay | undefined;
  private readonly pointer = new PointerTrack();
  private readonly work = new PendingWork(() => this.onChange());
  private stage: Stage;
  private isPaused = false;
  /** The move that has just won the game, until its place among the best times is known. */
  private unplacedWin: Happening | undefined;

  static start(choice: BoardChoice, services: Services): Session {
    const setup = setupOf(choice);
    const stage: Stage = { kind: "unlaid", dealer: new Dealer(choice, setup, services) };
    return new Session(setup, stage, services, choice.kind === "dealt" ? choice.seed : undefined);
  }

  /** Goes on with a saved game, its clock running. One that was saved at its end is put into the history. */
  static resume(saved: PlayedGame, services: Services): Session {
    const session = Session.ofRecord(saved, services);
    for (const cell of saved.questionMarks ?? []) session.questionMarks.add(cell);
    if (session.gameInPlay?.status !== "playing") session.end();
    return session;
  }

  /** Shows the result of a game that the history has already. */
  static reopen(finished: PlayedGame, services: Services): Session {
    const session = Session.ofRecord(finished, services);
    session.end({ isStored: true });
    return session;
  }

  /** A new, unranked game that takes up a played one just before one of its moves. */
  static retry(game: PlayedGame, moveIndex: number, services: Services): Session {
    const moves = game.replay.moves.slice(0, moveIndex);
    const summary = { ...game.summary, ...freshIdentity(services.clock), timeMs: moves.at(-1)?.timeMs ?? 0 };
    const session = Session.ofRecord({ ...game, summary, replay: { ...game.replay, moves } }, services);
    session.setup = { ...asRetry(session.setup), unranked: ["retry"] };
    session.isUntouchedRetry = true;
    session.notice = { kind: "unranked", reason: "retry" };
    return session;
  }

  private static ofRecord(game: PlayedGame, services: Services): Session {
    const { summary, replay, start } = game;
    const log = new MoveLog(replay.layout, replay.moves);
    const identity = { id: summary.id, startedAt: summary.startedAt, start };
    const session = new Session(setupOfRecord(game), { kind: "laid", log, identity }, services);
    session.stopwatch.startFrom(summary.timeMs);
    return session;
  }

  private constructor(setup: GameSetup, stage: Stage, services: Services, seed?: string) {
    this.setup = setup;
    this.stage = stage;
    this.services = services;
    this.stopwatch = new Stopwatch(services.clock);
    this.recorder = new GameRecorder(services, () => this.recorded());
    this.coach = new Coach(services.jobs);
    if (MODE_RULES[setup.mode].isFair) this.fairPlay = new FairPlay(services.jobs, seed ?? freshSeed());
  }

  get phase(): Phase {
    if (this.outcome) return this.outcome.score.result;
    if (this.stage.kind === "unlaid") return this.stage.dealer.isDealing ? "dealing" : "ready";
    return this.isPaused ? "paused" : "playing";
  }

  /** What to draw. A paused game shows nothing of its board. */
  get board(): BoardView {
    if (this.stage.kind === "unlaid") return this.stage.dealer.board;
    const { game } = this.stage.log;
    const { width, height, mines, minesLeft } = game;
    return this.isPaused ? { width, height, mines, minesLeft, face: () => "covered" } : game;
  }

  /** What the player sees, or saw before a pause. There is none before the first cell is open. */
  get position(): MarkedPosition | undefined {
    return this.stage.kind === "laid" && !this.isUnopened ? markedPosition(this.stage.log.game) : undefined;
  }

  /** How far dealing has come, from 0 to 1. */
  get progress(): number {
    return this.stage.kind === "unlaid" ? this.stage.dealer.progress : 1;
  }

  get elapsedMs(): number {
    return this.stopwatch.elapsedMs;
  }

  /** The game as it would be stored now; undefined until its mines are laid. */
  get record(): PlayedGame | undefined {
    return this.outcome?.record ?? (this.stage.kind === "laid" ? this.recordNow(this.stage) : undefined);
  }

  /** The record with the player's notes, from which `resume` can go on. */
  get saved(): PlayedGame | undefined {
    const { record } = this;
    return record && { ...record, questionMarks: [...this.questionMarks] };
  }

  get takesMoves(): boolean {
    return !this.outcome && !this.isPaused;
  }

  get canUndo(): boolean {
    return this.stage.kind === "laid" && this.stage.log.canUndo;
  }

  /** No cell is open: the game has not begun, or its first move has been taken back. */
  get isUnopened(): boolean {
    return this.stage.kind === "unlaid" || !this.stage.log.hasOpening;
  }

  get hint(): Hint | undefined {
    return this.isPaused ? undefined : this.coach.hint;
  }

  get odds(): Analysis | undefined {
    return this.isPaused ? undefined : this.coach.odds;
  }

  get showsOdds(): boolean {
    return this.coach.showsOdds;
  }

  get isThinking(): boolean {
    return this.coach.isThinking;
  }

  /** Whether a fair game's click is still waiting for the referee. */
  get isSettlingGuess(): boolean {
    return this.fairPlay?.hasMovesWaiting ?? false;
  }

  /** Why the game could not be written down, while that lasts. */
  get saveFailure(): unknown {
    return this.recorder.failure;
  }

  click(click: Click): void {
    const { stage } = this;
    if (!this.takesMoves) return;
    this.notice = undefined;
    const timeMs = this.elapsedMs;
    this.pointer.note(timeMs);
    if (stage.kind === "laid") this.play(stage.log, { ...click, timeMs });
    else {
      const begin = (dealt: Dealt) => this.begin(dealt);
      this.track(stage.dealer.click(click, begin, () => this.onChange()));
    }
    this.onChange();
  }

  /** Notes where the mouse is, in cells from the board's top left corner. */
  point(x: number, y: number): void {
    if (this.takesMoves) this.pointer.moved({ timeMs: this.elapsedMs, x, y });
  }

  /** Shows a hint, or its next step. `near` is where the player is looking. */
  askForHint(near: CellIndex): void {
    this.help((game) => this.coach.askForHint(game, near));
  }

  /** For help that is given elsewhere, such as on the analysis board. */
  countAsHint(): void {
    this.unrank("hint");
    void this.save();
  }

  toggleOdds(): void {
    this.help(() => {
      this.coach.showsOdds = !this.coach.showsOdds;
      return this.coach.countOdds(this.gameInPlay);
    });
  }

  /** Takes a move back. A loss stands in the history, and play goes on as a retry. */
  undo(): void {
    const { stage } = this;
    if (this.phase === "paused" || this.phase === "abandoned") return;
    this.notice = { kind: "nothing-to-undo" };
    if (this.isSettlingGuess) {
      // The last move has shown nothing yet, so taking it back is no help and the game stays ranked.
      this.notice = undefined;
      this.fairPlay?.dropWaitingMoves();
    } else if (stage.kind === "laid" && stage.log.canUndo) {
      this.notice = undefined;
      this.unrank("undo");
      if (this.outcome) {
        this.setup = asRetry(this.setup);
        this.unrank("retry");
        stage.identity = { ...stage.identity, ...freshIdentity(this.services.clock) };
        this.outcome = undefined;
        this.stopwatch.start();
      }
      stage.log.undo();
      this.positionChanged();
      void this.save();
    }
    this.onChange();
  }

  setPaused(isPaused: boolean): void {
    if (this.phase !== (isPaused ? "playing" : "paused")) return;
    this.isPaused = isPaused;
    if (isPaused) this.stopwatch.stop();
    else this.stopwatch.start();
    this.onChange();
  }

  /** Stops dealing or solving, and puts the hint and the odds away. */
  cancel(): void {
    if (this.stage.kind === "unlaid") this.stage.dealer.cancel();
    this.fairPlay?.dropWaitingMoves();
    this.coach.stop();
    this.onChange();
  }

  /** Keeps a game in progress for later, and resolves when all is written. */
  save(): Promise<void> {
    const saved = this.outcome || this.isUntouchedRetry ? undefined : this.saved;
    if (saved) this.recorder.save(saved);
    return this.recorder.written();
  }

  /** For when the player looks away: pauses and saves. Dealing stops too, or the clock would start by itself. */
  suspend(): Promise<void> {
    if (this.phase === "dealing") this.cancel();
    this.setPaused(true);
    return this.save();
  }

  /** Gives the game up. It goes into the history if it had begun. */
  abandon(): void {
    this.cancel();
    if (!this.outcome && !this.isUntouchedRetry) this.end();
  }

  /** Asks again for a win's place, for when the history could not be reached as the game ended. */
  refreshStanding(): void {
    if (this.outcome && !this.outcome.standing) this.track(this.recorder.place(this.outcome));
  }

  /** Resolves when dealing, solving, storing and reviewing are all done. */
  settled(): Promise<void> {
    return this.work.settled();
  }

  private get gameInPlay(): Game | undefined {
    return this.stage.kind === "laid" && !this.outcome ? this.stage.log.game : undefined;
  }

  private begin({ layout, moves, start, isDailyAgain }: Dealt): void {
    const log = new MoveLog(layout, []);
    const identity = { ...freshIdentity(this.services.clock), start };
    const { daily } = this.setup;
    this.stage = { kind: "laid", log, identity };
    if (isDailyAgain) this.unrank("daily-again");
    // The first click decides, so a game that is begun before midnight counts whenever it ends.
    if (daily !== undefined && daily !== utcDate(identity.startedAt)) this.unrank("daily-late");
    this.stopwatch.startFrom(moves[moves.length - 1].timeMs);
    for (const move of moves) if (!this.outcome) this.play(log, move);
  }

  private play(log: MoveLog, move: Move): void {
    if (this.fairPlay) this.track(this.fairPlay.play(log, move, (settled) => this.make(log, settled)));
    else this.make(log, move);
  }

  private make(log: MoveLog, move: Move): void {
    const opened = log.make(move);
    this.isUntouchedRetry = false;
    if (log.game.status !== "playing") this.end();
    else if (opened.length > 0) this.positionChanged();
    else this.coach.forgetLiftedFlags(log.game);
    const happening = happeningOf(log.game, move, opened);
    if (happening?.kind === "won") this.unplacedWin = happening;
    if (happening) this.onHappening(happening);
  }

  /** The recorder has news, which may be the place of a win. */
  private recorded(): void {
    const { unplacedWin } = this;
    const standing = this.outcome?.standing;
    if (unplacedWin && standing) {
      this.unplacedWin = undefined;
      if (standing.place === 1) this.onHappening({ kind: "best", cell: unplacedWin.cell });
    }
    this.onChange();
  }

  private positionChanged(): void {
    this.coach.dropHint();
    if (this.coach.showsOdds) this.track(this.coach.countOdds(this.gameInPlay));
  }

  private help(give: (game: Game) => Promise<void>): void {
    const game = this.gameInPlay;
    if (this.isUnopened) this.notice = { kind: "first-move" };
    else if (game && !this.isPaused) {
      this.notice = undefined;
      this.unrank("hint");
      // At once, so that no kill can leave the game ranked after the help has been seen.
      void this.save();
      this.track(give(game));
    }
    this.onChange();
  }

  private unrank(reason: UnrankedReason): void {
    const { unranked } = this.setup;
    if (unranked.length === 0) this.notice = { kind: "unranked", reason };
    if (!unranked.includes(reason)) this.setup = { ...this.setup, unranked: [...unranked, reason] };
  }

  private end({ isStored = false } = {}): void {
    if (this.stage.kind === "unlaid") return;
    const { log } = this.stage;
    this.fairPlay?.dropWaitingMoves();
    this.stopwatch.stop(log.game.status === "playing" ? undefined : log.lastMoveMs);
    this.isPaused = false;
    this.coach.stop();
    const record = this.recordNow(this.stage);
    const replay = this.pointer.addedTo(record.replay, record.summary.timeMs);
    this.outcome = finishedGameOf({ ...record, replay }, log.game);
    this.track(isStored ? this.recorder.complete(this.outcome) : this.recorder.file(this.outcome));
  }

  private recordNow({ log, identity }: Laid): PlayedGame {
    return recordOf(log, identity, this.setup, this.elapsedMs);
  }

  private track(work: Promise<void>): void {
    void this.work.add(work, (error) => {
      this.notice = { kind: "failed", error };
    });
  }
}
