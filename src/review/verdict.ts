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
  /** For each mistake, the name of the pattern that was there to be seen. */
  readonly missed: readonly string[];
}
