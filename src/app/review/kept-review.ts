import { SaperError } from "../../base/error.js";
import type { PlayedGame } from "../../history/record.js";
import { CATALOGUES } from "../../i18n/catalogues.js";
import type { App } from "../app.js";
import type { ScreenModel, Visit } from "../visit.js";
import { ReviewModel, type ReviewScreen, type ReviewSection } from "./model.js";

interface ReviewSnapshot {
  readonly movesMade: number;
  readonly section: ReviewSection;
}

/** Finds the game that an address names. It throws, saying why, if there is none. */
type FindGame = (id: string) => Promise<PlayedGame>;

export function reviewOf(
  app: App,
  visit: Visit<"review">,
  find: FindGame = (id) => storedGame(app, id),
): KeptReview {
  const snapshot = visit.snapshot as ReviewSnapshot | undefined;
  return visit.keep(KeptReview, () => new KeptReview(app, visit.screen, snapshot, find));
}

/** A visit's review, from the search for its game until it is left. */
class KeptReview implements ScreenModel {
  /** Absent until the game has been found. */
  model: ReviewModel | undefined;
  /** Why there is no model. */
  failure: unknown;
  /** Resolves once there is a model or a failure. */
  readonly found: Promise<void>;
  private readonly app: App;
  private readonly earlier: ReviewSnapshot | undefined;
  private isClosed = false;

  constructor(app: App, screen: ReviewScreen, earlier: ReviewSnapshot | undefined, find: FindGame) {
    this.app = app;
    this.earlier = earlier;
    this.found = this.open(screen, find).catch((error: unknown) => {
      this.failure = error;
      app.onChange();
    });
  }

  get snapshot(): ReviewSnapshot | undefined {
    const { model } = this;
    if (!model?.story) return this.earlier;
    return { movesMade: model.showsPar ? 0 : model.playback.made, section: model.section };
  }

  onCovered(): void {
    this.model?.stop();
  }

  onClosed(): void {
    this.isClosed = true;
    this.model?.close();
  }

  private async open(screen: ReviewScreen, find: FindGame): Promise<void> {
    const { app, earlier } = this;
    const game = typeof screen.game === "string" ? await find(screen.game) : screen.game;
    const refusal = app.sizeRefusal(game.summary);
    if (refusal) throw new SaperError("over-limit", refusal);
    if (this.isClosed) return;
    const model = new ReviewModel(app, game);
    this.model = model;
    void model.load(earlier ? {} : screen).then(() => {
      if (!earlier || !model.story) return;
      model.section = earlier.section;
      model.seek(earlier.movesMade);
    });
    if (typeof screen.game === "string") app.onChange();
  }
}

async function storedGame({ store, language }: App, id: string): Promise<PlayedGame> {
  const record = await store.load(id);
  if (!record?.replay) throw new SaperError("bad-input", CATALOGUES[language].historyScreen.lostMoves);
  return { ...record, replay: record.replay };
}
