/**
 * What a move was, judged from what the player could see. `safe`: provably so. `forced-guess`: nothing
 * was provably safe, or it was a 50/50 that nothing could resolve. `needless-guess`: a safe cell existed.
 * `blunder`: provably a mine.
 */
export type Verdict = "safe" | "forced-guess" | "needless-guess" | "blunder";

export type LossCause = Exclude<Verdict, "safe">;

/** What a review found, kept beside the game so that statistics never solve it again. */
export interface Findings {
  readonly lossCause?: LossCause;
  /** The pattern that the losing move missed. */
  readonly lossPattern?: string;
  /** For each mistake, the pattern that was there to be seen, if one was near the move. */
  readonly missed: readonly string[];
  // Release 1 stored none of the rest.
  readonly clicks?: number;
  readonly solvedBbbv?: number;
  /** How many flags were placed. */
  readonly flags?: number;
  /** Each pattern's occurrences, and their time beyond moving. Absent if the game is too short to tell. */
  readonly patternTimes?: Readonly<Record<string, readonly [count: number, extraMs: number]>>;
  // Release 2 stored none of the rest. They are flat lists, since statistics read them for every game.
  /** A count and then a time for each of `TIME_PARTS`. */
  readonly timeParts?: readonly number[];
  /** The same for each of `HABITS`. Absent if the game is too short to tell. */
  readonly habits?: readonly number[];
}

/** False for what release 1 found, which should be found again. */
export function hasClicks({ clicks }: Findings): boolean {
  return clicks !== undefined;
}

/** False for what release 2 found, which has all but the parts of the time. */
export function hasTimeParts({ timeParts }: Findings): boolean {
  return timeParts !== undefined;
}

/** Solved 3BV a click, as a fraction, if the clicks were counted. */
export function efficiencyOf({ clicks, solvedBbbv = 0 }: Findings): number | undefined {
  return clicks ? solvedBbbv / clicks : undefined;
}
