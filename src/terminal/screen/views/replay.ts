import { messageOf } from "../../../base/error.js";
import { NO_CELL } from "../../../board/size.js";
import { Game } from "../../../game/game.js";
import { type Caption, marking } from "../../../i18n/caption.js";
import { describeLesson, describeMove, describeVerdict } from "../../../i18n/describe-review.js";
import type { Running } from "../../../jobs/runner.js";
import type { KeyAction } from "../../../node/settings-keys.js";
import { isMistake } from "../../../review/findings.js";
import type { Review } from "../../../review/review.js";
import { Coach } from "../../../session/coach.js";
import { setupOfRecord } from "../../../session/game-record.js";
import { Playback } from "../../../session/playback.js";
import type { PlayedGame } from "../../../session/services.js";
import type { Note } from "../board/notes.js";
import { oddsNote } from "../board/odds.js";
import { SPACER } from "../board/panel.js";
import { drawScene } from "../board/scene.js";
import { drawTimeline } from "../board/timeline.js";
import { Viewport } from "../board/viewport.js";
import { WAITING_TICK_MS, Waiting } from "../board/waiting.js";
import type { Canvas } from "../tty/canvas.js";
import { BOLD } from "../tty/style.js";
import type { Host, Key, Offers, View } from "../view.js";
import { countersPanel, focusOf, setupPanel, stepText } from "./commentary.js";
import { reviewPage } from "./review-page.js";

const FRAME_MS = 40;
const LEAP_MOVES = 10;

/** A finished game played back, with its review. */
export class ReplayView implements View {
  private readonly host: Host;
  private readonly game: PlayedGame;
  private readonly startsAtMistake: boolean;
  private readonly viewport: Viewport;
  private readonly coach: Coach;
  private readonly waiting = new Waiting();
  private reviewing: Running<Review> | undefined;
  private progress = 0;
  private failure: string | undefined;
  private playback: Playback | undefined;
  private advancedAt = 0;
  private lesson: Caption[] = [];
  private step = 0;

  constructor(host: Host, game: PlayedGame, { startsAtMistake = false } = {}) {
    this.host = host;
    this.game = game;
    this.startsAtMistake = startsAtMistake;
    this.viewport = new Viewport(game.summary);
    this.coach = new Coach(host.games.jobs);
  }

  draw(canvas: Canvas): void {
    const { host, playback, coach } = this;
    const { say, theme } = host;
    const board = playback?.game ?? new Game(this.game.replay.layout);
    const upcoming = playback?.isPlaying ? undefined : playback?.upcoming;
    this.waiting.update(this.isWaiting);
    const played = upcoming ? marking({ played: [upcoming.cell] }) : [];
    drawScene(canvas, theme, this.viewport, {
      board,
      cursor: playback?.isPlaying ? playback.lastMove?.cell : undefined,
      marks: new Map([...(this.lesson.at(this.step)?.marks ?? []), ...played]),
      chances: coach.odds?.chances,
      panel: [
        ...setupPanel(host, setupOfRecord(this.game)),
        ...countersPanel(host, board.minesLeft, playback?.timeMs ?? 0),
        { text: say.replayMove, value: `${playback?.made ?? 0}/${this.game.replay.moves.length}` },
        { text: host.messages.review.speed, value: `×${playback?.speed ?? 1}` },
        {
          text: host.messages.review.mistakes,
          value: `${playback?.review.moves.filter(isMistake).length ?? ""}`,
        },
        SPACER,
        { text: playback?.isPlaying === false ? host.messages.play.paused : "", style: theme.faint },
      ],
      notes: this.notes(),
      footer: (area) => playback && drawTimeline(canvas, theme, area, playback, (move) => this.wind(move)),
    });
  }

  offers(): Offers {
    const { keys } = this.host.say;
    const { playback } = this;
    if (!playback) return [["back", keys.cancel]];
    return [
      ["open", playback.isPlaying ? keys.pause : keys.play],
      this.lesson.length > 1 && ["hint", keys.more],
      playback.stops.length > 0 && ["next", keys.mistake],
      !playback.isPlaying && ["retry", keys.retry],
      [["left", "right"], keys.step],
      playback.isPlaying && [["down", "up"], keys.speed],
      ["odds", keys.odds],
      ["review", keys.review],
      ["back", keys.back],
      ["help", keys.help],
    ];
  }

  press({ action }: Key): void {
    const { playback, host, coach } = this;
    if (!playback || !action) return;
    if (action === "retry") host.retry(this.game, playback.retryPoint);
    else if (action === "review") host.open(reviewPage(host, playback));
    else if (action === "hint") this.showStep((this.step + 1) % Math.max(this.lesson.length, 1));
    else if (action === "odds") {
      coach.showsOdds = !coach.showsOdds;
      this.countOdds();
    } else this.wind(() => control(playback, action));
  }

