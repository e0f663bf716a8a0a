import type { ReviewModel } from "../../../app/review/model.js";
import type { KeyMoment, ReviewStory } from "../../../app/review/story.js";
import type { ExplainedFigure } from "../../../wording/report.js";
import { pad } from "../../text.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD, type Style } from "../tty/style.js";
import type { Host } from "../view.js";
import { type Definition, definitions, paragraph, type StyledLine } from "./lines.js";
import { TextPage } from "./page.js";

const BAR_WIDTH = 30;
const MAX_LISTED = 50;

/** A game's review in words and figures. The replay has the boards. */
export function reviewPage(host: Host, model: ReviewModel, story: ReviewStory): TextPage {
  const { messages, theme } = host;
  const { say } = model;
  const { report } = story;
  const { time, mainFigures, moreFigures } = report;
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
    const labelWidth = Math.max(...time.map(({ label }) => canvas.measure(label))) + 2;
    const barWidth = Math.min(BAR_WIDTH, canvas.width - labelWidth - 14);
    const shares = time.map(
      ({ label, value, share }): StyledLine => [
        [pad(label, labelWidth), theme.faint],
        [pad(value, 10)],
        ["━".repeat(Math.max(Math.round(share * barWidth), 1)), theme.key],
      ],
    );
    const timeNote = paragraph(canvas, time.length > 0 ? say.timeMethod : say.timeUnmeasured, theme.faint);
    return [
      ...paragraph(canvas, story.verdict, BOLD),
      ...section(say.sections.mistakes, listed(story.mistakes, theme.bad)),
      ...section(say.whereTimeWent, [...shares, ...timeNote]),
      ...section(say.slowMoments, listed(story.slowMoments)),
      ...section(say.sections.clicks, [
        ...explained(report.clicks(model.clickFigures ?? "coming")),
        ...paragraph(canvas, report.waste),
      ]),
      ...section(say.sections.figures, explained([...mainFigures, ...moreFigures])),
      ...section(say.forcedGuesses, listed(story.forcedGuesses)),
    ];
  };
  return new TextPage(host, messages.review.title, compose);
}
