import { messageOf } from "../base/error.js";
import type { Layout } from "../board/layout.js";
import type { CellIndex } from "../board/size.js";
import type { Click, Game } from "../game/game.js";
import type { Move } from "../game/replay.js";
import { UnlaidBoard } from "../game/unlaid.js";
import type { BoardView } from "../game/view.js";
import { newGameId } from "../history/id.js";
import type { UnrankedReason } from "../history/record.js";
import type { Analysis } from "../solver/analyse.js";
import { type Choice, layMines, type Terms, termsOf } from "./choice.js";
import { Coach } from "./coach.js";
import type { Hint } from "./hint.js";
import type { Running } from "./job-runner.js";
import { Keeper, type Outcome } from "./keeper.js";
import { type Identity, outcomeOf, recordOf, termsOfRecord } from "./played-game.js";
import { Round } from "./round.js";
import type { PlayedGame, Services } from "./services.js";
import { Stopwatch } from "./stopwatch.js";

export type Phase = "ready" | "dealing" | "playing" | "paused" | "won" | "lost" | "abandoned";

/** Something to tell the player until their next move. */
export type Notice =
  | { readonly kind: "unranked"; readonly reason: UnrankedReason }
  | { readonly kind: "first-move" | "nothing-to-undo" }
  | { readonly kind: "failed"; readonly cause: string };

type Stage =
  | { readonly kind: "unlaid"; readonly choice: Choice; readonly board: UnlaidBoard; dealing?: Dealing }
  | { readonly kind: "laid"; readonly round: Round; identity: Identity };

interface Dealing {
  readonly job: Running<Layout>;
  /** Clicks made while waiting, so that a fast player loses none. */
  readonly queued: Click[];
}

/** One game, from before its first move to its place in the history. Every front end plays through this. */
export class Session {
  readonly terms: Terms;
  /** Called after every change, those that arrive later too. */
  onChange: () => void = () => {};
  notice: Notice | undefined;
  outcome: Outcome | undefined;
  /** How far dealing has come, from 0 to 1. */
  progress = 0;
  private readonly services: Services;
  private readonly stopwatch: Stopwatch;
  private readonly keeper: Keeper;
  private readonly coach: Coach;
  private readonly tasks = new Set<Promise<void>>();
  private stage: Stage;
  private unranked: readonly UnrankedReason[];
  private isPaused = false;

  static start(choice: Choice, services: Services): Session {
    const terms = termsOf(choice);
    return new Session(terms, { kind: "unlaid", choice, board: new UnlaidBoard(terms.spec) }, services);
  }

  /** Goes on with a saved game, its clock running. */
  static resume(saved: PlayedGame, services: Services): Session {
    const { summary, replay, start } = saved;
    const round = new Round(replay.layout, replay.moves);
    const identity = { id: summary.id, startedAt: summary.startedAt, start };
    const session = new Session(termsOfRecord(saved), { kind: "laid", round, identity }, services);
    session.stopwatch.stop(summary.timeMs);
    session.stopwatch.start();
    if (round.game.status !== "playing") session.end();
    return session;
  }

  /** A new, unranked game that takes up a played one just before one of its moves. */
  static retry({ summary, replay, start }: PlayedGame, moveIndex: number, services: Services): Session {
    const moves = replay.moves.slice(0, moveIndex);
    const fresh = { id: newGameId(), startedAt: services.clock.date(), timeMs: moves.at(-1)?.timeMs ?? 0 };
    const again = { ...summary, ...fresh, unranked: ["retry" as const] };
    return Session.resume({ summary: again, replay: { ...replay, moves }, start }, services);
  }

  private constructor(terms: Terms, stage: Stage, services: Services) {
    this.terms = terms;
    this.stage = stage;
    this.services = services;
    this.unranked = terms.unranked;
    this.stopwatch = new Stopwatch(services.clock);
    this.keeper = new Keeper(services, () => this.onChange());
    this.coach = new Coach(services.jobs);
  }

  get phase(): Phase {
    if (this.outcome) return this.outcome.score.result;
    if (this.stage.kind === "unlaid") return this.stage.dealing ? "dealing" : "ready";
    return this.isPaused ? "paused" : "playing";
  }

  /** What to draw. A paused game shows nothing of its board. */
  get board(): BoardView {
    if (this.stage.kind === "unlaid") return this.stage.board;
    const { game } = this.stage.round;
    if (this.phase !== "paused") return game;
    return {
      width: game.width,
      height: game.height,
      mines: game.mines,
      minesLeft: game.minesLeft,
      face: () => "covered",
    };
  }

  get elapsedMs(): number {
    return this.stopwatch.elapsedMs;
  }

