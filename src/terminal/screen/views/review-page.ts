import type { ReviewModel } from "../../../app/review/model.js";
import type { KeyMoment, ReviewStory } from "../../../app/review/story.js";
import type { ExplainedFigure } from "../../../wording/report.js";
import { timeTableLines } from "../../reports/time-table.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, type Style } from "../tty/style.js";
import type { Host } from "../view.js";
import { type Definition, definitions, paragraph, type StyledLine } from "./lines.js";
import { TextPage } from "./page.js";

const MARGINS = 4;
const MAX_LISTED = 50;

/** A game's review in words and figures. The replay has the boards. */
export function reviewPage(host: Host, model: ReviewModel, story: ReviewStory): TextPage {
  const { messages, theme } = host;
  const { say } = model;
  const { report } = story;
  const { slowPatterns, mainFigures, moreFigures } = report;
  model.countClicks();

  const compose = (canvas: Canvas): StyledLine[] => {
    const section = (title: string, lines: readonly StyledLine[]): StyledLine[] =>
      lines.length > 0 ? [[], [[title, BOLD]], ...lines] : [];
    const listed = (moments: readonly KeyMoment[], style?: Style) => [
      ...moments.slice(0, MAX_LISTED).flatMap(({ text }) => paragraph(canvas, text, style)),
      ...(moments.length > MAX_LISTED ? paragraph(canvas, say.more(moments.length - MAX_LISTED)) : []),
    ];
    const explained = (figures: readonly ExplainedFigure[]) => {
      const rows = figures.map(
        ({ label, value, meaning }): Definition => [label, say.explained(value, meaning)],
      );
      return definitions(canvas, rows, theme.faint);
    };
    const times = report.timeTable(model.bestTime);
    const timeLines = times
      ? [
          ...timeTableLines(times, canvas.width - MARGINS).map((line): StyledLine => [[line]]),
          ...paragraph(canvas, times.note, theme.faint),
        ]
      : paragraph(canvas, say.timeUnmeasured, theme.faint);
    const patterns = slowPatterns.map(({ label, value }): Definition => [label, value]);
    return [
      ...paragraph(canvas, story.verdict, BOLD),
      ...section(say.sections.mistakes, listed(story.mistakes, theme.bad)),
      ...section(say.whereTimeWent, timeLines),
      ...section(say.slowPatterns, patterns.length > 0 ? definitions(canvas, patterns, theme.faint) : []),
      ...section(say.slowMoments, listed(story.slowMoments)),
      ...section(say.sections.clicks, [
        ...explained(report.clicks(model.clickFigures ?? "coming")),
        ...(report.waste ? paragraph(canvas, report.waste) : []),
      ]),
      ...section(say.sections.figures, explained([...mainFigures, ...moreFigures])),
      ...section(say.forcedGuesses, listed(story.forcedGuesses)),
    ];
  };
  return new TextPage(host, messages.review.title, compose);
}
