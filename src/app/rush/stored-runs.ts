import type { DamageListener } from "../../history/storage/store.js";
import { RUSH_ANSWERS, type RushRun, runsOf } from "../../training/rush/runs.js";
import type { App } from "../app.js";

/** Every run, the oldest first. */
export async function storedRuns(
  { store, progressWrites }: App,
  onDamage?: DamageListener,
): Promise<RushRun[]> {
  // The player was told when the write first failed, and the runs that are stored can still be shown.
  await progressWrites.flush().catch(() => {});
  return runsOf(await store.all(RUSH_ANSWERS, onDamage));
}
