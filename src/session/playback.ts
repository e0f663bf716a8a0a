import { clamp } from "../base/clamp.js";
import { Game } from "../game/game.js";
import { type Move, playBack, type Replay } from "../game/replay.js";
import { turningPoints } from "../review/findings.js";
import type { JudgedMove, Review } from "../review/review.js";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** A finished game being watched: where the tape stands, and how it moves. */
export class Playback {
  readonly replay: Replay;
  readonly review: Review;
  /** The moves worth stopping at: the mistakes, and the move that lost the game. */
  readonly stops: readonly JudgedMove[];
  game: Game;
  /** How many of the replay's moves have been made. */
  made = 0;
  timeMs = 0;
  speed = 1;
  isPlaying = false;

  constructor(replay: Replay, review: Review) {
    this.replay = replay;
    this.review = review;
    this.stops = turningPoints(review);
    this.game = new Game(replay.layout);
  }

  get durationMs(): number {
    return this.review.score.timeMs;
  }

  get lastMove(): Move | undefined {
    return this.replay.moves[this.made - 1];
  }

  /** The move about to be made, if it is one that was judged. */
  get upcoming(): JudgedMove | undefined {
    return this.review.moves.find((move) => move.index === this.made);
  }

  /** Where to try again from: where the tape stands, but after the first opening and before the game's end. */
  get retryPoint(): number {
    const { moves, score } = this.review;
    const last = score.result === "abandoned" ? this.made : moves[moves.length - 1].index;
    return Math.min(Math.max(this.made, (moves.at(0)?.index ?? 0) + 1), last);
  }

  togglePlaying(): void {
    if (this.made === this.replay.moves.length) this.seekMove(0);
    this.isPlaying = !this.isPlaying;
  }

  changeSpeed(direction: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed;
  }

  /** Lets real time pass. */
  advance(realMs: number): void {
    if (!this.isPlaying) return;
    this.seekTime(this.timeMs + realMs * this.speed);
    this.isPlaying = this.made < this.replay.moves.length;
  }

  seekTime(timeMs: number): void {
    this.timeMs = clamp(timeMs, 0, this.durationMs);
    this.windTo(this.replay.moves.findLastIndex((move) => move.timeMs <= this.timeMs) + 1);
  }

  /** Pauses with `count` moves made. */
  seekMove(count: number): void {
    this.windTo(clamp(count, 0, this.replay.moves.length));
    this.timeMs = this.lastMove?.timeMs ?? 0;
    this.isPlaying = false;
  }

  /** Pauses just before the next stop in that direction, going round at the ends. False if there is none. */
  seekStop(direction: 1 | -1): boolean {
    const stops = direction === 1 ? this.stops : this.stops.toReversed();
    const stop = stops.find(({ index }) => (index - this.made) * direction > 0) ?? stops.at(0);
    if (stop) this.seekMove(stop.index);
    return stop !== undefined;
  }

  private windTo(count: number): void {
    if (count < this.made) this.game = playBack(this.replay, count);
    else for (const move of this.replay.moves.slice(this.made, count)) this.game.apply(move);
    this.made = count;
  }
}
