import type { Language } from "../../base/language.js";
import { learn as en } from "../../i18n/en/learn.js";
import { learn as pl } from "../../i18n/pl/learn.js";
import { learn as zhTW } from "../../i18n/zh-TW/learn.js";
import type { CourseLesson } from "../../training/course.js";
import type { Topic } from "../../training/exercise.js";
import type { App } from "../app.js";

export const LEARN_WORDS: Readonly<Record<Language, typeof en>> = { en, pl, "zh-TW": zhTW };

export function topicName({ messages, language }: App, topic: Topic): string {
  return topic === "guess" ? LEARN_WORDS[language].guess : messages.proofs.patterns[topic];
}

export function lessonTitle(app: App, lesson: CourseLesson): string {
  const pattern = "pattern" in lesson && lesson.pattern;
  return LEARN_WORDS[app.language].lessons[lesson.id].title ?? (pattern ? topicName(app, pattern) : "");
}

/** Seconds to a tenth, which is as exact as thinking is. */
export function tenths({ messages }: App, ms: number): string {
  return messages.words.decimal(Math.round(ms / 100) / 10).slice(0, -1);
}
