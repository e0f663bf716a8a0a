export interface Clock {
  /** Milliseconds that only ever go forward. Games are timed by this. */
  now(): number;
  /** Milliseconds since 1970, which the user can change. Only for dating a game. */
  date(): number;
}

export const systemClock: Clock = { now: () => performance.now(), date: () => Date.now() };

export class Stopwatch {
  private readonly clock: Clock;
  private banked = 0;
  private runningSince: number | undefined;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get elapsedMs(): number {
    return (
      this.banked + (this.runningSince === undefined ? 0 : Math.floor(this.clock.now() - this.runningSince))
    );
  }

  start(): void {
    this.runningSince ??= this.clock.now();
  }

  startFrom(elapsedMs: number): void {
    this.stop(elapsedMs);
    this.start();
  }

  stop(atMs: number = this.elapsedMs): void {
    this.banked = atMs;
    this.runningSince = undefined;
  }
}
