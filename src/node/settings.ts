import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../base/text.js";
import { fileError } from "./files/file-error.js";
import { writeWhole } from "./files/write-whole.js";
import { type ParsedSettings, type Preferences, parseSettings, SETTINGS_VERSION } from "./settings-format.js";
import type { KeyBindings } from "./settings-keys.js";
import { settingsFolder } from "./storage/folders.js";

/** The settings file. No trouble with it stops the game, and one with mistakes is left for its owner to mend. */
export class Settings {
  readonly path: string;
  readonly keys: KeyBindings;
  preferences: Preferences;
  /** What is wrong with the file, each with its remedy. */
  problems: readonly string[];

  constructor(path: string = join(settingsFolder(), "settings.json")) {
    this.path = path;
    const { preferences, keys, mistakes } = this.read();
    this.preferences = preferences;
    this.keys = keys;
    this.problems = mistakes;
  }

  /** Takes effect at once, and is kept if the file allows. */
  change(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    // Read again, as an editor or another game may have changed the file meanwhile.
    const { preferences, keysAsWritten, mistakes } = this.read();
    this.problems = mistakes;
    if (mistakes.length > 0) return;
    const content = { version: SETTINGS_VERSION, ...preferences, ...changes, keys: keysAsWritten };
    try {
      this.write(`${JSON.stringify(content, undefined, 2)}\n`);
    } catch (error) {
      this.problems = [fileError("write", this.path, error).message];
    }
  }

  private read(): ParsedSettings {
    try {
      return parseSettings(existsSync(this.path) ? decodeText(readFileSync(this.path)) : "");
    } catch (error) {
      return { ...parseSettings(""), mistakes: [fileError("read", this.path, error).message] };
    }
  }

  private write(text: string): void {
    // People link their settings from a repository, and renaming over the link would cut it.
    const target = existsSync(this.path) ? realpathSync(this.path) : this.path;
    writeWhole(target, `${target}.${process.pid}.new`, text);
  }
}
