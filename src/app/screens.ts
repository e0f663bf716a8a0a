import type { MarkedPosition } from "../formats/position/position-rows.js";
import type { PlayedGame } from "../history/record.js";
import type { JudgedMove } from "../review/review.js";
import type { Habit } from "../review/time-parts.js";
import type { Pattern } from "../solver/proofs/proof.js";
import type { Moment, Topic } from "../training/exercise.js";

/** What to practise. With nothing chosen, it is a mix of what is due and what is weakest. */
export interface DrillChoice {
  readonly topic?: Topic;
  /** Only the player's own mistakes. */
  readonly mistakes?: boolean;
  /** This mistake first, and then its pattern. */
  readonly moment?: Moment;
  /** How many exercises make a round. */
  readonly count?: number;
  readonly seed?: string;
  /** It came as a link with its seed, so it is the same whatever the player has practised. */
  readonly isShared?: boolean;
}

/** Where a model can send the player. Each front end has a table of how it shows every one. */
export type Screen =
  | { readonly name: "play" }
  | { readonly name: "chooser" }
  | { readonly name: "code"; readonly code: string }
  /** With `playsAtOnce` it runs from the start; otherwise it opens at the `example`, or at what went wrong. */
  | {
      readonly name: "review";
      readonly game: PlayedGame;
      readonly playsAtOnce?: boolean;
      readonly example?: Habit | Pattern;
    }
  /** With `resumes` the course opens at once, where the player left off. */
  | { readonly name: "learn"; readonly resumes?: boolean }
  | { readonly name: "lesson"; readonly id?: string }
  | ({ readonly name: "drill" } & DrillChoice)
  /** With no pattern, the list of all. */
  | { readonly name: "pattern"; readonly pattern?: Pattern }
  /** The position, to be copied. */
  | { readonly name: "position"; readonly marked: MarkedPosition }
  | { readonly name: "analysis"; readonly marked: MarkedPosition }
  | { readonly name: "history" }
  | { readonly name: "settings" }
  | { readonly name: "help" };

/** The drill on a move that went wrong. If it overlooked nothing near it, the drill is on when to guess. */
export function drillOn({ summary }: PlayedGame, { index, missed }: JudgedMove): Screen {
  return { name: "drill", topic: missed ?? "guess", moment: { game: summary.id, move: index } };
}

/** For each screen, a function of the front end's own kind. */
export type ScreenTable<Host, Result> = {
  readonly [Name in Screen["name"]]: (host: Host, screen: Extract<Screen, { name: Name }>) => Result;
};

export function lookUp<Host, Result>(table: ScreenTable<Host, Result>, host: Host, screen: Screen): Result {
  return (table[screen.name] as (host: Host, screen: Screen) => Result)(host, screen);
}
