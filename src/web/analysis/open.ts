// The ways onto the analysis board.
import { AnalysisModel } from "../../app/analysis/model.js";
import { decodeText } from "../../base/text.js";
import { COVERED } from "../../board/position.js";
import { positionArgument } from "../../formats/position/link.js";
import { parsePosition } from "../../formats/position/position.js";
import type { MarkedPosition } from "../../formats/position/position-rows.js";
import type { PageApp } from "../app.js";

/** The board lasts as long as the page, whatever other screens are visited. */
export interface AnalysisState {
  readonly model: AnalysisModel;
  /** The screenshot that the position came from, or is coming from while it is being checked. */
  picture?: { readonly file: Blob; wasUsed: boolean };
  /** What the address said when it last agreed with the board. */
  argument?: string;
}

const states = new WeakMap<PageApp, AnalysisState>();

export function analysisOf(app: PageApp): AnalysisState {
  const state = states.get(app) ?? { model: new AnalysisModel(app) };
  states.set(app, state);
  return state;
}

export function openPosition(app: PageApp, marked: MarkedPosition): void {
  const state = analysisOf(app);
  state.model.open(marked);
  state.picture = undefined;
  state.argument = positionArgument(marked);
  app.go({ page: "position", argument: state.argument });
}

export function openPicture(app: PageApp, file: Blob): void {
  const state = analysisOf(app);
  state.picture = { file, wasUsed: false };
  if (app.route.page !== "position") app.go({ page: "position", argument: state.argument });
  app.openDialog({ name: "picture" });
}

export function openText(app: PageApp, text: string): void {
  openPosition(app, parsePosition(text));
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

export { isPicture } from "../../picture/file.js";
