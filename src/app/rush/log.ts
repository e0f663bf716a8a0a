import type { DamageListener } from "../../history/storage/store.js";
import { RUSH_ANSWERS, type RushRecord, type RushRun, runsOf } from "../../training/rush/runs.js";
import type { App } from "../app.js";

/** Where the runs are kept. The page has its own, which also holds answers that the server has not taken yet. */
export interface RushLog {
  /** It throws if the answer is not stored, and offers it again later. */
  add(key: string, record: RushRecord): Promise<void>;
  /** The oldest first. */
  runs(onDamage?: DamageListener): Promise<RushRun[]>;
}

export function rushLogOf({ store, progressWrites }: App): RushLog {
  return {
    add: (key, record) => progressWrites.put(RUSH_ANSWERS, key, record),
    async runs(onDamage) {
      // The player was told when the write first failed, and the runs that are stored can still be shown.
      await progressWrites.flush().catch(() => {});
      return runsOf(await store.all(RUSH_ANSWERS, onDamage));
    },
  };
}
