import { type PracticeAdvice, topicOf } from "../../history/queries/advice.js";
import type { Store } from "../../history/storage/store.js";
import { exampleOf } from "../../review/findings.js";
import { judgeGame } from "../../review/review.js";
import { isHabit } from "../../review/time-parts.js";
import { cellName } from "../../wording/caption.js";
import { describeDate, localDate } from "../../wording/history.js";
import { Report } from "../../wording/report.js";
import type { StatsMessages } from "../../wording/stats.js";

/** Which of the player's games shows what the advice is about, and where in it to look. */
export async function exampleSentences(
  messages: StatsMessages,
  store: Store,
  advice: PracticeAdvice,
): Promise<string[]> {
  if (!("example" in advice && advice.example)) return [];
  const { example } = advice;
  const [{ replay }] = await store.withReplays([example]);
  if (!replay) return [];
  const say = messages.stats.advice;
  const topic = topicOf(advice);
  const review = judgeGame(replay);
  const index = exampleOf(review, topic);
  const where = say.exampleFrom(describeDate(messages, example, localDate), `saper replay ${example.id}`);
  if (index === undefined) return [where];
  const { timeMs, cell } = replay.moves[index];
  const habit = isHabit(topic) ? new Report(messages, replay, review).habitExample(topic) : undefined;
  return [
    where,
    habit?.text ?? say.exampleMove(messages.report.tenths(timeMs), cellName(messages, replay.layout, cell)),
  ];
}
