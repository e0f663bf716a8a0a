import { type CellIndex, NO_CELL } from "../../board/size.js";
import type { Move } from "../../game/replay.js";
import { isMistake } from "../../review/findings.js";
import type { JudgedMove } from "../../review/review.js";
import type { Playback } from "../../session/playback.js";
import { type Caption, marking } from "../../wording/caption.js";
import type { App } from "../app.js";
import { type BoardDisplay, type Commentary, type Remark, stepOf, subjectOf } from "../board/display.js";
import type { ReviewExplanations } from "./explanations.js";
import type { ReviewPar } from "./par.js";
import type { KeyMoment, ReviewStory } from "./story.js";

/** The move that a review was opened to show, as an example of a habit. */
export interface HabitExample {
  readonly index: number;
  readonly caption: Caption;
}

interface ReviewState {
  readonly story: ReviewStory | undefined;
  /** The game's own, or the par solution's while that is on show. */
  readonly playback: Playback;
  readonly par: ReviewPar;
  readonly explanations: ReviewExplanations;
  readonly stops: readonly KeyMoment[];
  readonly showsClicks: boolean;
  readonly example: HabitExample | undefined;
  /** How often the player has asked for the next step of the explanation on show. */
  readonly asked: number;
}

/** What a review marks on the board and says beside it, at the point where its playback stands. */
export class ReviewMoment {
  private readonly app: App;
  private readonly state: ReviewState;

  constructor(app: App, state: ReviewState) {
    this.app = app;
    this.state = state;
  }

  /** The judged move about to be made, while the game stands still. */
  get upcoming(): JudgedMove | undefined {
    const { story, playback } = this.state;
    return this.isGameStill ? story?.moveAt(playback.made) : undefined;
  }

  get picture(): BoardDisplay {
    const { playback, stops, asked } = this.state;
    const { markedMove } = this;
    const step = this.example ?? this.remark?.caption;
    const next = playback.isPlaying ? undefined : playback.replay.moves.at(playback.made);
    const wasted = stops.filter(({ kind, index }) => kind === "wasted" && index < playback.made);
    const clicks = marking({ wasted: cellsOf(wasted), played: cellsOf(markedMove ? [markedMove] : []) });
    const cell = subjectOf(step) ?? (next ?? playback.lastMove)?.cell ?? NO_CELL;
    const marks = new Map(step?.marks);
    // A step that counts its mines must show them all, the one that was opened too.
    for (const [clicked, mark] of clicks) if (marks.get(clicked) !== "mine") marks.set(clicked, mark);
    return {
      board: playback.game,
      caption: { text: "", ...step, marks },
      focus: cell === NO_CELL ? undefined : { cell, asked },
    };
  }

  /** What the move about to be made was. At the end of the game there is none. */
  get moveVerdict(): Commentary["verdict"] {
    const { story, par } = this.state;
    const { upcoming } = this;
    if (!story) return undefined;
    const text =
      par.headline(story.review.score) ??
      this.example?.text ??
      (upcoming ? story.report.move(upcoming, this.app.namesCells) : this.wastedClick?.text);
    if (!text) return undefined;
    return { tone: upcoming && isMistake(upcoming) ? "bad" : "neutral", text };
  }

  /** Why the game was lost, while the move that lost it is about to be made. */
  get lossVerdict(): Commentary["verdict"] {
    const { story } = this.state;
    const { upcoming } = this;
    if (!story || !upcoming?.isFatal || this.example) return undefined;
    return { tone: isMistake(upcoming) ? "bad" : "neutral", text: story.verdict };
  }

  /** How the whole game went, once the playback has reached its end. */
  get gameVerdict(): Commentary["verdict"] {
    const { story, playback, showsClicks } = this.state;
    if (!story || !playback.isAtEnd) return undefined;
    const waste = showsClicks ? story.report.waste : undefined;
    return { tone: "neutral", text: waste ?? story.verdict };
  }

  /** A step of the move's explanation. An ordinary safe move only names its pattern, until the player asks why. */
  get remark(): Remark | undefined {
    const { explanations, asked } = this.state;
    const { upcoming } = this;
    if (this.example) return undefined;
    const explanation = explanations.of(upcoming);
    if (explanation) return stepOf(explanation, asked);
    if (!upcoming?.pattern || explanations.isThinking) return undefined;
    const { pattern } = upcoming;
    const { proofs } = this.app.messages;
    return {
      caption: { text: proofs.named(proofs.patterns[pattern]), marks: new Map(), pattern },
      next: "why",
    };
  }

  private get showsPar(): boolean {
    return this.state.par.playback !== undefined;
  }

  /** Whether the game itself is on show, and paused. */
  private get isGameStill(): boolean {
    return !this.showsPar && !this.state.playback.isPlaying;
  }

  private get example(): Caption | undefined {
    const { example, playback } = this.state;
    return this.isGameStill && playback.made === example?.index ? example.caption : undefined;
  }

  /** The move that the verdict speaks of. */
  private get markedMove(): Move | undefined {
    const { playback } = this.state;
    const { showsPar } = this;
    if (playback.isPlaying) return showsPar ? playback.lastMove : undefined;
    const isSpokenOf = showsPar || this.upcoming !== undefined || this.wastedClick !== undefined;
    return isSpokenOf ? playback.replay.moves.at(playback.made) : undefined;
  }

  /** The wasted click about to be made, while the game stands still and those are the stops. */
  private get wastedClick(): KeyMoment | undefined {
    const { playback, stops } = this.state;
    if (!this.isGameStill) return undefined;
    return stops.find(({ kind, index }) => kind === "wasted" && index === playback.made);
  }
}

/** A replay file may hold clicks that were beside the board. */
function cellsOf(clicks: readonly { readonly cell: CellIndex }[]): CellIndex[] {
  return clicks.map(({ cell }) => cell).filter((cell) => cell !== NO_CELL);
}
