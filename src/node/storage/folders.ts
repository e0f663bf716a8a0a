import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import envPaths from "env-paths";

/** Release 1 put these at the top of the data folder. */
const FIRST_COLLECTIONS = ["games", "replays", "findings"];
const RECORDS = "records";

/** Where the history and saved games are kept. */
export function dataFolder(): string {
  return folder("data");
}

export function settingsFolder(): string {
  return folder("config");
}

function folder(kind: "data" | "config"): string {
  const { env } = process;
  if (env.SAPER_HOME) return resolve(env.SAPER_HOME);
  // The XDG specification says to ignore a relative path, and env-paths does not.
  for (const name of ["XDG_DATA_HOME", "XDG_CONFIG_HOME"]) if (!isAbsolute(env[name] ?? "")) delete env[name];
  return envPaths("saper", { suffix: "" })[kind];
}

/** A collection's path within the data folder. */
export function collectionFile(name: string): string {
  return join(FIRST_COLLECTIONS.includes(name) ? "" : RECORDS, `${name}.jsonl`);
}

/** Whether Saper keeps something at this path, or will, by whatever links it is reached. */
export function isStoredFile(path: string): boolean {
  const inData = [...FIRST_COLLECTIONS.map(collectionFile), RECORDS, "saves", "daily", "started.json"];
  const kept = [...inData.map((name) => join(dataFolder(), name)), join(settingsFolder(), "settings.json")];
  const target = realPath(path) + sep;
  return kept.some((place) => target.startsWith(realPath(place) + sep));
}

/** The path with its links followed, though its end need not exist. */
function realPath(path: string, linksLeft = 40): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path) return path;
    const parent = realPath(dirname(path), linksLeft);
    const here = join(parent, basename(path));
    return linksLeft > 0 && isLink(here)
      ? realPath(resolve(parent, readlinkSync(here)), linksLeft - 1)
      : here;
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
