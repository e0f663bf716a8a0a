// The ways onto the analysis board.

import { analysisOf } from "../../app/analysis/kept-analysis.js";
import { decodeText } from "../../base/text.js";
import { COVERED } from "../../board/position.js";
import { parsePosition } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import { positionOrQuestion } from "../../formats/position/question.js";
import type { PageApp } from "../app.js";
import { pictureOf } from "./analysed-picture.js";

/** Throws if the page cannot draw a position so large. */
export function openPosition(app: PageApp, marked: MarkedPosition): void {
  analysisOf(app).model.open(marked);
  pictureOf(app).forget();
  app.show({ name: "analysis" });
}

export function openPicture(app: PageApp, file: Blob): void {
  pictureOf(app).file = file;
  if (app.navigation.current.screen.name !== "analysis") app.show({ name: "analysis" });
  app.tell();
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
