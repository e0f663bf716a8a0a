import type { Sender } from "../app/friends/links.js";
import type { Store } from "../history/storage/store.js";
import { chosenSite, SettingsFile } from "../terminal/settings-file.js";

/** The player as a command knows them: by the settings file and the environment. */
export function settingsSender(store: Store): Sender {
  const preferences = new SettingsFile().read();
  return { store, preferences, site: chosenSite(preferences) };
}