  get unrankedFor(): readonly UnrankedReason[] {
    return this.unranked;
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

  /** Why the game could not be written down, while that lasts. */
  get saveFailure(): string | undefined {
    return this.keeper.failure;
  }

  click(click: Click): void {
    const { stage } = this;
    if (this.outcome || this.isPaused) return;
    this.notice = undefined;
    if (stage.kind === "laid") this.make(stage.round, { ...click, timeMs: this.elapsedMs });
    else if (stage.dealing) stage.dealing.queued.push(click);
    else if (stage.board.wouldOpen(click)) this.track(this.deal(stage, click.cell));
    else stage.board.apply(click);
    this.onChange();
  }

  /** Shows a hint, or its next step. `near` is where the player is looking. */
  askForHint(near: CellIndex): void {
    this.help((game) => this.coach.askForHint(game, near));
  }

  toggleOdds(): void {
    this.help(() => {
      this.coach.showsOdds = !this.coach.showsOdds;
      return this.coach.countOdds(() => this.gameInPlay);
    });
  }

  /** Takes a move back. A loss stands in the history, and play goes on as a retry. */
  undo(): void {
    const { stage } = this;
    if (this.phase === "paused" || this.phase === "abandoned") return;
    this.notice = { kind: "nothing-to-undo" };
    if (stage.kind === "laid" && stage.round.canUndo) {
      this.notice = undefined;
      this.unrank("undo");
      if (this.outcome) {
        this.unranked = [...new Set([...this.unranked, "retry" as const])];
        stage.identity = { ...stage.identity, id: newGameId(), startedAt: this.services.clock.date() };
        this.outcome = undefined;
        this.stopwatch.start();
      }
      stage.round.undo();
      this.positionChanged();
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
    if (this.stage.kind === "unlaid") {
      this.stage.dealing?.job.cancel();
      this.stage.dealing = undefined;
    }
    this.coach.stop();
    this.onChange();
  }

  /** Keeps a game in progress for later, and resolves when all is written. Call it about twice a second. */
  save(): Promise<void> {
    if (this.stage.kind === "laid" && !this.outcome) this.keeper.save(this.record(this.stage));
    return this.keeper.written();
  }

  /** Gives the game up. It goes into the history if it had begun. */
  abandon(): void {
    this.cancel();
    if (!this.outcome) this.end();
  }

  /** Resolves when dealing, solving, storing and reviewing are all done. */
  async settled(): Promise<void> {
    while (this.tasks.size > 0) await Promise.all(this.tasks);
  }

  private get gameInPlay(): Game | undefined {
    return this.stage.kind === "laid" && !this.outcome ? this.stage.round.game : undefined;
  }

  private async deal(stage: Stage & { kind: "unlaid" }, clicked: CellIndex): Promise<void> {
    const { choice, board } = stage;
    // Everyone plays the same daily board from the same cell, wherever they click.
    const cell = choice.kind === "daily" ? (this.terms.start ?? clicked) : clicked;
    const job = layMines(choice, cell, this.services.jobs, (fraction) => {
      this.progress = fraction;
      this.onChange();
    });
    const dealing: Dealing = { job, queued: [] };
    stage.dealing = dealing;
    this.progress = 0;
    try {
      const layout = await job.result;
      const isRepeat =
        layout && choice.kind === "daily" && !(await this.services.claimDaily(choice.date, choice.level));
      if (!layout || stage.dealing !== dealing) return;
      if (isRepeat) this.unrank("daily-again");
      const unflag: Click[] = board.face(cell) === "flag" ? [{ action: "flag", cell }] : [];
      const round = new Round(layout, []);
      const identity = {
        id: newGameId(),
        startedAt: this.services.clock.date(),
        start: this.terms.start ?? cell,
      };
      this.stage = { kind: "laid", round, identity };
      this.stopwatch.start();
      for (const click of [
        ...board.clicks,
        ...unflag,
        { action: "open" as const, cell },
        ...dealing.queued,
      ]) {
        if (!this.outcome) this.make(round, { ...click, timeMs: 0 });
      }
    } finally {
      if (stage.dealing === dealing) stage.dealing = undefined;
    }
  }

  private make(round: Round, move: Move): void {
    const opened = round.make(move);
    if (round.game.status !== "playing") this.end();
    else if (opened.length > 0) this.positionChanged();
  }

  private positionChanged(): void {
    this.coach.dropHint();
    if (this.coach.showsOdds) this.track(this.coach.countOdds(() => this.gameInPlay));
  }

  private help(give: (game: Game) => Promise<void>): void {
    const game = this.gameInPlay;
    if (this.phase === "ready") this.notice = { kind: "first-move" };
    if (game && !this.isPaused) {
      this.notice = undefined;
      this.unrank("hint");
      this.track(give(game));
    }
    this.onChange();
  }

  private unrank(reason: UnrankedReason): void {
    if (this.unranked.length === 0) this.notice = { kind: "unranked", reason };
    if (!this.unranked.includes(reason)) this.unranked = [...this.unranked, reason];
  }

  private end(): void {
    if (this.stage.kind === "unlaid") return;
    const { round } = this.stage;
    this.stopwatch.stop(round.game.status === "playing" ? undefined : round.lastMoveMs);
    this.isPaused = false;
    this.coach.stop();
    this.outcome = outcomeOf(this.record(this.stage), round.game);
    this.track(this.keeper.file(this.outcome));
  }

  private record({ round, identity }: Stage & { kind: "laid" }): PlayedGame {
    return recordOf(round, identity, { ...this.terms, unranked: this.unranked }, this.elapsedMs);
  }

  private track(work: Promise<void>): void {
    const task = work
      .catch((error: unknown) => {
        this.notice = { kind: "failed", cause: messageOf(error) };
      })
      .then(() => {
        this.tasks.delete(task);
        this.onChange();
      });
    this.tasks.add(task);
  }
}
