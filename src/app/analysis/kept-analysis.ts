import { parsePositionLink, positionArgument } from "../../formats/position/link.js";
import type { App } from "../app.js";
import { addressOf, type Screen } from "../screens.js";
import type { ScreenModel } from "../visit.js";
import { AnalysisModel } from "./model.js";

/** The analysis board lasts as long as the program, whatever other screens are visited. */
export function analysisOf(app: App): KeptAnalysis {
  const visit = app.navigation.lasting("analysis");
  return visit.keep(KeptAnalysis, () => new KeptAnalysis(app, visit.screen));
}

/** Opens what the navigation asks for, and keeps the position in the address, for a reload or a bookmark. */
export class KeptAnalysis implements ScreenModel {
  readonly model: AnalysisModel;
  /** Goes up whenever another position is opened. */
  openings = 0;
  /** Why the last position that was asked for could not be opened. A front end says so, and clears this. */
  failure: unknown;

  constructor(app: App, screen: Screen) {
    this.model = new AnalysisModel(app);
    this.onAsked(screen);
  }

  get place(): Screen {
    const { editor, isBlank } = this.model;
    const isUntouched = isBlank && !editor.canUndo;
    return { name: "analysis", link: isUntouched ? undefined : positionArgument(editor.marked) };
  }

  onAsked(screen: Screen): void {
    if (screen.name !== "analysis") return;
    const address = addressOf(screen);
    if (!screen.marked && (!screen.link || address === addressOf(this.place))) return;
    try {
      this.model.open(screen.marked ?? parsePositionLink(address));
      this.openings++;
    } catch (error) {
      this.failure = error;
    }
  }
}
