// To install from a git URL, npm clones the project and runs a second npm there. With --global the second one
// inherits the flag, and links the clone where the package is to go. The clone is then deleted, package and all.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./freshness.js";

/** Puts an empty folder in the place of that link, once the second npm has ended. */
export function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (!prefix || isSecondNpm || !basename(root).startsWith("git-clone")) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/saper");
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
