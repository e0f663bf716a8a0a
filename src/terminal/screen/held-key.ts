/** No hand presses one key twice within this time, and a key that is held down repeats faster. */
const REPEAT_MS = 100;
/** The longest that a keyboard waits before it begins to repeat. */
const FIRST_REPEAT_MS = 1000;

/**
 * Makes a key that switches something count once when it is held down. A terminal reports a held key as many
 * presses, and the first repeat looks like a second press until the next one follows too fast for a hand.
 */
export class HeldKey {
  private lastAt = Number.NEGATIVE_INFINITY;
  private wasSecondPress = false;

  /** Whether a press at this time should switch. That includes switching back what a first repeat did. */
  switches(now: number): boolean {
    const sinceLast = now - this.lastAt;
    const isRepeat = sinceLast < REPEAT_MS;
    const takesBack = isRepeat && this.wasSecondPress;
    this.wasSecondPress = !isRepeat && sinceLast < FIRST_REPEAT_MS;
    this.lastAt = now;
    return !isRepeat || takesBack;
  }

  /** Another key has been pressed, so this one was let go. */
  release(): void {
    this.lastAt = Number.NEGATIVE_INFINITY;
  }
}
