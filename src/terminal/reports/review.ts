import { createColors } from "picocolors";
import { clamp } from "../../base/clamp.js";
import { printable } from "../../base/text.js";
import { type CellIndex, type Size, toCell } from "../../board/size.js";
import { playBack, type Replay } from "../../game/replay.js";
import { faceText } from "../../game/view.js";
import { cataloguesOf } from "../../i18n/catalogues.js";
import type { Messages } from "../../i18n/en/index.js";
import { turningPoints } from "../../review/findings.js";
import { clickFigures } from "../../review/par.js";
import { type JudgedMove, type Review, withExplanation } from "../../review/review.js";
import type { PlayedGame } from "../../session/services.js";
import { cellName, type Mark } from "../../wording/caption.js";
import { describeExplanation } from "../../wording/explanation.js";
import { type ExplainedFigure, Report } from "../../wording/report.js";
import { describeVerdict } from "../../wording/review.js";
import type { SplitTime } from "../../wording/time-table.js";
import { boardLines, type Window } from "../board-text.js";
import { pad, table, textWidth, wrap } from "../text.js";
import { figureText } from "./figures.js";

export interface ReportLayout {
  readonly width: number;
  readonly height: number;
  readonly colour: boolean;
}

const SYMBOLS: Partial<Record<Mark, string>> = { played: "X", safe: "S", mine: "M", known: "M", guess: "?" };
const COLOURS = {
  played: "red",
  safe: "green",
  mine: "magenta",
  known: "magenta",
  wrong: "red",
  wasted: "yellow",
  guess: "yellow",
  clue: "cyan",
  doubted: "yellow",
} as const;
const SMALLEST_WINDOW = { rows: 5, columns: 7 };
const LARGEST_WINDOW = { rows: 8, columns: 11 };

/** A game's story: the verdict, its time and clicks, then as many moments as fit on the page. */
export function reviewLines(
  messages: Messages,
  game: PlayedGame,
  review: Review,
  page: ReportLayout,
  bestTime?: SplitTime,
): string[] {
  const { summary, replay } = game;
  const { words } = messages;
  const report = new Report(messages, replay, review);
  const { say, moreFigures } = report;
  const heading = [
    words.board(summary),
    words.results[review.score.result],
    summary.player && printable(summary.player),
  ];
  const plain = ({ label, value }: ExplainedFigure) => figureText([label, value]);
  const explained = (figure: ExplainedFigure) => say.explained(plain(figure), figure.meaning);
  const time = report.timeSentence(bestTime);
  const clicks = report.clicks(clickFigures(replay.layout));
  const top = [
    heading.filter(Boolean).join(" - "),
    ...wrap(describeVerdict(messages, summary, review), page.width).map(createColors(page.colour).bold),
    ...flow(report.mainFigures.map(plain), page.width),
    ...(time ? wrap(time, page.width) : []),
    ...(report.guessNote ? wrap(report.guessNote, page.width) : []),
  ];
  const briefly = flow([...clicks, ...moreFigures].map(plain), page.width);
  const waste = report.waste ? [report.waste] : [];
  const fully = flow([...clicks.map(explained), ...waste, ...moreFigures.map(explained)], page.width);
  const room = page.height - top.length;
  const moments = (height: number) => momentLines(messages, report, replay, review, { ...page, height });
  // A mistake's explanation matters more than what the figures mean, and that more than a second slow moment.
  const figures = turningPoints(review).length > 0 ? briefly : fully;
  const shown = moments(room - figures.length);
  return [...top, ...(shown.length + fully.length <= room ? fully : briefly), ...shown];
}

/** The mistakes and then the slow moments, numbered for `--retry`. Those that do not fit get a line each. */
function momentLines(
  messages: Messages,
  report: Report,
  replay: Replay,
  review: Review,
  page: ReportLayout,
): string[] {
  const { say } = report;
  const moments = [...turningPoints(review), ...review.slowMoves].map((move, at) => ({
    move,
    number: at + 1,
  }));
  if (moments.length === 0) return [];
  // The move that lost the game matters most, so it is the first to get its board.
  moments.sort((a, b) => Number(b.move.isFatal) - Number(a.move.isFatal));
  const [{ move: first }] = moments;
  const costliest = report.slowPatterns.at(0)?.pattern;
  const topic = first.isFatal ? first.missed : (costliest ?? first.missed ?? first.pattern);
  const notes = [say.legend, say.tryAgainWith, ...(topic ? [say.practiseWith(topic)] : [])];
  const footer = ["", ...notes.flatMap((note) => wrap(note, page.width))];
  const lines: string[] = [];
  let hasRoomForBoards = true;
  for (const [shown, { move, number }] of moments.entries()) {
    const label = `${number}. ${report.move(move)}`;
    const left = moments.length - shown;
    const room = page.height - lines.length - footer.length - Math.min(left - 1, 2);
    const block: string[] = hasRoomForBoards
      ? ["", ...explanationBlock(messages, replay, move, label, page)]
      : [];
    hasRoomForBoards &&= shown === 0 || block.length <= room;
    if (hasRoomForBoards) lines.push(...block);
    else if (room > 0 || left === 1) lines.push(...wrap(label, page.width));
    else return [...lines, say.more(left), ...footer];
  }
  return [...lines, ...footer];
}

