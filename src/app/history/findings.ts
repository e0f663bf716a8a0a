import type { GameSummary } from "../../history/record.js";
import { updateFindings } from "../../history/storage/update-findings.js";
import type { JobSlot } from "../../jobs/slot.js";
import type { Findings } from "../../review/verdict.js";
import type { App } from "../app.js";

/**
 * The findings by game id, for a screen that can do without some. Those that these games lack are made first,
 * until the slot is cancelled. A game that cannot be reviewed is left without, and Statistics says why.
 */
export async function findingsFor(
  { store }: App,
  slot: JobSlot,
  games: readonly GameSummary[],
  isEnough?: (findings: Findings) => boolean,
): Promise<Map<string, Findings>> {
  const findings = await store.findings();
  await updateFindings(store, games, findings, {
    threads: 1,
    isEnough,
    judge: (replays) => slot.runBeside("findings", replays),
    onProgress() {},
    onFailure() {},
  });
  return findings;
}
