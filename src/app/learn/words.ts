import { CATALOGUES } from "../../i18n/catalogues.js";
import type { CourseLesson } from "../../training/course.js";
import type { Topic } from "../../training/exercise.js";
import type { App } from "../app.js";

export function topicName({ messages, language }: App, topic: Topic): string {
  return topic === "guess" ? CATALOGUES[language].learn.guess : messages.proofs.patterns[topic];
}

/** The name for where it stands alone, and could be taken for a remark about the board. */
export function topicTitle(app: App, topic: Topic): string {
  const name = topicName(app, topic);
  return topic === "guess" ? name : app.messages.proofs.named(name);
}

export function lessonTitle(app: App, lesson: CourseLesson): string {
  const pattern = "pattern" in lesson && lesson.pattern;
  return CATALOGUES[app.language].learn.lessons[lesson.id].title ?? (pattern ? topicName(app, pattern) : "");
}

/** Seconds to a tenth, which is as exact as thinking is. */
export function tenths({ messages }: App, ms: number): string {
  return messages.words.decimal(Math.round(ms / 100) / 10).slice(0, -1);
}
