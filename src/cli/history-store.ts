import type { GameSummary } from "../history/record.js";
import type { Damage, Store } from "../history/store.js";
import { describeDamage } from "../i18n/describe-history.js";
import type { Messages } from "../i18n/en/index.js";
import { openFileStore } from "../node/storage/file-store.js";
import { dataFolder } from "../node/storage/folders.js";
import { note } from "./io.js";

/** The player's history, listed. Whatever in it proves damaged is told on standard error. */
export async function openHistory(
  messages: Messages,
): Promise<{ store: Store; games: readonly GameSummary[] }> {
  const tell = (damage: Damage) => note(describeDamage(messages, damage));
  const store = openFileStore(dataFolder(), tell);
  const { games, damage } = await store.list();
  damage.forEach(tell);
  return { store, games };
}
