// To install from a git URL, npm clones the project and runs a second npm there. With --global the second one
// inherits the flag, and links the clone where the package is to go. The clone is then deleted, package and all.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./freshness.js";

/** Puts a real folder in the place of that link, once the second npm has ended. */
export function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (!prefix || isSecondNpm || !basename(root).startsWith("git-clone")) return;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/saper");
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
  restoreDependencies(installed);
}

/** The link took the place of the dependencies that the first npm had unpacked. The clone has the same ones. */
function restoreDependencies(installed) {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  for (const [path, { dev, devOptional }] of Object.entries(packages)) {
    // The binaries for other platforms are listed too, but were never installed.
    if (path === "" || dev || devOptional || !existsSync(join(root, path))) continue;
    cpSync(join(root, path), join(installed, path), { recursive: true });
  }
}
