import { NO_CELL, toCell } from "../board/size.js";
import { withThinPointer } from "../game/pointer.js";
import { cellUnder, type PointerSample, type Replay } from "../game/replay.js";

/** Over an hour of ceaseless movement. The rest of a longer game keeps only the places of its clicks. */
const MAX_SAMPLES = 500_000;

/** Where the mouse goes during one game. It is no part of a saved game, and joins the record at the end. */
export class PointerTrack {
  private readonly samples: PointerSample[] = [];
  private place: Omit<PointerSample, "timeMs"> | undefined;

  moved({ timeMs, x, y }: PointerSample): void {
    if (this.place?.x === x && this.place.y === y) return;
    this.place = { x, y };
    if (this.samples.length < MAX_SAMPLES) this.note(timeMs);
  }

  /** Notes where the pointer is at this time. A click needs it, since the mouse may have been still for long. */
  note(timeMs: number): void {
    if (!this.place) return;
    // The clock stands still before the first opening and in a pause, and goes back when a loss is undone.
    this.samples.length = this.samples.findLastIndex((sample) => sample.timeMs < timeMs) + 1;
    this.samples.push({ timeMs, ...this.place });
  }

  /** The replay with this pointer, unless the game was played mostly by keys or touch. */
  addedTo(replay: Replay, endMs: number): Replay {
    const { layout, moves } = replay;
    const samples = this.samples.filter(({ timeMs }) => timeMs <= endMs);
    const firstMs = samples.at(0)?.timeMs ?? Infinity;
    const cellAt = new Map(samples.map((sample) => [sample.timeMs, cellUnder(layout, sample)]));
    const clicks = moves.filter(({ cell }) => cell !== NO_CELL);
    const tracked = clicks.filter(({ timeMs }) => timeMs >= firstMs);
    const byMouse = tracked.filter(({ timeMs, cell }) => cellAt.get(timeMs) === cell);
    if (byMouse.length <= tracked.length / 2) return replay;

    // Before a game was resumed, all that is known of the pointer is the cells that it clicked.
    const earlier = clicks
      .filter(({ timeMs }) => timeMs < firstMs)
      .map(({ timeMs, cell }) => {
        const [row, column] = toCell(layout, cell);
        return { timeMs, x: column - 0.5, y: row - 0.5 };
      });
    return withThinPointer({ ...replay, pointer: [...earlier, ...samples] });
  }
}
