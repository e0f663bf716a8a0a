// The parts of a review that only its own screens show, so the page loads them late.

import { type CellIndex, NO_CELL } from "../board/size.js";
import type { Replay } from "../game/replay.js";
import { cataloguesOf } from "../i18n/catalogues.js";
import type { Messages } from "../i18n/en/index.js";
import type { ReportWords } from "../i18n/en/report.js";
import { clickCount, pathLength, rqp, stnb } from "../review/figures.js";
import type { ClickFigures } from "../review/par.js";
import type { JudgedMove, Review } from "../review/review.js";
import { type Habit, TIME_PARTS } from "../review/time-parts.js";
import type { Pattern } from "../solver/proofs/proof.js";
import { type Caption, cellName, marking, sentences } from "./caption.js";
import { scoreValues } from "./session.js";
import { LEAST_SHOWN_MS, type SplitTime, type TimeTable, timeRows } from "./time-table.js";

export interface ExplainedFigure {
  readonly label: string;
  readonly value: string;
  readonly meaning: string;
}

/** A pattern, with the time that it took beyond easy moves of the same distance. */
export interface SlowPattern {
  readonly pattern: Pattern;
  readonly label: string;
  readonly value: string;
}

/** Words one game's review. */
export class Report {
  readonly say: ReportWords;
  private readonly messages: Messages;
  private readonly replay: Replay;
  private readonly review: Review;

  constructor(messages: Messages, replay: Replay, review: Review) {
    this.say = cataloguesOf(messages).report;
    this.messages = messages;
    this.replay = replay;
    this.review = review;
  }

  /** By how much a move was slow, if it is one of the slow moments. */
  slowness({ index }: JudgedMove): string | undefined {
    const slow = this.review.time.slowMoments.find((moment) => moment.index === index);
    return slow && this.say.tenths(slow.extraMs);
  }

  /** What a move did, and how it is judged. Beside a board that marks the move, it need not name the cell. */
  move(move: JudgedMove, namesCells = true): string {
    const { messages, replay, say } = this;
    const { review, words } = messages;
    const name = (cell: CellIndex) => cellName(messages, replay.layout, cell);
    const isChord = move.action === "chord";
    const tell = { open: review.opened, chord: review.openedAround, flag: review.flagged }[move.action];
    const done = tell(say.tenths(move.timeMs), namesCells ? name(move.cell) : undefined);
    const extra = this.slowness(move);
    // A chord is clicked on a number, and its explanation is about a cell that it opened.
    if (extra && isChord && namesCells) return sentences(done, say.slowChord(name(move.subject), extra));
    if (extra) return sentences(done, say.slowMoment(extra));
    if (move.decidedBy === "verdict" && move.verdict !== "blunder")
      return sentences(done, messages.fair.move(move.isFatal));
    const risk = `${move.isEstimate ? "~" : ""}${words.percent(move.risk)}`;
    return sentences(done, review.judgements[move.verdict](risk));
  }

  /**
   * Where the time went, beside what the player's `best` games would take on this board. Undefined for a game
   * that took no time.
   */
  timeTable(best?: SplitTime): TimeTable | undefined {
    const { say } = this;
    const { time, score } = this.review;
    if (score.timeMs === 0) return undefined;
    const partMs = Object.fromEntries(TIME_PARTS.map((part) => [part, time.parts[part].ms]));
    const times = [{ timeMs: score.timeMs, partMs } as SplitTime, ...(best ? [best] : [])];
    const { count, thisGame, best: bestHeading } = say.timeColumns;
    return {
      title: say.whereTimeWent,
      headings: [count, thisGame, ...(best ? [bestHeading] : [])],
      rows: timeRows(say, times, (part) => String(time.parts[part].count)),
      times,
      note: sentences(say.timeMethod, this.guessNote, best && say.bestMethod(say.tenths(best.timeMs))),
    };
  }

  /** The same as one sentence, which leaves out the parts that this game did not have. */
  timeSentence(best?: SplitTime): string | undefined {
    const { say } = this;
    const { time, score } = this.review;
    if (score.timeMs === 0) return undefined;
    const parts = TIME_PARTS.filter((part) => time.parts[part].ms >= LEAST_SHOWN_MS).map((part) => {
      const own = `${say.timeParts[part]} ${say.tenths(time.parts[part].ms)}`;
      return best ? say.besideBest(own, say.tenths(best.partMs[part])) : own;
    });
    return parts.length > 0 ? say.list(say.whereTimeWent, parts) : undefined;
  }

  /** The costliest first. */
  get slowPatterns(): SlowPattern[] {
    const { say, messages } = this;
    return this.review.time.patterns
      .filter(({ extraMs }) => extraMs >= LEAST_SHOWN_MS)
      .map(({ pattern, count, extraMs }) => ({
        pattern,
        label: say.occurrences(messages.proofs.patterns[pattern], count),
        value: `+${say.tenths(extraMs)}`,
      }));
  }

  /** What there is to see just before the move that best shows a habit. */
  habitExample(habit: Habit): Caption | undefined {
    const { say, messages, replay } = this;
    const { habits, leftBehind } = this.review.time;
    const index = habits[habit].longest;
    if (index === undefined) return undefined;
    const { cell, timeMs } = replay.moves[index];
    const name = (each: CellIndex) => cellName(messages, replay.layout, each);
    const time = say.tenths(timeMs);
    const played = cell === NO_CELL ? [] : [cell];
    if (habit === "idle-clicks") return { text: say.examples.idleClick(time), marks: marking({ played }) };
    if (habit === "slow-jumps" || leftBehind === undefined) {
      return { text: say.examples.slowJump(time, name(cell)), marks: marking({ played }) };
    }
    return {
      text: say.examples.needlessJump(time, name(cell), name(leftBehind)),
      marks: marking({ played, safe: [leftBehind] }),
    };
  }

  /** The player's clicks, then ZiNi and par. Those are for a whole board, so only a win is set beside them. */
  clicks(figures: ClickFigures | "coming"): ExplainedFigure[] {
    const { say, messages } = this;
    const { score } = this.review;
    const meaning = messages.play.clicks(score.leftClicks, score.rightClicks, score.chordClicks);
    const targets = score.result === "won" ? (["zini", "par"] as const) : [];
    return [
      { label: say.clicksMade, value: `${clickCount(score)}`, meaning },
      ...targets.flatMap((name) => this.figure(name, figures === "coming" ? "…" : figures[name]?.toString())),
    ];
  }

  /** A game that was not won gets no praise for having wasted no click. */
  get waste(): string | undefined {
    const { idle, flags } = this.review.wasted;
    const { say } = this;
    const told = sentences(
      idle.length > 0 && say.idleClicks(idle.length),
      flags.length > 0 && say.unusedFlags(flags.length),
    );
    if (told) return told;
    return this.review.score.result === "won" ? say.noneWasted : undefined;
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
      ...this.figure("flags", `${flagsPlaced}`),
      ...(["openings", "islands"] as const).map((name) => ({
        label: messages.play.figures[name],
        value: `${score[name]}`,
        meaning: say.meanings[name],
      })),
    ];
  }

  /** Time may have gone on guesses in a game where every cell that was opened was safe. */
  get guessNote(): string | undefined {
    return this.review.time.parts.guesses.ms >= LEAST_SHOWN_MS ? this.say.guessMethod : undefined;
  }

  private figure(name: keyof ReportWords["labels"], value: string | undefined): ExplainedFigure[] {
    return value === undefined
      ? []
      : [{ label: this.say.labels[name], value, meaning: this.say.meanings[name] }];
  }
}
