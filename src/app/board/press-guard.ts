import type { Clock } from "../../session/stopwatch.js";

/** A board that has been still for this long is at rest. Nobody aims and presses faster. */
export const REST_MS = 150;
/** The usual limit for the second half of a double click. */
export const DOUBLE_MS = 500;
/** Someone who goes on pressing the same place for longer than this means it. */
const INSISTING_MS = 900;

/** How the middle button is named among the keys. */
export const MIDDLE_BUTTON = "middle-button";

interface PressPoint {
  readonly x: number;
  readonly y: number;
  /** How far from an earlier press this one still counts as the same place. */
  readonly reach: number;
  /** How long the press waited to be handled, as behind the drawing of a new board on a slow phone. */
  readonly waitedMs?: number;
}

/** Where a press landed, or its key's name. */
export type Place = PressPoint | string;

/**
 * The one rule for when a press may make a move: only if the board was at rest, uncovered and in the same
 * place a moment before. So a tap that stops a glide is no move, and neither is the second half of a double
 * click on something that has since given way to the board. Moves never hold up other moves.
 */
export class PressGuard {
  private readonly clock: Clock;
  private movedAt = Number.NEGATIVE_INFINITY;
  private lastControl: { readonly place: Place; readonly firstAt: number; lastAt: number } | undefined;
  private lastMove: { readonly by: string; at: number } | undefined;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** The board has scrolled, been zoomed, or been pushed to another place. */
  boardMoved(): void {
    this.movedAt = this.clock.now();
  }

  /** A press went to anything but the board: a button, a menu, a dialog or the cover of a paused game. */
  controlPressed(place: Place): void {
    const now = this.clock.now();
    this.lastControl = { place, firstAt: now, lastAt: now };
  }

  /** The player has moved the cursor, so their next press is aimed afresh. */
  aimed(): void {
    this.lastControl = undefined;
  }

  /** A move has been made with this key or mouse button. */
  moveMade(by: string): void {
    this.lastMove = { by, at: this.clock.now() };
  }

  /**
   * Whether this key or button may start a new game in place of a result. If it has just made the last move,
   * the player meant another move, and has not seen the result yet.
   */
  allowsRestart(by: string): boolean {
    const { lastMove } = this;
    const now = this.clock.now();
    if (lastMove?.by !== by || now - lastMove.at >= DOUBLE_MS) return true;
    // A key that is held down repeats for any length of time.
    if (by !== MIDDLE_BUTTON) lastMove.at = now;
    return false;
  }

  /** Whether a press that begins now, on the board, may make a move. */
  allows(place: Place): boolean {
    const now = this.clock.now() - (typeof place === "string" ? 0 : (place.waitedMs ?? 0));
    const last = this.lastControl;
    if (last && isSamePlace(last.place, place) && now - last.lastAt < DOUBLE_MS) {
      last.lastAt = now;
      // A key that is held down repeats for any length of time.
      if (typeof place === "string" || now - last.firstAt < INSISTING_MS) return false;
    }
    this.lastControl = undefined;
    // A key acts on the cursor, which moves with the board.
    return typeof place === "string" || this.clock.now() - this.movedAt >= REST_MS;
  }
}

function isSamePlace(first: Place, second: Place): boolean {
  if (typeof first === "string" || typeof second === "string") return first === second;
  return Math.hypot(first.x - second.x, first.y - second.y) <= second.reach;
}
