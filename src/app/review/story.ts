import type { CellIndex } from "../../board/size.js";
import type { Replay } from "../../game/replay.js";
import type { Messages } from "../../i18n/en/index.js";
import { isMistake } from "../../review/findings.js";
import type { JudgedMove, Review } from "../../review/review.js";
import type { Verdict } from "../../review/verdict.js";
import { Report } from "../../wording/report.js";
import { describeVerdict } from "../../wording/review.js";

/** A move worth stopping just before, as a line of a list and a mark on the timeline. */
export interface KeyMoment {
  /** Its place among the replay's moves. */
  readonly index: number;
  readonly timeMs: number;
  readonly cell: CellIndex;
  readonly kind: Exclude<Verdict, "safe"> | "slow" | "wasted";
  readonly title: string;
  /** What follows the title in a list. It names no cell, since choosing the line marks the cell on the board. */
  readonly details: readonly string[];
  /** The same as one sentence. */
  readonly text: string;
}

/** A review in the player's words, sorted into lists. It is made once, as a playing replay draws every frame. */
export class ReviewStory {
  readonly review: Review;
  readonly report: Report;
  readonly verdict: string;
  /** For a report that stands apart from the board. A loss's verdict points at a cell, so it is left to the board. */
  readonly headline: string;
  readonly mistakes: readonly KeyMoment[];
  readonly forcedGuesses: readonly KeyMoment[];
  readonly slowMoments: readonly KeyMoment[];
  readonly wastedClicks: readonly KeyMoment[];
  /** The mistakes, the slow moments and the move that lost the game, in the order of play. */
  readonly stops: readonly KeyMoment[];
  private readonly judged: ReadonlyMap<number, JudgedMove>;

  constructor(messages: Messages, replay: Replay, review: Review) {
    const { words } = messages;
    const report = new Report(messages, replay, review);
    const { say } = report;
    const costOf = (move: JudgedMove): string[] => {
      if (move.verdict === "safe") return [`+${report.slowness(move)}`];
      // A proven mine was no matter of chance, and in fair mode the chance decided nothing.
      if (move.verdict === "blunder" || move.decidedBy === "verdict") return [];
      return [say.risk((move.isEstimate ? "~" : "") + words.percent(move.risk))];
    };
    const momentOf = (move: JudgedMove): KeyMoment => {
      const { index, timeMs, cell, verdict, pattern } = move;
      return {
        index,
        timeMs,
        cell,
        text: report.move(move),
        kind: verdict === "safe" ? "slow" : verdict,
        title: pattern ? messages.proofs.named(messages.proofs.patterns[pattern]) : words.verdicts[verdict],
        details: [...costOf(move), say.at(say.tenths(timeMs))],
      };
    };
    const wastedClickAt = (index: number, why: "idle" | "flag"): KeyMoment => {
      const { timeMs, cell } = replay.moves[index];
      const text = say.wasted[why](say.tenths(timeMs));
      return { index, timeMs, cell, kind: "wasted", title: say.wastedClicks, details: [], text };
    };
    const inOrder = (moments: KeyMoment[]) => moments.sort((a, b) => a.index - b.index);

    this.review = review;
    this.report = report;
    this.verdict = describeVerdict(messages, replay.layout, review, false);
    const fatal = review.moves.find(({ isFatal }) => isFatal);
    this.headline = fatal ? say.lostAt(say.tenths(fatal.timeMs)) : this.verdict;
    this.judged = new Map([...review.moves, ...review.slowMoves].map((move) => [move.index, move]));
    this.mistakes = review.moves.filter(isMistake).map(momentOf);
    this.forcedGuesses = review.moves.filter(({ verdict }) => verdict === "forced-guess").map(momentOf);
    this.slowMoments = review.slowMoves.map(momentOf);
    this.wastedClicks = inOrder([
      ...review.wasted.idle.map((index) => wastedClickAt(index, "idle")),
      ...review.wasted.flags.map((index) => wastedClickAt(index, "flag")),
    ]);
    const unlucky = this.forcedGuesses.filter(({ index }) => this.moveAt(index)?.isFatal);
    this.stops = inOrder([...this.mistakes, ...unlucky, ...this.slowMoments]);
  }

  /** The move at this place in the replay, if it is one that was judged. */
  moveAt(index: number): JudgedMove | undefined {
    return this.judged.get(index);
  }
}
