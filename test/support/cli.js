import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SAPER = join(ROOT, "dist/saper.cjs");

/** An empty folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "saper-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An environment that knows nothing of the developer's locale, colours or saved games. */
export function environment({ home = scratch(), env = {} } = {}) {
  const { PATH, SystemRoot } = process.env;
  return { PATH, SystemRoot, LANG: "C.UTF-8", TZ: "UTC", SAPER_HOME: home, ...env };
}

/** Runs the built command to its end: `{status, stdout, stderr}`. */
export function saper(args, { input = "", cwd, encoding = "utf8", ...rest } = {}) {
  const options = { input, cwd, encoding, env: environment(rest), maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, [SAPER, ...args], options);
}

/** Starts the built command, and leaves the talking to the test. */
export function startSaper(args, { cwd, ...rest } = {}) {
  const child = spawn(process.execPath, [SAPER, ...args], { cwd, env: environment(rest) });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}
