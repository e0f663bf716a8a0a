// What the play screen says of a game that has ended.
import { isRanked } from "../../history/record.js";
import type { FinishedGame } from "../../session/game-record.js";
import { type Caption, marking, sentences } from "../../wording/caption.js";
import { describeLoss } from "../../wording/explanation.js";
import { describeGrade, describeScore, describeStanding, describeTime } from "../../wording/session.js";
import type { App } from "../app.js";
import type { Commentary } from "../board/display.js";

interface Circumstances {
  /** How the game compares with a friend's, if it was a race. */
  readonly raceResult: string | undefined;
  /** What stands in place of "You win!", if the board was cleared but the race was not won. */
  readonly raceTitle: string | undefined;
  /** A step of the reason for a loss is on show. */
  readonly isExplaining: boolean;
}

export function resultCommentary(
  app: App,
  outcome: FinishedGame,
  { raceResult, raceTitle, isExplaining }: Circumstances,
): Commentary {
  const { messages, preferences, namesCells } = app;
  const { score, record, report, grade } = outcome;
  const isWon = score.result === "won";
  const loss = report?.fatal && describeLoss(messages, record.summary, report.fatal, namesCells);
  // The steps of the reason mark other cells, so the safe one is pointed at only until they begin.
  const pointsAtSafeCell = missedSafeCell(outcome) && !isExplaining && !namesCells;
  const text = pointsAtSafeCell
    ? sentences(loss, messages.fair.wasSafe())
    : (loss ?? describeStanding(messages, outcome));
  // After a race, nobody needs to hear that a shared board sets no best time.
  const isWorthSaying = loss || isRanked(record.summary);
  const asides = [
    ...(report?.wasLeftToLuck ? [messages.fair.leftToLuck] : []),
    ...(!isWon && record.summary.daily !== undefined ? [messages.play.dailyAgain] : []),
    ...(grade && preferences.expertFigures ? [describeGrade(messages, grade)] : []),
  ];
  return {
    verdict: {
      tone: isWon ? "good" : "bad",
      title: isWon ? (raceTitle ?? messages.play.won) : messages.play.lost,
      text: raceResult ? sentences(raceResult, isWorthSaying ? text : undefined) : text,
    },
    asides: isExplaining ? [] : asides,
    figures: preferences.expertFigures ? describeScore(messages, score) : [describeTime(messages, score)],
  };
}

/** A fair game's loss shows at once the safe cell that was there. */
export function missedSafeCell(outcome: FinishedGame | undefined): Caption | undefined {
  const fatal = outcome?.report?.fatal;
  const cell = fatal?.decidedBy === "verdict" ? fatal.explanation?.safeCell : undefined;
  return cell === undefined ? undefined : { text: "", marks: marking({ safe: [cell] }) };
}
