import { withThinPointer } from "../../game/pointer.js";
import type { PlayedGame } from "../../history/record.js";
import { asGuest } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { App } from "../app.js";

/** The choice to store a replay that was only opened, or to restore it if it had been removed. */
export class KeepChoice {
  private readonly app: App;
  private readonly game: PlayedGame;
  private state: "nothing-to-say" | "offered" | "kept" | "removed" | "restored" = "nothing-to-say";
  private failure: unknown;

  constructor(app: App, game: PlayedGame) {
    this.app = app;
    this.game = game;
  }

  async load(): Promise<void> {
    const { id, origin } = this.game.summary;
    if (origin !== "imported") return;
    const { store } = this.app;
    const stored = await store.load(id).catch(() => undefined);
    if (!stored) this.state = "offered";
    else if (await store.isRemoved(id).catch(() => false)) this.state = "removed";
    this.app.onChange();
  }

  get notice(): string | undefined {
    const { notKept, kept, isRemovedGame, wasRestored } = CATALOGUES[this.app.language].historyScreen;
    if (this.failure !== undefined) return this.app.describeFailure(this.failure);
    return {
      "nothing-to-say": undefined,
      offered: notKept,
      kept,
      removed: isRemovedGame,
      restored: wasRestored,
    }[this.state];
  }

  get choices(): { label: string; choose(): Promise<void> }[] {
    const { keep, keepAsGuest, restore } = CATALOGUES[this.app.language].historyScreen;
    if (this.state === "removed") return [{ label: restore, choose: () => this.restore() }];
    if (this.state !== "offered") return [];
    return [
      { label: keep, choose: () => this.keep(this.game) },
      { label: keepAsGuest, choose: () => this.keep({ ...this.game, summary: asGuest(this.game.summary) }) },
    ];
  }

  private keep(game: PlayedGame): Promise<void> {
    return this.change("kept", this.app.store.add([{ ...game, replay: withThinPointer(game.replay) }]));
  }

  private restore(): Promise<void> {
    return this.change("restored", this.app.store.setRemoved([this.game.summary.id], false));
  }

  private async change(state: "kept" | "restored", writing: Promise<void>): Promise<void> {
    try {
      await writing;
      this.state = state;
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
    this.app.onChange();
  }
}
