import { Game } from "../game/game.js";
import type { BoardView } from "../game/view.js";
import type { PlayedGame } from "../history/record.js";
import { type Caption, marking } from "../i18n/caption.js";
import { describeLesson } from "../i18n/describe-lesson.js";
import { describeMove, describeVerdict } from "../i18n/describe-review.js";
import type { Running } from "../jobs/runner.js";
import { isMistake } from "../review/findings.js";
import type { JudgedMove, Review } from "../review/review.js";
import { Coach } from "../session/coach.js";
import { Playback } from "../session/playback.js";
import type { KeyAction } from "./actions.js";
import type { App } from "./app.js";
import { BoardControl } from "./board-control.js";
import { type Command, type Commentary, commandFor, type Picture, stepOf, subjectOf } from "./display.js";

const LEAP_MOVES = 10;
/** A hidden window draws no frames, and the replay waits for it. */
const LONGEST_FRAME_MS = 250;

/** A finished game played back, with its review. */
export class ReviewModel {
  readonly game: PlayedGame;
  /** Lets a screen reader go over the board cell by cell. */
  readonly control: BoardControl;
  /** Undefined until the review is ready. */
  playback: Playback | undefined;
  private readonly app: App;
  private readonly coach: Coach;
  private readonly unplayed: Game;
  private reviewing: Running<Review> | undefined;
  private progress = 0;
  private failure: unknown;
  private advancedAt = 0;
  private lesson: Caption[] = [];
  private asked = 0;

  constructor(app: App, game: PlayedGame) {
    const board = () => this.board;
    this.app = app;
    this.game = game;
    this.coach = new Coach(app.services.jobs);
    this.unplayed = new Game(game.replay.layout);
    this.control = new BoardControl(app, {
      get board() {
        return board();
      },
      takesMoves: false,
      click() {},
    });
  }

  /** Reviews the game. It opens at the move that lost it, or else the first mistake, or else the end. */
  load({ playsAtOnce = false } = {}): Promise<void> {
    const { replay } = this.game;
    const job = this.app.services.jobs.run("review", replay, (fraction) => {
      this.progress = fraction;
      this.app.onChange();
    });
    this.reviewing = job;
    return this.whenDone(async () => {
      const review = await job.result.finally(() => {
        this.reviewing = undefined;
      });
      if (!review) return;
      this.playback = new Playback(replay, review);
      this.wind((playback) => {
        const stop = playback.stops.find((move) => move.isFatal) ?? playback.stops.at(0);
        if (playsAtOnce) playback.togglePlaying();
        else playback.seekMove(stop?.index ?? replay.moves.length);
      }, true);
    });
  }

  /** For when another screen covers this one. */
  stop(): void {
    this.coach.stop();
    if (this.playback?.isPlaying) this.act("pause");
  }

  /** For when the screen is left for good. */
  close(): void {
    this.reviewing?.cancel();
    this.coach.stop();
  }

  get picture(): Picture {
    const { playback, upcoming, asked } = this;
    const step = stepOf(this.lesson, asked)?.caption;
    const played = marking({ played: upcoming ? [upcoming.cell] : [] });
    const cell = subjectOf(step) ?? (upcoming ?? playback?.lastMove)?.cell;
    return {
      board: this.board,
      caption: { text: "", ...step, marks: new Map([...(step?.marks ?? []), ...played]) },
      odds: this.coach.odds,
      focus: cell === undefined || cell < 0 ? undefined : { cell, asked },
    };
  }

  get commentary(): Commentary {
    const { playback, upcoming, coach, app } = this;
    const { messages } = app;
    const { layout } = this.game.replay;
    const notice = this.failure ? app.causeOf(this.failure) : undefined;
    if (this.reviewing) return { waiting: { text: messages.review.reviewing, fraction: this.progress } };
    if (!playback) return { notice };
    const isOver = playback.made === playback.replay.moves.length;
    const text = upcoming
      ? describeMove(messages, layout, upcoming)
      : isOver && describeVerdict(messages, layout, playback.review);
    return {
      verdict: text ? { tone: upcoming && isMistake(upcoming) ? "bad" : "neutral", text } : undefined,
      notice,
      remark: stepOf(this.lesson, this.asked),
      asides: coach.odds?.exact === false ? [messages.play.estimated] : [],
      waiting: coach.isThinking ? { text: messages.play.thinking } : undefined,
    };
  }

  /** What can be done now, besides moving through the game. */
  get commands(): Command[] {
    const { messages } = this.app;
    const hasMoves = (this.playback?.review.moves.length ?? 0) > 0;
    return [
      commandFor(messages, "odds", { isEnabled: hasMoves, isOn: this.coach.showsOdds }),
      commandFor(messages, "retry", { isEnabled: hasMoves, isPrimary: true }),
    ];
  }

  /** False for an action that means nothing here. */
  act(action: KeyAction): boolean {
    const { playback, app, coach } = this;
    if (!playback) return false;
    const seek = (move: number) => () => playback.seekMove(move);
    const { made, replay } = playback;
    const actions: Partial<Record<KeyAction, () => void>> = {
      left: seek(made - 1),
      right: seek(made + 1),
      "leap-left": seek(made - LEAP_MOVES),
      "leap-right": seek(made + LEAP_MOVES),
      "row-start": seek(0),
      "row-end": seek(replay.moves.length),
      previous: () => playback.seekStop(-1),
      next: () => playback.seekStop(1),
      open: () => playback.togglePlaying(),
      pause: () => playback.togglePlaying(),
      up: () => playback.changeSpeed(1),
      down: () => playback.changeSpeed(-1),
      hint: () => this.asked++,
      odds: () => {
        coach.showsOdds = !coach.showsOdds;
        this.countOdds();
      },
      retry: () => {
        if (playback.review.moves.length === 0) return;
        void this.whenDone(() => app.games.retry(this.game, playback.retryPoint));
        app.show({ name: "play" });
      },
      help: () => app.show({ name: "help" }),
      new: () => app.newGame(),
    };
    const perform = actions[action];
    if (perform) this.wind(perform);
    return perform !== undefined;
  }

  /** Lets the time since the last call pass, and then makes a change. Call it for each frame while playing. */
  wind(change?: (playback: Playback) => void, isFirst = false): void {
    const { playback } = this;
    if (!playback) return;
    const { made, isPlaying } = playback;
    const now = this.app.services.clock.now();
    playback.advance(Math.min(now - this.advancedAt, LONGEST_FRAME_MS));
    this.advancedAt = now;
    change?.(playback);
    if (isFirst || playback.made !== made || playback.isPlaying !== isPlaying) {
      const { upcoming } = this;
      this.lesson = upcoming?.lesson ? describeLesson(this.app.messages, playback.replay, upcoming) : [];
      this.asked = 0;
    }
    if (playback.made !== made && this.coach.showsOdds) this.countOdds();
    this.app.onChange();
  }

  private get board(): BoardView {
    return this.playback?.game ?? this.unplayed;
  }

  /** The move about to be made, while the replay stands still. */
  private get upcoming(): JudgedMove | undefined {
    return this.playback?.isPlaying ? undefined : this.playback?.upcoming;
  }

  private countOdds(): void {
    const current = () => (this.playback?.game.status === "playing" ? this.playback.game : undefined);
    void this.whenDone(() => this.coach.countOdds(current));
  }

  private async whenDone(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => {
      this.failure = error;
    });
    this.app.onChange();
  }
}
