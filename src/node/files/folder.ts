import { readdirSync, type Stats, statSync } from "node:fs";
import { sep } from "node:path";
import { errorsFrom } from "../../base/error.js";
import { MAX_FOLDER_DEPTH } from "../../base/limits.js";
import { printable } from "../../base/text.js";
import { HISTORY_ERRORS } from "../../i18n/errors.js";

export function isFolder(path: string): boolean {
  return targetOf(path)?.isDirectory() === true;
}

/**
 * The files in a folder and the folders within it, by name. Links are followed, but into no folder twice.
 * Pipes, devices and broken links are left out, and a folder that cannot be read goes to `onFailure`.
 * Paths are bytes, because a name from an old archive need not be UTF-8, and would not open again as text.
 */
export function filesIn(top: string, onFailure: (path: string, error: unknown) => void): Buffer[] {
  const files: Buffer[] = [];
  const visited = new Set<string>();
  const visit = (folder: Buffer, depth: number) => {
    try {
      const { dev, ino } = statSync(folder, { bigint: true });
      // Some file systems give every folder the number 0. The limit on depth still ends a circle there.
      if (ino !== 0n && visited.has(`${dev} ${ino}`)) return;
      if (depth > MAX_FOLDER_DEPTH) throw tooDeep(folder);
      visited.add(`${dev} ${ino}`);
      const separator = Buffer.from(folder.toString().endsWith(sep) ? "" : sep);
      for (const name of readdirSync(folder, "buffer").sort(Buffer.compare)) {
        const path = Buffer.concat([folder, separator, name]);
        const target = targetOf(path);
        if (target?.isDirectory()) visit(path, depth + 1);
        else if (target?.isFile()) files.push(path);
      }
    } catch (error) {
      onFailure(folder.toString(), error);
    }
  };
  visit(Buffer.from(top), 0);
  return files;
}

function tooDeep(folder: Buffer): Error {
  const name = printable(folder.toString());
  return errorsFrom(HISTORY_ERRORS)("over-limit", (say) => `${name}: ${say.tooDeep(MAX_FOLDER_DEPTH)}`);
}

function targetOf(path: string | Buffer): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
