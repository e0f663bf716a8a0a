import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { nextSeed } from "./next-seed.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SAPER = join(ROOT, "dist/saper.cjs");
const SEED_PROCESS = join(ROOT, "test/support/seed-process.cjs");

/** An empty folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "saper-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * An environment for one process, which knows nothing of the developer's locale, colours or saved games, and
 * deals the same boards on every run. Its date starts at `now`, for a test of what is dealt by the day.
 */
export function environment({ home = scratch(), env = {}, now } = {}) {
  const { PATH, SystemRoot } = process.env;
  const usual = { PATH, SystemRoot, LANG: "C.UTF-8", TZ: "UTC", SAPER_HOME: home };
  const NODE_OPTIONS = `--require ${JSON.stringify(SEED_PROCESS)} ${env.NODE_OPTIONS ?? ""}`;
  return { ...usual, ...env, NODE_OPTIONS, SAPER_TEST_SEED: `${nextSeed()}`, SAPER_TEST_NOW: now ?? "" };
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
