import { exportLine } from "./export-line.js";
import type { GameSummary } from "./record.js";
import type { Store } from "./store.js";

/**
 * A line for each game, with its replay and findings but no line end. One replay is held at a time.
 * A caller that has listed the games already can pass them.
 */
export async function* exportLines(store: Store, games?: readonly GameSummary[]): AsyncIterable<string> {
  const summaries = games ?? (await store.list()).games;
  const findings = await store.findings();
  for (const summary of summaries) {
    yield exportLine((await store.load(summary.id)) ?? { summary }, findings.get(summary.id));
  }
}
