// The ways onto the analysis board.

import { analysisOf, type KeptAnalysis } from "../../app/analysis/kept-analysis.js";
import type { ScreenModel } from "../../app/visit.js";
import { decodeText } from "../../base/text.js";
import { COVERED } from "../../board/position.js";
import { parsePosition } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { positionOrQuestion } from "../../formats/position/question.js";
import type { PageApp } from "../app.js";

/** The screenshot that the position came from, or is coming from while it is being checked. */
export class AnalysedPicture implements ScreenModel {
  picture: { readonly file: Blob; wasUsed: boolean } | undefined;
  private readonly board: KeptAnalysis;
  private openings: number;

  constructor(board: KeptAnalysis) {
    this.board = board;
    this.openings = board.openings;
  }

  /** A position from elsewhere has nothing to do with the picture. */
  onAsked(): void {
    if (this.board.openings !== this.openings) this.picture = undefined;
    this.openings = this.board.openings;
  }
}

export function pictureOf(app: PageApp): AnalysedPicture {
  const board = analysisOf(app);
  return app.navigation.lasting("analysis").keep(AnalysedPicture, () => new AnalysedPicture(board));
}

/** Throws if the page cannot draw a position so large. */
export function openPosition(app: PageApp, marked: MarkedPosition): void {
  analysisOf(app).model.open(marked);
  pictureOf(app).picture = undefined;
  app.show({ name: "analysis" });
}

export function openPicture(app: PageApp, file: Blob): void {
  pictureOf(app).picture = { file, wasUsed: false };
  if (app.navigation.current.screen.name !== "analysis") app.show({ name: "analysis" });
  app.openDialog({ name: "picture" });
}

export function openText(app: PageApp, text: string): void {
  const found = positionOrQuestion(text, {});
  if ("sign" in found) app.openDialog({ name: "signs", text, sign: found.sign });
  else openPosition(app, found);
}

/** The position in a file, if it has both open and covered cells. A layout, filled or not, has only one kind. */
export function positionIn(bytes: Uint8Array): MarkedPosition | undefined {
  try {
    const marked = parsePosition(decodeText(bytes));
    const covered = marked.position.clues.filter((clue) => clue === COVERED).length;
    return covered > marked.flags.length && covered < marked.position.clues.length ? marked : undefined;
  } catch {
    return undefined;
  }
}

// The page loads this file on demand, so what tells a picture comes with it and not with the first board.
export { isPicture } from "../../picture/file.js";
