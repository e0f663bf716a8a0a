import type { Damage, Listing, Store } from "../history/store.js";
import { describeDamage } from "../i18n/describe-history.js";
import type { Messages } from "../i18n/en/index.js";
import { openFileStore } from "../node/storage/file-store.js";
import { dataFolder } from "../node/storage/folders.js";
import { note } from "./io.js";

/** The player's history, listed. Whatever in it proves damaged is told on standard error. */
export async function openHistory(messages: Messages): Promise<Listing & { store: Store }> {
  const tell = (damage: Damage) => note(describeDamage(messages, damage));
  const store = openFileStore(dataFolder(), tell);
  const listing = await store.list();
  listing.damage.forEach(tell);
  return { ...listing, store };
}
