import type { PlayedGame } from "../../history/record.js";
import { asGuest } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { App } from "../app.js";

/** The choice to store a replay that was only opened. */
export class KeepChoice {
  private readonly app: App;
  private readonly game: PlayedGame;
  private state: "nothing-to-say" | "offered" | "kept" = "nothing-to-say";
  private failure: unknown;

  constructor(app: App, game: PlayedGame) {
    this.app = app;
    this.game = game;
  }

  async load(): Promise<void> {
    const { id, origin } = this.game.summary;
    if (origin !== "imported" || (await this.app.store.load(id).catch(() => undefined))) return;
    this.state = "offered";
    this.app.onChange();
  }

  get notice(): string | undefined {
    const { notKept, kept } = CATALOGUES[this.app.language].historyScreen;
    if (this.failure !== undefined) return this.app.causeOf(this.failure);
    return { "nothing-to-say": undefined, offered: notKept, kept }[this.state];
  }

  get choices(): { label: string; choose(): Promise<void> }[] {
    if (this.state !== "offered") return [];
    const { keep, keepAsGuest } = CATALOGUES[this.app.language].historyScreen;
    return [
      { label: keep, choose: () => this.keep(this.game) },
      { label: keepAsGuest, choose: () => this.keep({ ...this.game, summary: asGuest(this.game.summary) }) },
    ];
  }

  private async keep(game: PlayedGame): Promise<void> {
    try {
      await this.app.store.add([game]);
      [this.state, this.failure] = ["kept", undefined];
    } catch (error) {
      this.failure = error;
    }
    this.app.onChange();
  }
}
