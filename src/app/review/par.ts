import type { Layout } from "../../board/layout.js";
import type { Score } from "../../game/replay.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import { JobSlot } from "../../jobs/slot.js";
import { clickCount } from "../../review/figures.js";
import type { ClickFigures } from "../../review/par.js";
import { Playback } from "../../session/playback.js";
import { cellName } from "../../wording/caption.js";
import type { App } from "../app.js";

const CLICK_MS = 600;

/** Whether the par solution is on show in place of the game. */
type ParState =
  | { readonly kind: "hidden" }
  /** The player has asked for it, and it is still being worked out. */
  | { readonly kind: "awaited" }
  | { readonly kind: "shown"; readonly playback: Playback }
  /** The player has asked for it, but the board is too large to have one. */
  | { readonly kind: "unavailable" };

/** A board's ZiNi and par, and the par solution played back. They are worked out when first wanted. */
export class ReviewPar {
  figures: ClickFigures | undefined;
  private readonly app: App;
  private readonly layout: Layout;
  private readonly counting: JobSlot;
  private state: ParState = { kind: "hidden" };

  constructor(app: App, layout: Layout) {
    this.app = app;
    this.layout = layout;
    this.counting = new JobSlot(app.services.jobs);
  }

  /** The solution, while it is on show. */
  get playback(): Playback | undefined {
    return this.state.kind === "shown" ? this.state.playback : undefined;
  }

  get isAwaited(): boolean {
    return this.state.kind === "awaited";
  }

  get isThinking(): boolean {
    return this.counting.isBusy;
  }

  async workOut(): Promise<void> {
    try {
      this.figures = await this.counting.run("par", this.layout);
    } catch (error) {
      // Nothing is awaited any more, so the player's next press asks again.
      this.hide();
      throw error;
    }
  }

  toggle(): void {
    if (this.state.kind === "shown" || this.state.kind === "awaited") this.hide();
    else this.show();
  }

  show(): void {
    const { figures, layout } = this;
    if (!figures) this.state = { kind: "awaited" };
    else if (!figures.parClicks) this.state = { kind: "unavailable" };
    else {
      const moves = figures.parClicks.map((click, at) => ({ ...click, timeMs: (at + 1) * CLICK_MS }));
      const playback = new Playback({ layout, moves });
      playback.togglePlaying();
      this.state = { kind: "shown", playback };
    }
  }

  hide(): void {
    this.state = { kind: "hidden" };
  }

  stop(): void {
    this.counting.cancel();
  }

  /** The click on show, or at the end how par compares with the player's clicks, or that there is no par. */
  headline(score: Score): string | undefined {
    const { playback, layout } = this;
    const { messages, language } = this.app;
    const say = CATALOGUES[language].report;
    if (!playback) return this.state.kind === "unavailable" ? say.noPar : undefined;
    const { moves } = playback.replay;
    // Par is for the whole board, so the clicks of a game that stopped short of it are no comparison.
    if (playback.isAtEnd && score.result !== "won") return say.parOfWholeBoard(moves.length);
    if (playback.isAtEnd) return say.parDone(moves.length, clickCount(score));
    const index = playback.isPlaying ? Math.max(playback.made - 1, 0) : playback.made;
    const { action, cell } = moves[index];
    return say.parClick(
      index + 1,
      moves.length,
      messages.review.actions[action],
      cellName(messages, layout, cell),
    );
  }
}
