import type { App } from "../app.js";
import type { Screen } from "../screens.js";
import { DrillModel, type RoundScore } from "./drill.js";
import { LessonModel } from "./lesson.js";
import type { PracticeModel } from "./practice.js";

export type PracticeScreen = Extract<Screen, { name: "lesson" | "drill" }>;

export function practiceModel(
  app: App,
  screen: PracticeScreen,
  leave: () => void,
  score?: RoundScore,
): PracticeModel {
  return screen.name === "lesson"
    ? new LessonModel(app, screen.id, leave)
    : new DrillModel(app, screen, leave, score);
}
