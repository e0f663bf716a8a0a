import type { CellIndex } from "../../board/size.js";
import type { Replay } from "../../game/replay.js";
import { type Findings, hasTimeParts } from "../../review/verdict.js";
import type { GameSummary } from "../record.js";
import { inBatches } from "./batches.js";
import type { Store } from "./store.js";

/** What is found is stored so many games at a time, so that stopping loses little. */
const GAMES_AT_A_TIME = 25;

type ReplayWithStart = Replay & { readonly start?: CellIndex };

export interface Updating {
  /** Reviews games, as the job `findings` does. It gives undefined if it was cancelled, which ends the update. */
  judge(replays: ReplayWithStart[]): Promise<Findings[] | undefined>;
  /** Whether stored findings have all that is needed. By default they must have all that a review finds. */
  isEnough?(findings: Findings): boolean;
  /** How many calls of `judge` may run at once. */
  readonly threads: number;
  onProgress(done: number, total: number): void;
  /** Hears of the first failure to make or store findings. The update goes on, and the next one tries again. */
  onFailure(error: unknown): void;
}

/** Makes the findings that these games lack, or have from an earlier release, and puts them in the store and in `findings`. */
export async function updateFindings(
  store: Store,
  games: readonly GameSummary[],
  findings: Map<string, Findings>,
  { judge, threads, onProgress, onFailure, isEnough = hasTimeParts }: Updating,
): Promise<void> {
  // A game with no 3BV has no layout either, as in the original game's history.txt.
  const outdated = games.filter(({ id, bbbv }) => {
    const found = findings.get(id);
    return bbbv !== undefined && !(found && isEnough(found));
  });
  let [done, isCancelled, hasFailed] = [0, false, false];

  const work = async (waiting: { id: string; replay: ReplayWithStart }[]) => {
    while (waiting.length > 0 && !isCancelled) {
      const taken = waiting.splice(0, GAMES_AT_A_TIME);
      onProgress(done, outdated.length);
      try {
        const results = await judge(taken.map(({ replay }) => replay));
        isCancelled ||= !results;
        const made = new Map(results?.map((found, at) => [taken[at].id, found]));
        for (const [id, found] of made) findings.set(id, found);
        await store.annotate(made);
      } catch (error) {
        if (!hasFailed) onFailure(error);
        hasFailed = true;
      }
      done += taken.length;
    }
  };

  for (const batch of inBatches(outdated)) {
    const records = await store.withReplays(batch);
    const waiting = records.flatMap(({ summary, replay, start }) =>
      replay ? { id: summary.id, replay: { ...replay, start } } : [],
    );
    done += records.length - waiting.length;
    await Promise.all(Array.from({ length: threads }, () => work(waiting)));
    if (isCancelled) break;
  }
}
