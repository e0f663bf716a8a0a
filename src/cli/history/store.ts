import type { Listing, Store } from "../../history/storage/store.js";
import type { Messages } from "../../i18n/en/index.js";
import { openFileStore } from "../../node/storage/file-store.js";
import { dataFolder } from "../../node/storage/folders.js";
import { describeDamage } from "../../wording/history.js";
import { note } from "../io.js";

/** Whatever in it proves damaged is told on standard error. */
export function openStore(messages: Messages): Store {
  return openFileStore(dataFolder(), (damage) => note(describeDamage(messages, damage)));
}

/** The player's history, listed. */
export async function openHistory(messages: Messages): Promise<Listing & { store: Store }> {
  const store = openStore(messages);
  const listing = await store.list();
  listing.damage.forEach(store.onDamage);
  return { ...listing, store };
}
