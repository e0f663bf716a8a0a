import { analysisOf, type KeptAnalysis } from "../../app/analysis/kept-analysis.js";
import type { CheckedReading } from "../../app/analysis/model.js";
import type { CheckProgress } from "../../app/analysis/picture-check.js";
import { addressOf } from "../../app/screens.js";
import type { ScreenModel } from "../../app/visit.js";
import type { PageApp } from "../app.js";

interface PictureSnapshot {
  /** Of the position that was on the analysis board. */
  readonly address: string;
  readonly progress: CheckProgress;
  readonly used?: CheckedReading;
  readonly wasOnShow: boolean;
}

export function pictureOf(app: PageApp): AnalysedPicture {
  const visit = app.navigation.lasting("analysis");
  const snapshot = visit.snapshot as PictureSnapshot | undefined;
  return visit.keep(AnalysedPicture, () => new AnalysedPicture(app, snapshot));
}

/**
 * The screenshot that the position came from, or is coming from while it is being checked. The player's work on it
 * lasts through a reload. The file does not, since it may be larger than all the storage that a tab has.
 */
class AnalysedPicture implements ScreenModel {
  file: Blob | undefined;
  progress: CheckProgress | undefined;
  /** A reload has taken the file. The page says so, and clears this. */
  wasLost = false;
  /** What the check last handed to the board. */
  private used: CheckedReading | undefined;
  private readonly app: PageApp;
  private readonly board: KeptAnalysis;
  private openings: number;

  constructor(app: PageApp, snapshot: PictureSnapshot | undefined) {
    this.app = app;
    this.board = analysisOf(app);
    this.openings = this.board.openings;
    if (snapshot?.address !== addressOf(this.board.place)) return;
    this.progress = snapshot.progress;
    this.used = snapshot.used;
    this.wasLost = true;
    // With no picture to compare it with, the reading is best shown on the board, where it can still be mended.
    if (snapshot.wasOnShow) this.use(snapshot.progress.checked);
  }

  get snapshot(): PictureSnapshot | undefined {
    const { app, board, progress, used } = this;
    const wasOnShow = app.dialog?.name === "picture";
    return progress && { address: addressOf(board.place), progress, used, wasOnShow };
  }

  get wasUsed(): boolean {
    return this.used !== undefined;
  }

  noteProgress(progress: CheckProgress | undefined): void {
    const isAnotherPicture = progress?.fingerprint !== this.progress?.fingerprint;
    if (isAnotherPicture) this.used = undefined;
    this.progress = progress;
  }

  use({ rows, mayGoOn }: CheckedReading): void {
    this.board.model.openReading({ rows, mayGoOn }, this.used);
    this.used = { rows, mayGoOn };
  }

  forget(): void {
    this.file = undefined;
    this.noteProgress(undefined);
  }

  /** A position from elsewhere has nothing to do with the picture. */
  onAsked(): void {
    if (this.board.openings !== this.openings) this.forget();
    this.openings = this.board.openings;
  }
}
