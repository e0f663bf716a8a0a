import type { PlayedGame } from "../../history/record.js";
import type { Services } from "../../session/services.js";
import { Session } from "../../session/session.js";
import type { BoardChoice } from "../../session/setup.js";
import { DOUBLE_MS } from "../board/press-guard.js";

const SAVE_EVERY_MS = 500;

/** The one game that is on show, and the saved ones that can take its place. */
export class CurrentGame {
  session: Session;
  /** What `session` was started from, unless it was resumed. */
  choice: BoardChoice | undefined;
  private readonly services: Services;
  private readonly changed: () => void;
  /** The game that a new one has just replaced. It waits a move or two, in case that was a slip. */
  private givenUp: Session | undefined;
  /** Earlier games, which may still be on their way to the history. */
  private readonly earlier = new Set<Session>();
  private isSaveDue = false;
  private takenBackAt = Number.NEGATIVE_INFINITY;

  constructor(first: BoardChoice, services: Services, changed: () => void) {
    this.services = services;
    this.changed = changed;
    this.session = this.follow(Session.start(first, services));
    this.choice = first;
  }

  get isInProgress(): boolean {
    return this.session.phase === "playing" || this.session.phase === "paused";
  }

  /** Whether the game in progress has anything that would be lost with it, as a retry with no move has not. */
  get hasProgress(): boolean {
    return this.isInProgress && !this.session.isUntouchedRetry;
  }

  get canTakeBack(): boolean {
    return this.givenUp !== undefined;
  }

  /** A new game in place of this one, which goes into the history as abandoned unless it is taken back. */
  start(choice: BoardChoice): void {
    const old = this.session;
    if (this.hasProgress && this.services.saves) {
      this.confirmGivingUp();
      void old.suspend();
      this.replace(Session.start(choice, this.services), choice);
      this.givenUp = old;
    } else {
      this.replace(Session.start(choice, this.services), choice);
      this.abandon(old);
    }
    this.changed();
  }

  /** Takes back a new game or, failing that, a move. */
  undo(): void {
    const { givenUp, session } = this;
    const now = this.services.clock.now();
    if (givenUp) {
      this.givenUp = undefined;
      this.takenBackAt = now;
      this.replace(givenUp);
      this.abandon(session);
      givenUp.setPaused(false);
      return;
    }
    // The second half of a double click must not cost the game its place in the ranking.
    if (now - this.takenBackAt >= DOUBLE_MS) session.undo();
  }

  /** For when the player leaves the board, and so the offer to take a new game back. */
  confirmGivingUp(): void {
    const { givenUp } = this;
    this.givenUp = undefined;
    if (givenUp) this.abandon(givenUp);
  }

  /** For when the board goes out of sight. */
  putAway(): void {
    this.confirmGivingUp();
    void this.session.suspend();
  }

  /** Another game for now. This one stays saved, to be continued. */
  switchTo(choice: BoardChoice): Promise<void> {
    return this.setAsideFor(Session.start(choice, this.services), choice);
  }

  retry(game: PlayedGame, moveIndex: number): Promise<void> {
    return this.setAsideFor(Session.retry(game, moveIndex, this.services));
  }

  /** Shows a game that the caller has taken from the saves, or the result of a stored one. */
  resume(game: PlayedGame, { isStored = false } = {}): Promise<void> {
    const { services } = this;
    return this.setAsideFor(isStored ? Session.reopen(game, services) : Session.resume(game, services));
  }

  /** The games that wait to be continued, the newest first. One that cannot be read has only its id. */
  async saved(): Promise<{ id: string; game?: PlayedGame }[]> {
    const { saves } = this.services;
    const ids = (await saves?.waiting()) ?? [];
    return Promise.all(ids.map(async (id) => ({ id, game: await saves?.peek(id) })));
  }

  /** False if another window has taken it meanwhile. */
  async continueSaved(id: string): Promise<boolean> {
    const game = await this.services.saves?.take(id);
    if (game) await this.resume(game);
    return game !== undefined;
  }

  /** Saves the game in progress, at once if nothing else is being written. Resolves when all is written. */
  async written(): Promise<void> {
    await Promise.all([...this.earlier, this.session].map((session) => session.save()));
  }

  /** Resolves when every game that has ended is stored and reviewed. */
  async settled(): Promise<void> {
    await Promise.all([...this.earlier, this.session].map((session) => session.settled()));
  }

  /** For when the window closes. */
  close(): Promise<void> {
    this.confirmGivingUp();
    this.session.setPaused(true);
    this.session.cancel();
    return this.written();
  }

  private async setAsideFor(next: Session, choice?: BoardChoice): Promise<void> {
    const old = this.session;
    const closed = this.close();
    this.replace(next, choice);
    this.changed();
    await closed;
    // What cannot be saved for later still belongs in the history.
    if (old.saveFailure || old.outcome) this.abandon(old);
    this.services.saves?.release(this.session.record?.summary.id);
  }

  private replace(session: Session, choice?: BoardChoice): void {
    this.session = this.follow(session);
    this.choice = choice;
    this.saveSoon();
  }

  private follow(session: Session): Session {
    session.onChange = () => {
      if (session !== this.session) return;
      if (session.canUndo || session.outcome) this.confirmGivingUp();
      this.saveSoon();
      this.changed();
    };
    return session;
  }

  private abandon(session: Session): void {
    session.abandon();
    this.earlier.add(session);
    void session.settled().then(() => this.earlier.delete(session));
  }

  private saveSoon(): void {
    if (this.isSaveDue || this.session.phase !== "playing" || !this.services.saves) return;
    this.isSaveDue = true;
    setTimeout(() => {
      this.isSaveDue = false;
      if (this.session.phase === "playing") void this.session.save();
      this.saveSoon();
    }, SAVE_EVERY_MS);
  }
}
