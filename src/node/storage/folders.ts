import { resolve } from "node:path";
import envPaths from "env-paths";

function folder(kind: "data" | "config"): string {
  const home = process.env.SAPER_HOME;
  return home ? resolve(home) : envPaths("saper", { suffix: "" })[kind];
}

/** Where the history and saved games are kept. */
export function dataFolder(): string {
  return folder("data");
}

export function settingsFolder(): string {
  return folder("config");
}