  scroll(across: number, down: number): void {
    this.viewport.turnWheel(across, down);
  }

  hide(): void {
    this.reviewing?.cancel();
    this.reviewing = undefined;
    this.coach.stop();
    if (this.playback?.isPlaying) this.wind(() => this.playback?.togglePlaying());
  }

  get tickMs(): number | undefined {
    if (this.playback?.isPlaying) return FRAME_MS;
    if (!this.playback && !this.reviewing && !this.failure) return 0;
    return this.isWaiting ? WAITING_TICK_MS : undefined;
  }

  tick(): void {
    if (!this.playback && !this.reviewing) this.whenDone(this.review());
    else if (this.playback?.isPlaying) this.wind(() => {});
  }

  private get isWaiting(): boolean {
    return this.reviewing !== undefined || this.coach.isThinking;
  }

  private async review(): Promise<void> {
    const { replay } = this.game;
    const job = this.host.games.jobs.run("review", replay, (fraction) => {
      this.progress = fraction;
    });
    this.reviewing = job;
    const review = await job.result.finally(() => {
      if (this.reviewing === job) this.reviewing = undefined;
    });
    if (!review) return;
    const playback = new Playback(replay, review);
    this.playback = playback;
    this.wind(() => (this.startsAtMistake && playback.seekStop(1)) || playback.togglePlaying());
  }

  /** Lets the time since the last call pass, moves the tape, and brings all that depends on it up to date. */
  private wind(move: () => void): void {
    const { playback } = this;
    if (!playback) return;
    const { made, isPlaying } = playback;
    const now = performance.now();
    playback.advance(now - this.advancedAt);
    this.advancedAt = now;
    move();
    if (playback.made === made && playback.isPlaying === isPlaying) return;
    const upcoming = playback.isPlaying ? undefined : playback.upcoming;
    this.lesson = upcoming?.lesson ? describeLesson(this.host.messages, playback.replay, upcoming) : [];
    this.viewport.follow((upcoming ?? playback.lastMove)?.cell ?? NO_CELL);
    this.showStep(0);
    if (playback.made !== made) this.countOdds();
  }

  private showStep(step: number): void {
    this.step = step;
    const focus = focusOf(this.lesson.at(step));
    if (focus !== undefined) this.viewport.follow(focus);
  }

  private countOdds(): void {
    this.whenDone(
      this.coach.countOdds(() => (this.playback?.game.status === "playing" ? this.playback.game : undefined)),
    );
  }

  private whenDone(work: Promise<void>): void {
    work
      .catch((error: unknown) => {
        this.failure = messageOf(error);
      })
      .then(() => this.host.redraw());
  }

  private notes(): Note[] {
    const { playback, lesson, step, waiting } = this;
    const { messages, theme } = this.host;
    const notes: Note[] = this.failure ? [{ text: this.failure, style: theme.warning }] : [];
    if (!playback) return [...notes, ...waiting.notes(messages.review.reviewing, this.progress)];
    const { upcoming, replay, review } = playback;
    if (upcoming && !playback.isPlaying) {
      notes.push({
        text: describeMove(messages, replay.layout, upcoming),
        style: isMistake(upcoming) ? theme.bad : BOLD,
      });
    } else if (!this.coach.showsOdds || playback.game.status !== "playing") {
      const isOver = playback.made === replay.moves.length;
      notes.push({ text: describeVerdict(messages, replay.layout, review), isOptional: !isOver });
    }
    if (lesson.length > 0) notes.push({ text: stepText(lesson, step) });
    if (this.coach.odds) notes.push(oddsNote(this.host, playback.game, this.coach.odds));
    return [...notes, ...waiting.notes(messages.play.thinking)];
  }
}

function control(playback: Playback, action: KeyAction): void {
  const { made, replay } = playback;
  const targets: Partial<Record<KeyAction, number>> = {
    left: made - 1,
    right: made + 1,
    "leap-left": made - LEAP_MOVES,
    "leap-right": made + LEAP_MOVES,
    "row-start": 0,
    "row-end": replay.moves.length,
  };
  const target = targets[action];
  if (target !== undefined) playback.seekMove(target);
  else if (action === "open" || action === "pause") playback.togglePlaying();
  else if (action === "up" || action === "down") playback.changeSpeed(action === "up" ? 1 : -1);
  else if (action === "next" || action === "previous") playback.seekStop(action === "next" ? 1 : -1);
}
