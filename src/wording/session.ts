import { levelOf } from "../board/levels.js";
import { toCell } from "../board/size.js";
import { bbbvPerSecond, efficiency, estimatedTimeMs, type Score } from "../game/replay.js";
import type { BoardGrade } from "../generator/grade.js";
import type { Messages } from "../i18n/en/index.js";
import type { FinishedGame } from "../session/game-record.js";
import { type GameSetup, isGiven } from "../session/setup.js";

/** What is being played, as `Hard · no-guess`, in parts for the front end to join. */
export function describeSetup({ words, play }: Messages, setup: GameSetup): string[] {
  const { spec, mode, grade, daily } = setup;
  const level = levelOf(spec);
  const board = level === "custom" ? words.board(spec) : words.levels[level];
  if (daily) return [board, `${play.menu.daily} ${daily}`];
  if (isGiven(setup) && setup.origin !== "imported") return [board, play.givenBoard];
  return [board, grade ? play.gradeOf(grade) : words.modes[mode]];
}

/** What to say before the first opening. */
export function describeStart({ words, play, hint }: Messages, setup: GameSetup, namesCell: boolean): string {
  const { spec, start } = setup;
  if (start !== undefined) return namesCell ? play.startAt(words.cell(toCell(spec, start))) : hint.startHere;
  // Once the mines are laid, as in a retry from the start, no first cell is kept safe.
  return isGiven(setup) || setup.origin === "retry" ? play.firstCellIsAGuess : play.firstCellIsSafe;
}

/** A no-guess board's grade, and the patterns that it needed. */
export function describeGrade({ play, proofs }: Messages, { grade, patterns }: BoardGrade): string {
  return play.boardGrade(
    grade,
    patterns.map((pattern) => proofs.patterns[pattern]),
  );
}

/** A win's place in the ranking, or why it has none. */
export function describeStanding({ play }: Messages, { record, standing }: FinishedGame): string | undefined {
  const { result, unranked } = record.summary;
  if (result !== "won") return undefined;
  if (unranked.length > 0) return play.unranked(unranked[0]);
  return standing && (standing.place === 1 ? play.newBest : play.place(standing.place, standing.of));
}

export type Figure = readonly [label: string, value: string];

type FigureName = "time" | "bbbv" | "bbbvPerSecond" | "efficiency" | "estimatedTime";

/** Time, 3BV, 3BV/s, efficiency and, for a game that was not won, the time that it was heading for. */
export function scoreValues({ words }: Messages, score: Score): [name: FigureName, value: string][] {
  const isWon = score.result === "won";
  const pace = bbbvPerSecond(score);
  const estimateMs = isWon ? undefined : estimatedTimeMs(score);
  const values: [FigureName, string][] = [
    ["time", words.seconds(score.timeMs)],
    ["bbbv", isWon ? `${score.bbbv}` : `${score.solvedBbbv}/${score.bbbv}`],
    ["bbbvPerSecond", pace === undefined ? "-" : words.decimal(pace)],
    ["efficiency", `${Math.round(efficiency(score) * 100)}%`],
  ];
  if (estimateMs !== undefined) values.push(["estimatedTime", words.aboutSeconds(estimateMs)]);
  return values;
}

export function describeScore(messages: Messages, score: Score): Figure[] {
  return scoreValues(messages, score).map(([name, value]) => [messages.play.figures[name], value]);
}

/** The one figure that every player understands. */
export function describeTime({ words, play }: Messages, score: Score): Figure {
  return [play.figures.time, words.seconds(score.timeMs)];
}
