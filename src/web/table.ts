import type { PlayedGame, Services } from "../session/services.js";
import { SAVE_EVERY_MS, Session } from "../session/session.js";
import type { BoardChoice } from "../session/setup.js";
import { LocalTexts } from "./storage/local-texts.js";
import type { BrowserSaves } from "./storage/saves.js";

/** The one game that is on the page, kept saved and paused while nobody looks at it. */
export class Table {
  session: Session;
  private readonly services: Services & { readonly saves: BrowserSaves };
  private readonly changed: () => void;
  private readonly tab = new LocalTexts("tab", "sessionStorage");

  constructor(
    first: BoardChoice,
    services: Services & { readonly saves: BrowserSaves },
    changed: () => void,
  ) {
    this.services = services;
    this.changed = changed;
    this.session = Session.start(first, services);
    this.session.onChange = changed;
    setInterval(() => this.session.phase === "playing" && this.session.save(), SAVE_EVERY_MS);
    addEventListener("pagehide", () => this.session.suspend());
    document.addEventListener("visibilitychange", () => document.hidden && this.session.suspend());
  }

  /** A pause that was asked for lasts through a reload. */
  pause(): void {
    void this.session.suspend();
    if (this.session.phase === "paused") this.tab.putIfPossible("paused", "yes");
  }

  carryOn(): void {
    this.tab.remove("paused");
    this.session.setPaused(false);
  }

  /** A new game in place of this one, which goes into the history as abandoned. */
  startOver(choice: BoardChoice): void {
    this.session.abandon();
    this.lay(Session.start(choice, this.services));
  }

  /** Another game for now. This one stays saved, to be continued. */
  async switchTo(choice: BoardChoice): Promise<void> {
    await this.putAside();
    this.lay(Session.start(choice, this.services));
  }

  async retry(game: PlayedGame, moveIndex: number): Promise<void> {
    await this.putAside();
    this.lay(Session.retry(game, moveIndex, this.services));
  }

  /** Takes up the game that was left, if there is one. Only a reload goes straight on. */
  async resume(): Promise<void> {
    const taken = await this.services.saves.takeAtStart();
    if (!taken) return;
    const goesOn = taken.isOwn && !document.hidden && !this.tab.get("paused");
    this.lay(Session.resume(taken.game, this.services));
    if (!goesOn) this.pause();
  }

  async continueWaiting(): Promise<void> {
    const game = await this.services.saves.takeWaiting();
    if (!game) return;
    await this.putAside(game.summary.id);
    this.lay(Session.resume(game, this.services));
  }

  private async putAside(keptId?: string): Promise<void> {
    this.session.setPaused(true);
    this.session.cancel();
    await this.session.save();
    // What cannot be saved for later still belongs in the history.
    if (this.session.saveFailure) this.session.abandon();
    this.services.saves.release(keptId);
  }

  private lay(session: Session): void {
    this.tab.remove("paused");
    this.session = session;
    session.onChange = this.changed;
    this.changed();
  }
}
