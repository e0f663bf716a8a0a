import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";

export function isFolder(path: string): boolean {
  return targetOf(path)?.isDirectory() === true;
}

/**
 * The files in a folder at any depth, by name. Links are followed, but into no folder twice. Pipes, devices
 * and broken links are left out, and a folder that cannot be read goes to `onFailure`.
 */
export function* filesIn(
  folder: string,
  onFailure: (path: string, error: unknown) => void,
  visited = new Set<string>(),
): Generator<string> {
  try {
    const real = realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    )) {
      const path = join(folder, entry.name);
      const kind = entry.isSymbolicLink() ? targetOf(path) : entry;
      if (kind?.isDirectory()) yield* filesIn(path, onFailure, visited);
      else if (kind?.isFile()) yield path;
    }
  } catch (error) {
    onFailure(folder, error);
  }
}

function targetOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
