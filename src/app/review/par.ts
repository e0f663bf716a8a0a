import type { Layout } from "../../board/layout.js";
import { cellName } from "../../i18n/caption.js";
import { REPORT_WORDS } from "../../i18n/describe-report.js";
import type { Running } from "../../jobs/runner.js";
import type { ClickFigures } from "../../review/par.js";
import { Playback } from "../../session/playback.js";
import type { App } from "../app.js";

const CLICK_MS = 600;

/** A board's ZiNi and par, and the par solution played back. They are worked out when first wanted. */
export class ReviewPar {
  figures: ClickFigures | undefined;
  /** The solution, while it is on show in place of the game. */
  playback: Playback | undefined;
  /** The player has asked for the solution, and it is not on show: it is still coming, or there is none. */
  isWanted = false;
  private readonly app: App;
  private readonly layout: Layout;
  private job: Running<ClickFigures> | undefined;

  constructor(app: App, layout: Layout) {
    this.app = app;
    this.layout = layout;
  }

  get isThinking(): boolean {
    return this.job !== undefined;
  }

  async workOut(): Promise<void> {
    this.job = this.app.services.jobs.run("par", this.layout);
    this.figures = await this.job.result.finally(() => {
      this.job = undefined;
    });
  }

  toggle(): void {
    const clicks = this.figures?.parClicks;
    this.isWanted = !clicks && (!this.isWanted || this.figures !== undefined);
    if (this.playback || !clicks) {
      this.playback = undefined;
      return;
    }
    const moves = clicks.map((click, at) => ({ ...click, timeMs: (at + 1) * CLICK_MS }));
    this.playback = new Playback({ layout: this.layout, moves });
    this.playback.togglePlaying();
  }

  hide(): void {
    this.isWanted = false;
    this.playback = undefined;
  }

  stop(): void {
    this.job?.cancel();
  }

  /** The click on show, or at the end how par compares with the player's clicks, or that there is no par. */
  headline(playersClicks: number): string | undefined {
    const { playback, layout } = this;
    const { messages, language } = this.app;
    const say = REPORT_WORDS[language];
    if (!playback) return this.isWanted && this.figures ? say.noPar : undefined;
    const { moves } = playback.replay;
    if (playback.isAtEnd) return say.parDone(moves.length, playersClicks);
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
