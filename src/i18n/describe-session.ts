import { levelOf } from "../board/levels.js";
import { toCell } from "../board/size.js";
import { bbbvPerSecond, efficiency, estimatedTimeMs, type Score } from "../game/replay.js";
import type { FinishedGame } from "../session/game-record.js";
import type { Session } from "../session/session.js";
import type { GameSetup } from "../session/setup.js";
import type { Messages } from "./en/index.js";

/** What is being played, as `Hard · no-guess`, in parts for the front end to join. */
export function describeSetup(
  { words, play }: Messages,
  { spec, mode, daily, isGiven }: GameSetup,
): string[] {
  const level = levelOf(spec);
  const board = level === "custom" ? words.board(spec) : words.levels[level];
  if (daily) return [board, `${play.menu.daily} ${daily}`];
  return [board, isGiven ? play.givenBoard : words.modes[mode]];
}

/** What to say before the first opening. */
export function describeStart({ words, play }: Messages, { spec, start, isGiven }: GameSetup): string {
  if (start !== undefined) return play.startAt(words.cell(toCell(spec, start)));
  return isGiven ? play.firstCellIsAGuess : play.firstCellIsSafe;
}

/** What the player should be told now, if anything. */
export function describeNotice(
  messages: Messages,
  { notice, saveFailure, setup }: Session,
): string | undefined {
  const { play } = messages;
  switch (notice?.kind) {
    case "unranked":
      return play.unranked(notice.reason);
    case "first-move":
      return describeStart(messages, setup);
    case "nothing-to-undo":
      return play.nothingToUndo;
    case "failed":
      return notice.cause;
    case undefined:
      return saveFailure && play.notSaved(saveFailure);
  }
}

/** A win's place in the ranking, or why it has none. */
export function describeStanding({ play }: Messages, { record, standing }: FinishedGame): string | undefined {
  const { result, unranked } = record.summary;
  if (result !== "won") return undefined;
  if (unranked.length > 0) return play.unranked(unranked[0]);
  return standing && (standing.place === 1 ? play.newBest : play.place(standing.place, standing.of));
}

export type Figure = readonly [label: string, value: string];

/** Time, 3BV, 3BV/s, efficiency and, for a game that was not won, the time that it was heading for. */
export function describeScore({ words, play }: Messages, score: Score): Figure[] {
  const isWon = score.result === "won";
  const pace = bbbvPerSecond(score);
  const estimate = isWon ? undefined : estimatedTimeMs(score);
  const figures: Figure[] = [
    [play.figures.time, words.seconds(score.timeMs)],
    [play.figures.bbbv, isWon ? `${score.bbbv}` : `${score.solvedBbbv}/${score.bbbv}`],
    [play.figures.bbbvPerSecond, pace === undefined ? "-" : words.decimal(pace)],
    [play.figures.efficiency, `${Math.round(efficiency(score) * 100)}%`],
  ];
  return estimate === undefined
    ? figures
    : [...figures, [play.figures.estimatedTime, words.seconds(estimate)]];
}
