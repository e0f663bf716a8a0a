// The parts of a review that only its own screens show, so the page loads them late.

import type { Replay } from "../game/replay.js";
import { CATALOGUES } from "../i18n/catalogues.js";
import type { Messages } from "../i18n/en/index.js";
import type { ReportWords } from "../i18n/en/report.js";
import { clickCount, pathLength, rqp, stnb } from "../review/figures.js";
import type { ClickFigures } from "../review/par.js";
import type { JudgedMove, Review } from "../review/review.js";
import type { Pattern } from "../solver/proofs/proof.js";
import { cellName, sentences } from "./caption.js";
import { describeMove } from "./review.js";
import { scoreValues } from "./session.js";

/** Less than this would be shown as no time at all. */
const LEAST_SHOWN_MS = 50;

export interface ExplainedFigure {
  readonly label: string;
  readonly value: string;
  readonly meaning: string;
}

export interface TimePart {
  readonly label: string;
  readonly value: string;
  /** Of the game's time, from 0 to 1. */
  readonly share: number;
  readonly pattern?: Pattern;
}

/** Words one game's review. */
export class Report {
  readonly say: ReportWords;
  private readonly messages: Messages;
  private readonly replay: Replay;
  private readonly review: Review;

  constructor(messages: Messages, replay: Replay, review: Review) {
    this.say = CATALOGUES[messages.words.language].report;
    this.messages = messages;
    this.replay = replay;
    this.review = review;
  }

  /** By how much a move was slow, if it is one of the slow moments. */
  slowness({ index }: JudgedMove): string | undefined {
    const slow = this.review.time.slowMoments.find((moment) => moment.index === index);
    return slow && this.say.tenths(slow.extraMs);
  }

  /** A judged move in a sentence. */
  move(move: JudgedMove): string {
    const { messages, replay } = this;
    const extra = this.slowness(move);
    if (!extra) return describeMove(messages, replay.layout, move);
    const cell = cellName(messages, replay.layout, move.cell);
    return this.say.slowMoment(
      messages.words.seconds(move.timeMs),
      messages.review.actions[move.action],
      cell,
      extra,
    );
  }

  /** Moving first, then the costliest. Empty if the game is too short to tell. */
  get time(): TimePart[] {
    const { say, messages } = this;
    const { time, score } = this.review;
    if (!time.isMeasured) return [];
    const part = (label: string, ms: number, pattern?: Pattern): TimePart[] =>
      ms < LEAST_SHOWN_MS
        ? []
        : [{ label, value: say.tenths(ms), share: Math.min(ms / score.timeMs, 1), pattern }];
    const others = [
      ...time.patterns.flatMap(({ pattern, count, extraMs }) =>
        part(say.occurrences(messages.proofs.patterns[pattern], count), extraMs, pattern),
      ),
      ...part(say.timeParts.guesses, time.guessesMs),
      ...part(say.timeParts.wasted, time.wastedMs),
      ...part(say.timeParts.breaks, time.breaksMs),
    ];
    return [...part(say.timeParts.moving, time.movingMs), ...others.sort((a, b) => b.share - a.share)];
  }

  /** The player's clicks, then ZiNi and par unless the board is too large. */
  clicks(figures: ClickFigures | "coming"): ExplainedFigure[] {
    const { say, messages } = this;
    const { score } = this.review;
    const meaning = messages.play.clicks(score.leftClicks, score.rightClicks, score.chordClicks);
    return [
      { label: say.yourClicks, value: `${clickCount(score)}`, meaning },
      ...(["zini", "par"] as const).flatMap((name) =>
        this.figure(name, figures === "coming" ? "…" : figures[name]?.toString()),
      ),
    ];
  }

  get waste(): string {
    const { idle, flags } = this.review.wasted;
    const { say } = this;
    const told = sentences(
      idle.length > 0 && say.idleClicks(idle.length),
      flags.length > 0 && say.unusedFlags(flags.length),
    );
    return told || say.noneWasted;
  }

  /** Time, 3BV and the others that every result shows. */
  get mainFigures(): ExplainedFigure[] {
    const { meanings } = this.say;
    return scoreValues(this.messages, this.review.score).map(([name, value]) => ({
      label: this.messages.play.figures[name],
      value,
      meaning: meanings[name],
    }));
  }

  get moreFigures(): ExplainedFigure[] {
    const { say, replay, messages } = this;
    const { score, flagsPlaced } = this.review;
    const decimal = (value?: number) => (value === undefined ? undefined : messages.words.decimal(value));
    return [
      ...this.figure("rqp", decimal(rqp(score))),
      ...this.figure("stnb", decimal(stnb(replay, score))),
      ...this.figure("path", say.cells(Math.round(pathLength(replay)), !replay.pointer)),
      ...this.figure("nf", flagsPlaced === 0 ? say.yes : say.no),
      ...(["openings", "islands"] as const).map((name) => ({
        label: messages.play.figures[name],
        value: `${score[name]}`,
        meaning: say.meanings[name],
      })),
    ];
  }

  private figure(name: keyof ReportWords["labels"], value: string | undefined): ExplainedFigure[] {
    return value === undefined
      ? []
      : [{ label: this.say.labels[name], value, meaning: this.say.meanings[name] }];
  }
}
