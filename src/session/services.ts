import type { Level } from "../board/levels.js";
import type { PlayedGame } from "../history/record.js";
import type { Store } from "../history/storage/store.js";
import type { JobRunner } from "../jobs/runner.js";
import type { Clock } from "./stopwatch.js";

export type { PlayedGame };

/** Where games in progress are kept, each as the record that it would be if it were abandoned now. */
export interface Saves {
  put(game: PlayedGame): Promise<void>;
  remove(id: string): Promise<void>;
  /** The ids of the games that no window has open, the newest first. */
  waiting(): Promise<string[]>;
  /** A waiting game, without taking it; undefined if it is gone or cannot be read. */
  peek(id: string): Promise<PlayedGame | undefined>;
  /** Takes a game for this window; undefined if another was first. One that cannot be read is set aside. */
  take(id: string): Promise<PlayedGame | undefined>;
  /** Lets any window take this one's games, but for `keptId`. */
  release(keptId?: string): void;
}

/** All that a game needs from the world around it. */
export interface Services {
  readonly clock: Clock;
  readonly jobs: JobRunner;
  readonly store: Pick<Store, "add" | "annotate" | "list">;
  /** Absent where a game cannot be resumed. */
  readonly saves?: Saves;
  /** Notes a try at a daily board, and says whether it is the first. */
  claimDaily(date: string, level: Level): Promise<boolean>;
}
