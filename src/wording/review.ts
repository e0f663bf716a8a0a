import type { Size } from "../board/size.js";
import type { Messages } from "../i18n/en/index.js";
import { isMistake } from "../review/findings.js";
import { type Review, wasLeftToLuck } from "../review/review.js";
import { sentences } from "./caption.js";
import { describeLoss } from "./explanation.js";

/** The whole game, in a sentence. */
export function describeVerdict(messages: Messages, size: Size, review: Review, namesCells = true): string {
  const result = describeResult(messages, size, review, namesCells);
  return sentences(result, wasLeftToLuck(review) && messages.fair.leftToLuck);
}

function describeResult(
  messages: Messages,
  size: Size,
  { score, moves }: Review,
  namesCells: boolean,
): string {
  const fatal = moves.find((move) => move.isFatal);
  if (fatal) return describeLoss(messages, size, fatal, namesCells);
  const mistakes = moves.filter(isMistake).length;
  if (score.result !== "won") return messages.review.unfinished(mistakes);
  const forced = moves.filter((move) => move.verdict === "forced-guess").length;
  return forced + mistakes === 0
    ? messages.review.wonCleanly
    : messages.review.wonWithGuesses(forced, mistakes);
}
