import type { App } from "../app.js";
import { PuzzleModel } from "../friends/puzzle.js";
import type { ScreenNamed } from "../screens.js";
import type { Visit } from "../visit.js";
import { DrillModel, type DrillSnapshot } from "./drill.js";
import { LessonModel, type LessonSnapshot } from "./lesson.js";
import type { PracticeModel } from "./practice.js";

export type PracticeScreen = ScreenNamed<"lesson" | "drill" | "puzzle">;

/** A visit's lesson, drill or puzzle. `leave` is called when there is nothing more to do there. */
export function practiceOf(
  app: App,
  visit: Visit<"lesson" | "drill" | "puzzle">,
  leave: () => void,
): PracticeModel {
  const { screen, snapshot } = visit;
  // The course may find that it is finished only after the player has gone elsewhere.
  const leaveIfHere = () => app.navigation.current === visit && leave();
  if (screen.name === "lesson") {
    const make = () => new LessonModel(app, screen.id, leaveIfHere, snapshot as LessonSnapshot | undefined);
    return visit.keep(LessonModel, make);
  }
  if (screen.name === "puzzle")
    return visit.keep(PuzzleModel, () => new PuzzleModel(app, screen.link, leaveIfHere));
  return visit.keep(
    DrillModel,
    () => new DrillModel(app, screen, leaveIfHere, snapshot as DrillSnapshot | undefined),
  );
}

/** A lesson or a drill for plain play, which has no way back to one that it has left. */
export function practiceModel(app: App, screen: PracticeScreen, leave: () => void): PracticeModel {
  if (screen.name === "puzzle") return new PuzzleModel(app, screen.link, leave);
  return screen.name === "lesson"
    ? new LessonModel(app, screen.id, leave)
    : new DrillModel(app, screen, leave);
}
