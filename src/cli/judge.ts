import { isFairMode } from "../board/modes.js";
import type { PlayedGame } from "../history/record.js";
import type { Messages } from "../i18n/en/index.js";
import { wholePercent } from "../i18n/numbers.js";
import { judgeGame, type Review, withLossExplained } from "../review/review.js";
import { Progress } from "../terminal/progress.js";

export function reviewWithProgress(messages: Messages, { summary, replay, start }: PlayedGame): Review {
  const progress = new Progress();
  const onProgress = (done: number) =>
    progress.update(() => `${messages.review.reviewing} ${wholePercent(done)}%`);
  const isFair = isFairMode(summary.mode);
  const review = withLossExplained(replay, judgeGame(replay, { isFair, start, onProgress }));
  progress.clear();
  return review;
}
