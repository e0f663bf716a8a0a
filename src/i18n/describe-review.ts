import type { Size } from "../board/size.js";
import { isMistake, longestThoughts, missedPatterns } from "../review/findings.js";
import type { JudgedMove, Review } from "../review/review.js";
import { cellName } from "./caption.js";
import { describeLoss } from "./describe-lesson.js";
import type { Figure } from "./describe-session.js";
import type { Messages } from "./en/index.js";

export { describeLesson, describeLoss } from "./describe-lesson.js";

/** The whole game, in a sentence. */
export function describeVerdict(messages: Messages, size: Size, { score, moves }: Review): string {
  const fatal = moves.find((move) => move.isFatal);
  if (fatal) return describeLoss(messages, size, fatal);
  const mistakes = moves.filter(isMistake).length;
  if (score.result !== "won") return messages.review.unfinished(mistakes);
  const forced = moves.filter((move) => move.verdict === "forced-guess").length;
  return forced + mistakes === 0
    ? messages.review.wonCleanly
    : messages.review.wonWithGuesses(forced, mistakes);
}

/** A move's time, cell, verdict and risk. */
export function describeMove(messages: Messages, size: Size, move: JudgedMove): string {
  const { review, words } = messages;
  const risk = `${move.isEstimate ? "~" : ""}${words.percent(move.risk)}`;
  const cell = cellName(messages, size, move.cell);
  return review.move(
    words.seconds(move.timeMs),
    review.actions[move.action],
    cell,
    words.verdicts[move.verdict],
    risk,
  );
}

const THOUGHTS_SHOWN = 3;

/** What a review adds to `describeScore`. */
export function describeDetails(messages: Messages, size: Size, whole: Review): Figure[] {
  const { review, words, play, proofs } = messages;
  const { openings, islands, leftClicks, rightClicks, chordClicks } = whole.score;
  const missed = missedPatterns(whole);
  const patterns = [...new Set(missed)]
    .map((pattern) => ({ pattern, count: missed.filter((other) => other === pattern).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ pattern, count }) => `${proofs.patterns[pattern]}${count > 1 ? ` x${count}` : ""}`);
  const thoughts = longestThoughts(whole, THOUGHTS_SHOWN).map((move) =>
    review.thought(words.seconds(move.pauseMs), cellName(messages, size, move.cell)),
  );
  const figures: Figure[] = [
    [play.figures.openings, `${openings}`],
    [play.figures.islands, `${islands}`],
    [play.figures.clicks, play.clicks(leftClicks, rightClicks, chordClicks)],
    [review.patternsMissed, patterns.join(", ")],
    [review.longestThoughts, thoughts.join(", ")],
  ];
  return figures.filter(([, value]) => value !== "");
}
