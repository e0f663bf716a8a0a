import { clamp } from "../base/clamp.js";
import { Game } from "../game/game.js";
import { pointerBetween } from "../game/pointer.js";
import { type Move, type PointerSample, playBack, type Replay } from "../game/replay.js";
import { isOver } from "../review/figures.js";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** A finished game being watched: where it stands, and how fast it moves. */
export class Playback {
  readonly replay: Replay;
  readonly durationMs: number;
  game: Game;
  /** How many of the replay's moves have been made. */
  made = 0;
  timeMs = 0;
  speed = 1;
  isPlaying = false;

  constructor(replay: Replay) {
    this.replay = replay;
    this.durationMs = Math.max(replay.moves.at(-1)?.timeMs ?? 0, replay.endMs ?? 0);
    this.game = new Game(replay.layout);
  }

  get lastMove(): Move | undefined {
    return this.replay.moves[this.made - 1];
  }

  get isAtEnd(): boolean {
    return this.made === this.replay.moves.length;
  }

  /** Where the pointer has been over the last `spanMs`, ending where it is now. Empty if it was not recorded. */
  pointerTrail(spanMs: number): readonly PointerSample[] {
    const { layout, pointer = [] } = this.replay;
    const end = countUpTo(pointer, this.timeMs);
    const trail = pointer.slice(clamp(countUpTo(pointer, this.timeMs - spanMs), 0, end - 1), end);
    const last = trail.at(-1);
    const next = pointer.at(end);
    // A stored pointer has few samples, and would jump from each to the next.
    if (!last || !next || last.timeMs === this.timeMs || !isOver(layout, last) || !isOver(layout, next)) {
      return trail;
    }
    const now = pointerBetween(last, next, this.timeMs);
    return spanMs > 0 ? [...trail, now] : [now];
  }

  togglePlaying(): void {
    if (this.isAtEnd) this.seekMove(0);
    this.isPlaying = !this.isPlaying;
  }

  changeSpeed(direction: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed;
  }

  /** Lets real time pass. */
  advance(realMs: number): void {
    if (!this.isPlaying) return;
    this.seekTime(this.timeMs + realMs * this.speed);
    if (this.isAtEnd) this.seekMove(this.made);
  }

  seekTime(timeMs: number): void {
    this.timeMs = clamp(timeMs, 0, this.durationMs);
    this.windTo(countUpTo(this.replay.moves, this.timeMs));
  }

  /** Pauses with `count` moves made, at the instant of the next one, since that is the move a review speaks of. */
  seekMove(count: number): void {
    this.windTo(clamp(count, 0, this.replay.moves.length));
    this.timeMs = this.replay.moves.at(this.made)?.timeMs ?? this.durationMs;
    this.isPlaying = false;
  }

  private windTo(count: number): void {
    if (count < this.made) this.game = playBack(this.replay, count);
    else for (const move of this.replay.moves.slice(this.made, count)) this.game.apply(move);
    this.made = count;
  }
}

/** How many of these events, which are in order, have happened by then. */
function countUpTo(events: readonly { readonly timeMs: number }[], timeMs: number): number {
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (events[middle].timeMs <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}
