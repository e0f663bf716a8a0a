import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { bindKeys, KEY_ACTIONS, type Keyboard } from "../app/actions.js";
import {
  fieldsOf,
  PREFERENCE_NAMES,
  type PreferenceStore,
  type Preferences,
  readPreferences,
  wholeNumber,
} from "../app/preferences.js";
import { errorsFrom, messageOf } from "../base/error.js";
import { decodeText, jsonText, quote, splitLines } from "../base/text.js";
import { siteAddress } from "../formats/link-text.js";
import { LINK_ERRORS, SETTINGS_ERRORS } from "../i18n/errors.js";
import { fileError } from "../node/files/file-error.js";
import { writeWhole } from "../node/files/write-whole.js";
import { settingsFolder } from "../node/storage/folders.js";

const settingsError = errorsFrom(SETTINGS_ERRORS);

const VERSION = 1;

/** Terminals send Ctrl with h, i, j or m as other keys, and the game keeps c, l and z for itself. */
const NAMED_KEY =
  /^(?:(?:ctrl\+)?(?:shift\+)?(?:up|down|left|right|home|end|pageup|pagedown|insert|delete|f[1-9]|f1[0-2])|space|enter|escape|backspace|(?:shift\+)?tab|ctrl\+[abd-gkn-y])$/;

export const TERMINAL_KEYBOARD: Keyboard = {
  canReport: (key) => ([...key].length === 1 ? key > " " && key !== "\x7f" : NAMED_KEY.test(key)),
};

/** No trouble with the file stops the game, and one with mistakes is left for its owner to mend. */
export class SettingsFile implements PreferenceStore {
  readonly path: string;
  /** What is wrong with the file, each with its remedy. */
  problems: readonly Error[] = [];

  constructor(path: string = join(settingsFolder(), "settings.json")) {
    this.path = path;
  }

  read(): Preferences {
    try {
      const { preferences, problems } = parseSettings(
        existsSync(this.path) ? decodeText(readFileSync(this.path)) : "",
      );
      this.problems = problems;
      return preferences;
    } catch (error) {
      this.problems = [fileError("read", this.path, error)];
      return readPreferences({}).preferences;
    }
  }

  write(changes: Partial<Preferences>): void {
    // Read again, as an editor or another game may have changed the file meanwhile.
    const content = { version: VERSION, ...this.read(), ...changes };
    if (this.problems.length > 0) return;
    try {
      // People link their settings from a repository, and renaming over the link would cut it.
      const target = existsSync(this.path) ? realpathSync(this.path) : this.path;
      writeWhole(target, `${target}.${process.pid}.new`, `${JSON.stringify(content, undefined, 2)}\n`);
    } catch (error) {
      this.problems = [fileError("write", this.path, error)];
    }
  }
}

/** The address that links begin with: `SAPER_SITE`, or else the setting. It is empty if there is neither. */
export function chosenSite({ site }: Preferences): string {
  const given = process.env.SAPER_SITE?.trim();
  if (!given) return site;
  const address = siteAddress(given);
  if (!address) throw errorsFrom(LINK_ERRORS)("bad-input", (say) => say.badSite(quote(given)));
  return address;
}

/** Never fails: whatever is wrong is named, and has its usual value. */
export function parseSettings(text: string): { preferences: Preferences; problems: Error[] } {
  const problems: Error[] = [];
  const complain = (word: Parameters<typeof settingsError>[1]) =>
    problems.push(settingsError("bad-input", word));
  let content: unknown = {};
  try {
    if (text.trim() !== "") content = JSON.parse(text);
  } catch (error) {
    const [, position] = /position (\d+)/.exec(messageOf(error)) ?? [];
    complain((say) =>
      say.notJson(position ? [...splitLines(text.slice(0, Number(position)))].length : undefined),
    );
  }

  const fields = fieldsOf(content);
  if (!fields) complain((say) => say.notAnObject);
  const version = wholeNumber(fields?.get("version") ?? VERSION);
  if (version !== VERSION) complain((say) => (version > VERSION ? say.newer : say.version));
  const known = ["version", ...PREFERENCE_NAMES].map((name) => name.toLowerCase());
  for (const name of fields?.keys() ?? []) {
    if (!known.includes(name)) complain((say) => say.noSuchSetting(quote(name), PREFERENCE_NAMES.join(", ")));
  }

  const { preferences, refused } = readPreferences(content);
  for (const { name, value, expected } of refused) {
    complain((say) => say.value(name, quote(typeof value === "string" ? value : jsonText(value)), expected));
  }
  for (const mistake of bindKeys(preferences.keys, TERMINAL_KEYBOARD).mistakes) {
    complain((say) => {
      if (mistake.kind === "no-such-action") return say.noSuchAction(mistake.name, KEY_ACTIONS.join(", "));
      if (mistake.kind === "no-such-key") return say.noSuchKey(mistake.action, mistake.key);
      if (mistake.kind === "keyless") return say.keyless(mistake.action);
      return say.keyTwice(mistake.key, mistake.rival, mistake.action);
    });
  }
  return { preferences, problems };
}