/** Every move in a table, with the verdicts of those that opened cells. */
export function moveLines(messages: Messages, replay: Replay, review: Review): string[] {
  const { words } = messages;
  const judged = new Map(review.moves.map((move) => [move.index, move]));
  const rows = replay.moves.flatMap(({ timeMs, action, cell }, index) => {
    const move = judged.get(index);
    const wasRisky = move && move.risk > 0 && move.decidedBy !== "verdict";
    const verdict = move ? [words.verdicts[move.verdict], wasRisky ? words.percent(move.risk) : ""] : [];
    return cell < 0
      ? []
      : [
          [
            words.seconds(timeMs),
            messages.review.actions[action],
            cellName(messages, replay.layout, cell),
            ...verdict,
          ],
        ];
  });
  const { time, action, cell, verdict, risk } = cataloguesOf(messages).report.columns;
  return [
    ...table([[time, action, cell, verdict, risk], ...rows], ["right", "left", "left", "left", "right"]),
    describeVerdict(messages, replay.layout, review),
  ];
}

/** The board just before a move, with what there was to see written beside it. */
function explanationBlock(
  messages: Messages,
  replay: Replay,
  move: JudgedMove,
  label: string,
  page: ReportLayout,
): string[] {
  const captions = describeExplanation(
    messages,
    replay,
    move.explanation ? move : withExplanation(replay, move),
  );
  // A slow chord is marked where it was clicked, as its sentence says. A mistake is marked where the risk was.
  const played = move.verdict === "safe" ? move.cell : move.subject;
  const marks = new Map(captions.flatMap((caption) => [...caption.marks]));
  if (played !== move.subject) marks.set(move.subject, "safe");
  marks.set(played, "played");
  const game = playBack(replay, move.index);
  const colours = createColors(page.colour);
  const symbol = (cell: CellIndex) => {
    const mark = marks.get(cell);
    const isFlaggedMine = (mark === "mine" || mark === "known") && game.face(cell) === "flag";
    return (mark && !isFlaggedMine && SYMBOLS[mark]) || faceText(game.face(cell));
  };
  const paint = (cell: CellIndex, text: string) => {
    const mark = marks.get(cell);
    return mark ? colours.bold(colours[COLOURS[mark]](text)) : text;
  };
  const window = windowAround(game, move.subject, [...marks.keys()]);
  const board = boardLines(game, symbol, { window, paint });
  const indent = board[0].length + 3;
  const text = [label, ...captions.map((caption) => caption.text)].flatMap((sentence) =>
    wrap(sentence, page.width - indent),
  );
  return Array.from({ length: Math.max(board.length, text.length) }, (_, row) =>
    `${board[row] ?? pad("", indent - 3)}   ${text[row] ?? ""}`.trimEnd(),
  );
}

/** A small part of the board that holds `centre`, and as many of the other cells as are near it. */
function windowAround(size: Size, centre: CellIndex, others: readonly CellIndex[]): Window {
  const span = (axis: 0 | 1, least: number, most: number, whole: number) => {
    const middle = toCell(size, centre)[axis] - 1;
    const places = others.map((cell) => toCell(size, cell)[axis] - 1);
    let low = middle;
    let high = middle;
    for (const place of places.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
      if (Math.max(high, place) - Math.min(low, place) >= most) continue;
      low = Math.min(low, place);
      high = Math.max(high, place);
    }
    const length = Math.min(Math.max(high - low + 3, least), most, whole);
    return [clamp(Math.ceil((low + high - length) / 2), 0, whole - length), length];
  };
  const [top, rows] = span(0, SMALLEST_WINDOW.rows, LARGEST_WINDOW.rows, size.height);
  const [left, columns] = span(1, SMALLEST_WINDOW.columns, LARGEST_WINDOW.columns, size.width);
  return { top, left, rows, columns };
}

/** Fills lines with items, splitting one only if it is longer than a line. */
function flow(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}   ${item}`;
    if (lines.length > 0 && textWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrap(item, width));
  }
  return lines;
}
