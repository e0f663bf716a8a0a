import type { Note } from "./notes.js";

/** Work that ends sooner than this is not mentioned, or every move would flicker. */
const QUIET_MS = 150;
const BAR = 20;
export const WAITING_TICK_MS = 100;

/** Times a spell of waiting for the solver, and says so once it is long enough to be felt. */
export class Waiting {
  private since: number | undefined;

  get isSlow(): boolean {
    return this.since !== undefined && performance.now() - this.since >= QUIET_MS;
  }

  update(isWaiting: boolean): void {
    this.since = isWaiting ? (this.since ?? performance.now()) : undefined;
  }

  /** A bar that fills or, while the fraction done is not known, one with a piece that travels. */
  notes(text: string, fraction = 0): Note[] {
    if (!this.isSlow) return [];
    const travelled = Math.floor(performance.now() / WAITING_TICK_MS) % BAR;
    const isLit = (at: number) => (fraction > 0 ? at < fraction * BAR : (at - travelled + BAR) % BAR < 3);
    const bar = Array.from({ length: BAR }, (_, at) => (isLit(at) ? "━" : "─")).join("");
    return [{ text: `${text} ${bar}${fraction > 0 ? `${Math.floor(fraction * 100)}%`.padStart(5) : ""}` }];
  }
}
